// Names as people type them: comparing them loosely, citing them, and guessing what was meant.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace senet::reading {

/// With ASCII capitals made small.
std::string lower(std::string_view text);

/// The pieces between any of the `separators`, without empty ones.
std::vector<std::string> split(std::string_view text, std::string_view separators);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// Without spaces of any kind at its ends, and with each run of spaces, tabs and line ends made one space.
std::string collapsed(std::string_view text);

/// In double quotes, and cut short if it is long.
std::string cited(std::string_view text);

/// Minutes from midnight, as `9:30`.
std::string clock_time(int minutes);

/// `a, b or c`.
std::string one_of(std::span<const std::string_view> names);

/// The name that `typed` is most likely a typing mistake for, if any is near enough.
std::optional<std::string_view> nearest(std::string_view typed, std::span<const std::string_view> names);

/// `; did you mean "NAME"?` if a name is near, else `; ` and the advice, which defaults to the list of names.
std::string suggestion(std::string_view typed, std::span<const std::string_view> names,
                       std::string advice = {});

/// The keys of a map, which must outlive them.
template <typename Map>
std::vector<std::string_view> keys_of(const Map& map) {
    std::vector<std::string_view> keys;
    keys.reserve(map.size());
    for (const auto& entry : map)
        keys.emplace_back(entry.first);
    return keys;
}

} // namespace senet::reading
