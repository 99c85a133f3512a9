#include "kiosk/museum/load/spelling.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>

namespace senet::reading {
namespace {

constexpr std::size_t longest_name = 80;

char small(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// The letters to add, drop, change or swap, case apart, to turn one name into the other; or any
/// number above `most` once that is certain.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t most) {
    if (std::max(a.size(), b.size()) > std::min(std::min(a.size(), b.size()) + most, longest_name))
        return most + 1;
    std::array<std::array<std::uint8_t, longest_name + 1>, 3> rows{};
    std::iota(rows[0].begin(), rows[0].end(), std::uint8_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        row[0] = static_cast<std::uint8_t>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const int change = small(a[i - 1]) == small(b[j - 1]) ? 0 : 1;
            int cost = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost = std::min(cost, rows[(i + 1) % 3][j - 2] + 1);
            row[j] = static_cast<std::uint8_t>(cost);
        }
        if (*std::min_element(row.begin(), row.begin() + b.size() + 1) > most)
            return most + 1;
    }
    return rows[a.size() % 3][b.size()];
}

} // namespace

std::string lower(std::string_view text) {
    std::string result(text);
    std::transform(result.begin(), result.end(), result.begin(), small);
    return result;
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> pieces;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = text.find_first_of(separators, start);
        pieces.emplace_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return pieces;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string collapsed(std::string_view text) {
    constexpr std::array<std::string_view, 7> spaces{" ", "\t", "\n", "\u00A0", "\u202F", "\u200B", "\u3000"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : spaces) {
            if (text.starts_with(space))
                text.remove_prefix(space.size());
            if (text.ends_with(space))
                text.remove_suffix(space.size());
        }
    }
    std::string result;
    for (const char letter : text)
        if (letter != ' ' && letter != '\t' && letter != '\n')
            result += letter;
        else if (!result.ends_with(' '))
            result += ' ';
    return result;
}

std::string cited(std::string_view text) {
    if (text.size() <= longest_name)
        return '"' + std::string(text) + '"';
    std::size_t end = longest_name;
    while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) // inside a character
        --end;
    return '"' + std::string(text.substr(0, end)) + "...\"";
}

std::string clock_time(int minutes) {
    return std::to_string(minutes / 60) + (minutes % 60 < 10 ? ":0" : ":") + std::to_string(minutes % 60);
}

std::string one_of(std::span<const std::string_view> names) {
    std::string list;
    for (std::size_t i = 0; i < names.size(); ++i)
        list.append(i == 0 ? "" : i + 1 == names.size() ? " or " : ", ").append(names[i]);
    return list;
}

std::optional<std::string_view> nearest(std::string_view typed, std::span<const std::string_view> names) {
    std::optional<std::string_view> best;
    std::size_t most = typed.size() <= 4 ? 1 : typed.size() <= 12 ? 2 : 3;
    for (const std::string_view name : names) {
        const std::size_t distance = edit_distance(typed, name, most);
        if (distance == 0)
            return name;
        if (distance <= most) {
            best = name;
            most = distance - 1;
        }
    }
    return best;
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> names, std::string advice) {
    if (const auto name = nearest(typed, names))
        return "; did you mean " + cited(*name) + "?";
    if (advice.empty())
        advice = names.empty() ? "remove it" : "use " + one_of(names);
    return "; " + advice;
}

} // namespace senet::reading
