// What differs between two states of the content, and the editions that staff and curators can go back to.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace senet {

/// One line of a list of changes. It is a value, so that each reader words it in their own language.
struct Change {
    enum class What : std::uint8_t {
        card,
        lesson,
        puzzle,
        language,
        translation, ///< many texts of one language
        text,
        settings,
        theme,
        order, ///< `id` names the kind that was reordered
        picture,
        font,
        recording,
        file,
    };
    enum class How : std::uint8_t { added, changed, removed };

    /// An attribute of the `number`th element of its name or, with a `key`, a text.
    struct Detail {
        std::string element;
        int number = 0;
        std::string attribute;
        std::string key;
        std::string language;
        std::string before;
        std::string after;
    };

    What what = What::file;
    How how = How::changed;
    /// An id, tag, key or file name.
    std::string id;
    /// As a person knows it. Empty for what has no name of its own, such as the settings.
    std::string title;
    /// From the content folder.
    std::string file;
    std::string language;
    std::vector<Detail> details;
};

inline constexpr auto change_subjects =
    std::to_array<std::string_view>({"card", "lesson", "puzzle", "language", "translation", "text",
                                     "settings", "theme", "order", "picture", "font", "recording", "file"});
inline constexpr auto change_verbs = std::to_array<std::string_view>({"added", "changed", "removed"});

constexpr std::string_view name_of(Change::What what) {
    return change_subjects.at(static_cast<std::size_t>(what));
}

constexpr std::string_view name_of(Change::How how) {
    return change_verbs.at(static_cast<std::size_t>(how));
}

/// The first few changes of a list, and how many there are in all.
struct ChangeSummary {
    std::vector<Change> first;
    int count = 0;
};

struct Edition {
    enum class Origin : std::uint8_t { import, studio, back, original };

    /// 0 stands for the content that was shown before any import.
    int number = 0;
    /// Local time, as `2031-05-04T10:15`. Empty for number 0.
    std::string date;
    Origin origin = Origin::original;
    /// Since the edition before.
    ChangeSummary changes;
    /// For a step back: the date of the edition that it brought back.
    std::string restores;
    bool is_current = false;
};

inline constexpr auto edition_origins =
    std::to_array<std::string_view>({"import", "studio", "back", "original"});

} // namespace senet
