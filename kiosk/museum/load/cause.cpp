#include "kiosk/museum/load/cause.hpp"

#include "kiosk/museum/load/shipped.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <stdexcept>

namespace senet {
namespace {

const nlohmann::json& problem_kinds() {
    static const auto kinds = nlohmann::json::parse(problem_files().at("problems.json"));
    return kinds;
}

/// Fills in one cause's arguments, by the rules in docs/check.md. kiosk/curator/page/src/words/sentence.ts
/// has the same.
class SentenceWriter {
public:
    SentenceWriter(const Cause& cause, StaffLanguage language) : cause_(cause), language_(language) {}

    std::string write(std::string_view words) const {
        std::string sentence;
        for (std::size_t bar = words.find('|'); bar != words.npos; bar = words.find('|')) {
            const std::size_t open = words.rfind('[', bar);
            const std::size_t close = words.find(']', bar);
            sentence += filled(words.substr(0, open)).text + chosen(words.substr(open + 1, close - open - 1));
            words.remove_prefix(close + 1);
        }
        return sentence + filled(words).text;
    }

private:
    struct Filled {
        std::string text;
        bool is_complete = true;
    };

    std::string chosen(std::string_view choices) const {
        const std::size_t bar = choices.find('|');
        const Filled first = filled(choices.substr(0, bar));
        return first.is_complete || bar == choices.npos ? first.text : chosen(choices.substr(bar + 1));
    }

    Filled filled(std::string_view words) const {
        Filled result;
        while (words.find('{') != words.npos) {
            const std::size_t close = words.find('}', words.find('{'));
            const std::size_t open = words.rfind('{', close);
            const bool is_silent = words[open + 1] == '?';
            const std::size_t start = open + (is_silent ? 2 : 1);
            const std::string value = cause_.argument(std::string(words.substr(start, close - start)));
            result.is_complete = result.is_complete && !value.empty();
            const bool is_quoted =
                words.substr(0, open).ends_with('"') && words.substr(close).starts_with("}\"");
            result.text += words.substr(0, is_quoted ? open - 1 : open);
            if (!is_silent)
                result.text += is_quoted ? reading::cited(value) : listed(value);
            words.remove_prefix(close + (is_quoted ? 2 : 1));
        }
        result.text += words;
        return result;
    }

    std::string listed(std::string value) const {
        if (const std::size_t last = value.rfind(between_alternatives); last != value.npos)
            value.replace(last, 1, language_ == StaffLanguage::spanish ? " o " : " or ");
        return reading::replace_all(value, std::string(1, between_alternatives), ", ");
    }

    const Cause& cause_;
    StaffLanguage language_;
};

} // namespace

std::string Cause::argument(const std::string& name) const {
    const auto found = arguments.find(name);
    return found == arguments.end() ? "" : found->second;
}

std::string as_argument(std::span<const std::string_view> alternatives) {
    std::string list;
    for (const std::string_view each : alternatives)
        list.append(list.empty() ? 0 : 1, between_alternatives).append(each);
    return list;
}

Cause cause_of(const char* kind, std::vector<std::string> values) {
    Cause cause{kind};
    if (!is_known(cause) || values.size() > problem_kinds().at(kind).at("arguments").size())
        throw std::out_of_range("problems.json does not fit the problem " + cause.kind);
    const nlohmann::json& names = problem_kinds().at(kind).at("arguments");
    for (std::size_t index = 0; index < values.size(); ++index)
        cause.arguments.emplace(names.at(index).get<std::string>(), std::move(values[index]));
    return cause;
}

Cause cause_of(const FileFault& fault) {
    constexpr std::array kinds{"file-not-tried",    "file-format",          "file-not-a-picture",
                               "file-not-a-font",   "file-not-a-recording", "file-damaged",
                               "file-too-large",    "file-too-many-pixels", "file-too-long",
                               "file-too-slow",     "file-too-much-memory", "file-newer-heic",
                               "file-deep-colours", "file-no-sound"};
    static_assert(kinds.size() == static_cast<std::size_t>(FileFault::Kind::silent) + 1);
    Cause cause{kinds.at(static_cast<std::size_t>(fault.kind)), fault.particulars};
    cause.arguments["sentence"] = fault.sentence;
    return cause;
}

std::string sentence_for(const Cause& cause, StaffLanguage language) {
    const nlohmann::json& words = problem_kinds().at(cause.kind).at("terminal");
    return SentenceWriter(cause, language)
        .write(words.at(static_cast<std::size_t>(language)).get_ref<const std::string&>());
}

bool is_known(const Cause& cause) {
    return problem_kinds().contains(cause.kind);
}

} // namespace senet
