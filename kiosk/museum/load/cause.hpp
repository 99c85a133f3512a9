// What is wrong, as a value. problems.json lists every kind, with its arguments and its words.
#pragma once

#include "kiosk/exhibit/content/file_fault.hpp"

#include <concepts>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace senet {

struct Cause {
    std::string kind;
    /// By name. `key` names the text that it is about; `attribute` and `value`, the attribute.
    std::map<std::string, std::string> arguments{};

    /// Empty if it has none of that name.
    std::string argument(const std::string& name) const;
    bool operator==(const Cause&) const = default;
};

/// Parts the items of an argument that is a list of alternatives.
inline constexpr char between_alternatives = '\x1F';

/// An argument as text. What is false or absent is empty.
std::string as_argument(std::span<const std::string_view> alternatives);
inline std::string as_argument(std::optional<std::string_view> words) {
    return std::string(words.value_or(""));
}
template <std::integral Number>
std::string as_argument(Number number) {
    if constexpr (std::same_as<Number, bool>)
        return number ? "yes" : "";
    else
        return std::to_string(number);
}

/// Throws std::out_of_range for a kind that problems.json lacks, or for too many values.
Cause cause_of(const char* kind, std::vector<std::string> values);

/// The values are the kind's arguments, in their order in problems.json.
template <typename... Values>
Cause because(const char* kind, const Values&... values) {
    return cause_of(kind, {as_argument(values)...});
}

/// Set its argument `picture`, `font` or `recording` to have it say which of those is left out.
Cause cause_of(const FileFault& fault);

/// The languages of the staff screen. The terminal and the log are in English.
enum class StaffLanguage : std::uint8_t { english, spanish };

/// The cause and the likely fix, for someone who edits the files.
std::string sentence_for(const Cause& cause, StaffLanguage language = StaffLanguage::english);

/// Whether problems.json has it. A stored cause may have come from another release.
bool is_known(const Cause& cause);

} // namespace senet
