#include "kiosk/museum/load/entities.hpp"

#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <libxml/HTMLparser.h>

#include <charconv>

namespace senet::reading {
namespace {

/// What stands between the `&` that opens `text` and its `;`, or nothing if this `&` is only an "and".
std::string_view entity_name(std::string_view text) {
    constexpr std::size_t longest = 32;
    text = text.substr(1, longest);
    const auto end =
        text.find_first_not_of("#0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    // A single letter, as in "R&D;", names nothing.
    return end != std::string_view::npos && end > 1 && text[end] == ';' ? text.substr(0, end) : "";
}

std::string numbered(std::string_view digits) {
    const bool is_hex = digits.starts_with('x') || digits.starts_with('X');
    digits.remove_prefix(is_hex ? 1 : 0);
    unsigned long code = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), code, is_hex ? 16 : 10);
    return read.ptr == digits.data() + digits.size() ? character(code) : "";
}

std::string named(std::string_view name) {
    for (const std::string& spelling : {std::string(name), lower(name)})
        if (const htmlEntityDesc* entity =
                htmlEntityLookup(reinterpret_cast<const xmlChar*>(spelling.c_str())))
            return character(entity->value);
    return {};
}

} // namespace

std::string without_entities(std::string_view text, int line, const Report& report) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        line += text[i] == '\n' ? 1 : 0;
        const std::string_view name = text[i] == '&' ? entity_name(text.substr(i)) : "";
        const std::string meant = name.empty() ? "" : name[0] == '#' ? numbered(name.substr(1)) : named(name);
        if (!meant.empty()) {
            result += meant;
            i += name.size() + 1;
            continue;
        }
        if (!name.empty())
            report.warning(line, because("unknown-entity", text.substr(i, name.size() + 2)));
        result += text[i];
    }
    return result;
}

} // namespace senet::reading
