// What varies in a text: `{name}` placeholders, and variants of its key for the curator's switches.
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace senet {

inline constexpr std::string_view any_time_suffix = ".any-time";
inline constexpr std::string_view no_limit_suffix = ".no-time-limit";
inline constexpr std::string_view both_switches_suffix = ".any-time.no-time-limit";
/// The most particular first.
inline constexpr std::array variant_suffixes{both_switches_suffix, any_time_suffix, no_limit_suffix};

/// The key without the suffix that makes it a variant.
constexpr std::string_view base_key(std::string_view key) {
    for (const std::string_view suffix : variant_suffixes)
        if (key.ends_with(suffix))
            return key.substr(0, key.size() - suffix.size());
    return key;
}

struct Placeholder {
    /// Where its opening brace is, and just past its closing one.
    std::size_t start;
    std::size_t end;
    std::string_view name;
};

/// The first `{name}` at or after `from`. Braces round anything but a plain name are text.
constexpr std::optional<Placeholder> next_placeholder(std::string_view text, std::size_t from = 0) {
    constexpr std::string_view name_letters =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    constexpr auto none = std::string_view::npos;
    for (auto open = text.find('{', from); open != none; open = text.find('{', open + 1)) {
        const auto close = text.find_first_not_of(name_letters, open + 1);
        if (close != none && text[close] == '}' && close > open + 1 && text[open + 1] >= 'A')
            return Placeholder{open, close + 1, text.substr(open + 1, close - open - 1)};
    }
    return std::nullopt;
}

} // namespace senet
