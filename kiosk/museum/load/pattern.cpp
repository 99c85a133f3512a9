#include "kiosk/museum/load/pattern.hpp"

#include <glib.h>

#include <iterator>

namespace senet::reading {

Pattern::Pattern(const std::string& expression)
    : regex_(g_regex_new(expression.c_str(), static_cast<GRegexCompileFlags>(G_REGEX_RAW | G_REGEX_DOTALL),
                         G_REGEX_MATCH_DEFAULT, nullptr),
             g_regex_unref) {}

std::optional<Groups> Pattern::match(std::string_view text, bool at_start) const {
    const auto* regex = static_cast<const GRegex*>(regex_.get());
    GMatchInfo* info = nullptr;
    std::optional<Groups> groups;
    if (g_regex_match_full(regex, text.empty() ? "" : text.data(), std::ssize(text), 0,
                           at_start ? G_REGEX_MATCH_ANCHORED : G_REGEX_MATCH_DEFAULT, &info, nullptr)) {
        groups.emplace(g_regex_get_capture_count(regex) + 1);
        for (int group = 0, start = 0, end = 0; group < g_match_info_get_match_count(info); ++group)
            if (g_match_info_fetch_pos(info, group, &start, &end) && start >= 0)
                groups->at(group) = text.substr(start, end - start);
    }
    g_match_info_free(info);
    return groups;
}

std::optional<Groups> Pattern::take(std::string_view& text) const {
    auto groups = match(text, true);
    if (groups)
        text.remove_prefix(groups->front().size());
    return groups;
}

int line_of(std::string_view part, std::string_view text) {
    int line = 1;
    for (const char* letter = text.data(); letter != part.data(); ++letter)
        if (*letter == '\n' || (*letter == '\r' && (letter == &text.back() || letter[1] != '\n')))
            ++line;
    return line;
}

} // namespace senet::reading
