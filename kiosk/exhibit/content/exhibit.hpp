// Everything that a curator has written, checked and held as plain values.
#pragma once

#include "engine/ai/puzzle.hpp"
#include "engine/play/lesson.hpp"
#include "kiosk/exhibit/content/card.hpp"
#include "kiosk/exhibit/content/edition.hpp"
#include "kiosk/exhibit/content/language.hpp"
#include "kiosk/exhibit/content/offer.hpp"
#include "kiosk/exhibit/content/rule_book.hpp"

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace senet {

struct Timings {
    /// Seconds without input before the warning: in the menus, and in a match or lesson.
    double idle = 45;
    double idle_playing = 90;
    /// Seconds that the warning lasts.
    double warning = 20;
    /// How long the invitation says that a visit takes.
    int visit_minutes = 3;
    /// How long before the time limit the players are told.
    int limit_warning_minutes = 5;
};

/// The screen that the exhibit will stand on.
struct Display {
    double diagonal_inches = 32;
    int width = 1920;
    int height = 1080;
    /// The screen lies flat, with a player on each side.
    bool face_to_face = false;
    /// The line of exhibit.xml that says so, for messages.
    int line = 0;
};

/// Loudness, from 0 to 100. The visitor's volume starts at `start` and never passes `maximum`.
struct Volume {
    int start = 40;
    int maximum = 70;
};

enum class KeyRole : std::uint8_t { previous, next, select, back };

/// Keys by name, in addition to the arrows, Enter and Escape, which always work.
using KeyMap = std::map<std::string, KeyRole>;

/// One stretch of opening hours, in minutes from midnight. If `closes` is not after `opens`, it runs
/// into the next day.
struct Opening {
    /// Monday first.
    std::array<bool, 7> days{};
    int opens = 0;
    int closes = 0;
};

/// Colours by name, as 0xRRGGBB.
using Palette = std::map<std::string, std::uint32_t, std::less<>>;

/// What preparing one of the museum's pictures has found out about it.
struct PictureFacts {
    /// Its width over its height, the right way up.
    float aspect = 1;
    /// It is mostly pale marks on a clear ground, so it needs a dark one behind it.
    bool light = false;
    /// In pixels, at the largest size that has been prepared.
    int width = 0;
};

/// One of the museum's font files.
struct FontFile {
    /// The original as loaded. The check puts its tested copy here, which no editor can change under the
    /// exhibit.
    std::filesystem::path path;
    std::vector<std::string> families;
};

struct Exhibit {
    /// The content folder.
    std::filesystem::path folder;

    /// Shown as written in every language. Both may be empty; the logo is the name of a picture.
    std::string museum;
    std::string logo;
    /// Their line in exhibit.xml, for messages.
    int museum_line = 0;
    /// The museum's font family, or empty for the exhibit's own.
    std::string font;
    /// By their paths in the content folder, such as `fonts/Lato.ttf`.
    std::map<std::string, FontFile> fonts;
    /// Where visitors can fetch the take-home kit. May be empty.
    std::string take_home_link;

    /// Cards, puzzles and lessons that it switches off are left out of the lists below.
    Offer offer;
    RuleSet rules;
    /// By the name of their rule set. `rules` has one.
    std::map<std::string, RuleBook, std::less<>> rule_books;
    const RuleBook& rule_book(const RuleSet& set) const { return rule_books.at(std::string(set.name)); }
    const RuleBook& rule_book() const { return rule_book(rules); }
    /// The set with that name, under the curator's thrower and time limit. Any other name gives `rules`.
    RuleSet rules_of(std::string_view rule_set) const;
    /// The formats on offer under that set. Never empty.
    std::vector<Format> formats_of(std::string_view rule_set) const;
    /// The lesson of that set among `ways`, or null.
    const Lesson* way(std::string_view rule_set) const;
    /// The map's lessons, and then the `ways`.
    std::vector<std::reference_wrapper<const Lesson>> every_lesson() const;
    /// The one of those with that id, or null.
    const Lesson* lesson(std::string_view id) const;
    Timings timings;
    Display display;
    Volume volume;
    KeyMap keys;
    /// Empty means always open.
    std::vector<Opening> hours;

    /// Never empty. The first is preselected.
    std::vector<Format> formats;
    /// In the order of the map, and never empty. The first is the tour.
    std::vector<Lesson> lessons;
    /// The other ways to play that are on offer: one lesson for each rule set but the museum's own.
    std::vector<Lesson> ways;
    std::vector<Card> cards;
    /// From easy to hard.
    std::vector<Puzzle> puzzles;
    /// The lessons, puzzles, cards and languages that are new since the museum made its copy, and not yet
    /// taken.
    std::vector<Change> waiting;

    /// The language that a visit starts in.
    std::string default_language;
    /// The content's own default. Staff may make a half-translated language the default, so missing texts
    /// are sought in this one. If empty, `default_language` serves.
    std::string fallback_language;
    /// In the order listed to visitors, and never empty.
    std::vector<Language> languages;
    /// The exhibit's own texts as this program ships them, for content that lacks some. May be null.
    std::shared_ptr<const std::vector<Language>> shipped_languages;

    Palette colours;
    Palette high_contrast_colours;
    /// The shipped theme, which the staff screen keeps whatever the museum's is.
    Palette staff_colours;
    /// Every picture's file by name, such as `pieces/cone`: the shipped art, then the museum's own
    /// art and photos over it.
    std::map<std::string, std::filesystem::path, std::less<>> pictures;
    /// For the key of each card's description, the fingerprint of that card's picture.
    std::map<std::string, std::string, std::less<>> described_pictures;
    /// By the names of `pictures`, for the museum's own pictures.
    std::map<std::string, PictureFacts, std::less<>> picture_facts;
    /// The shipped drawings have no facts of their own, and are 4 to 3.
    PictureFacts facts_of(const std::string& picture) const {
        const auto found = picture_facts.find(picture);
        return found != picture_facts.end() ? found->second : PictureFacts{.aspect = 4.F / 3};
    }

    /// The language with that tag, in any case, or null. `es-MX` finds `es` if it must.
    const Language* language(std::string_view tag) const;

    /// `weekday` is 0 for Monday.
    bool is_open(int weekday, int minute_of_day) const;
};

} // namespace senet
