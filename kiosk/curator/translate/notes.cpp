#include "kiosk/curator/translate/notes.hpp"

#include "kiosk/exhibit/content/placeholders.hpp"
#include "kiosk/museum/load/placeholder_check.hpp"

#include <glib.h>

namespace senet {
namespace {

using Entry = std::pair<std::string_view, std::string_view>;

/// By the start of the key. The first that matches counts.
constexpr auto families = std::to_array<Entry>({
    {"title.", "The exhibit's name, and the lines under it on the menu."},
    {"attract.invite",
     "An invitation, shown while nobody is playing. Name your own language in it, in place of this one."},
    {"attract.", "An invitation, shown while nobody is playing."},
    {"bar.", "A small button along the bottom of the screen. One short word is best."},
    {"home.", "One of the large doors on the menu."},
    {"menu.", "A button in the list that a phone's Menu button opens."},
    {"web.", "A message in place of the exhibit, when a browser cannot show it."},
    {"sticks.pale.", "How the sticks fell. It stands for {sides}, at the start of a sentence."},
    {"setup.", "The screen where a game is chosen."},
    {"format.", "The name of a length of game, on a button."},
    {"match.", "A label around the board, during a game."},
    {"cue.", "The sentence under the board that tells a child what to do now."},
    {"tell.", "The sentence under the board that says what has just happened."},
    {"first.", "The sentence under the board that explains a rule, the first time that it matters."},
    {"refuse.", "The sentence under the board that says why the piece touched cannot move."},
    {"lost.", "The sentence under the board that says why a turn is lost."},
    {"hint.", "Why a move is good. It follows Hint in a game."},
    {"result.because.", "At the end of a game, under the title of a history card: why that card is offered."},
    {"result.", "The end of a game."},
    {"story.", "The story of a finished game: one move, replayed on the board."},
    {"rival.",
     "The computer's character: a name, a description for the blind, or a remark in a speech bubble."},
    {"lessons.", "The map of lessons, or a line that any lesson can show."},
    {"lesson.", "A lesson."},
    {"puzzle.solved.", "Praise for the right move, and what it achieved. State it, and do not order it."},
    {"puzzle.threat.", "After a wrong move, while the rival's reply is played out on the board."},
    {"puzzle", "The puzzles, in which the visitor must find the best move."},
    {"explore.", "Around the history cards and the museum's objects."},
    {"card.", "A history card."},
    {"house.", "A special square, called a house: its name, its rule or its ancient meaning."},
    {"rule",
     "The rules, on screen and in print. A \"reading\" is our decision where the modern rules are silent."},
    {"ways.", "The table that compares the ways to play. Its cells have room for a few words."},
    {"way.",
     "One way to play: its name, a rule, or what a house does in it. \"After\" a scholar means adapted "
     "from that scholar's rules. A \"reading\" is our decision where those are silent."},
    {"leave.", "The question before a game is abandoned."},
    {"idle.", "The question after a while without a touch."},
    {"access.", "The accessibility options."},
    {"say.brief.", "Only spoken, for a blind player who has asked for few words."},
    {"say.", "Only spoken, for a visitor who cannot see the screen."},
    {"print.", "The printed kit that visitors take home."},
    {"school.", "The printed school kit. The plan speaks to the teacher, and the sheets to the pupils."},
    {"report.", "The printed report of use, for the museum's director."},
    {"proof.", "The printed proof, for whoever signs off the texts."},
    {"staff.", "The staff screen, which visitors never see. It may be left untranslated."},
});

constexpr auto placeholders = std::to_array<Entry>({
    {"count", "the number thrown, 1 to 6"},
    {"dark", "the throw that four dark sticks make, 5 or 6"},
    {"sides", "how the sticks fell, one of the texts sticks.pale"},
    {"face", "the number on the die that does not count, 5 or 6"},
    {"rules", "the name of a way to play, one of the texts way"},
    {"from", "the number of the square where the piece stands, 1 to 30"},
    {"to", "the number of the square that it goes to, 1 to 30"},
    {"name", "the computer character's name, with its article, such as The Scribe"},
    {"limit", "the time limit, in minutes"},
    {"warning", "the minutes of warning before the time limit"},
    {"museum", "the museum's name"},
    {"page", "the number of this page"},
    {"pages", "how many pages there are"},
    {"home", "how many pieces have passed the gate"},
    {"pieces", "how many pieces a side has"},
    {"winner", "the winner's score, a number"},
    {"loser", "the loser's score, a number"},
    {"percent", "a number from 0 to 100"},
    {"done", "how many are done"},
    {"total", "how many there are in all"},
    {"ways", "how many of the 16 ways that the sticks can fall"},
    {"level", "the present step of a setting"},
    {"levels", "how many steps it has"},
    {"squares", "a list of squares' numbers"},
    {"theme", "the puzzle's theme, one of the texts puzzle.theme"},
    {"throws", "a number of throws"},
    {"first", "the first date, in words"},
    {"last", "the last date, in words"},
    {"days", "a number of days"},
    {"visits", "a number of visits"},
    {"lesson", "a lesson's title"},
    {"number", "its number"},
    {"value", "the figure or name that is being reported"},
});

std::string meaning_of(std::string_view name, const Text& source) {
    const bool tells_throw = source.forms.at("other").find("{sides}") != std::string::npos;
    if (name == "count" && !tells_throw &&
        (source.forms.size() > 1 || source.forms.at("other").ends_with("min")))
        return "a number of minutes";
    const auto* found = std::ranges::find(placeholders, name, &Entry::first);
    return std::string(found != placeholders.end() ? found->second : "shown as it is written");
}

} // namespace

std::map<std::string, NamedUse> named_uses(const Exhibit& exhibit) {
    std::map<std::string, NamedUse> uses;
    const Words words(exhibit, exhibit.default_language);
    const auto note = [&](const std::string& key, const std::string& part, const std::string& whole,
                          const char* room = "") { uses.emplace(key, NamedUse{part + whole, room}); };
    for (const Lesson& lesson : exhibit.every_lesson()) {
        const std::string of = " the lesson \"" + words(lesson.title).shown + "\".";
        note(lesson.title, "The title of", of);
        note(lesson.short_title, "On the map of lessons, the short title of", of);
        note(lesson.chapter, "On the map of lessons, the chapter that holds", of);
        for (auto step = lesson.steps.begin(); step != lesson.steps.end(); ++step) {
            // As a visitor who sees this step counts: its variants for other rules are not shown beside it.
            const RuleSet rules = rules_showing(step->when, exhibit.rules_of(lesson.rule_set));
            const auto earlier = std::count_if(lesson.steps.begin(), step, [&](const LessonStep& other) {
                return holds(other.when, rules);
            });
            const std::string place = " step " + std::to_string(earlier + 1) + " of" + of;
            constexpr const char* room = "25 words at most";
            note(step->text, "What to do in", place, room);
            note(step->after_throw, "What to do after the throw in", place, room);
            note(step->success, "The praise after", place, room);
            note(step->retry, "The help after a wrong try in", place, room);
        }
    }
    for (const Card& card : exhibit.cards) {
        const std::string of = " the card \"" + words(card.title).shown + "\".";
        constexpr const char* paged = "70 words to a paragraph at most; a long text turns pages";
        note(card.title, "The title of", of);
        note(card.text, "The text of", of, paged);
        note(card.caption, "The picture's caption on", of);
        note(card.credit, "The picture's credit on", of);
        note(card.description, "Only spoken: the picture's description on", of, "no limit");
        note(card.date, "The object's date on", of);
        note(card.material, "The object's material on", of);
        note(card.location, "Where to find the object in the gallery, on", of);
        for (const Hotspot& spot : card.hotspots) {
            note(spot.title, "The title of a detail of the picture on", of);
            note(spot.text, "The text of a detail of the picture on", of, paged);
        }
    }
    return uses;
}

TranslatorNotes::TranslatorNotes(const Exhibit& exhibit)
    : places_(survey_texts(exhibit)), uses_(named_uses(exhibit)) {}

std::string TranslatorNotes::where(const std::string& key) const {
    const std::string base(base_key(key));
    const auto* family =
        std::ranges::find_if(families, [&](const Entry& entry) { return key.starts_with(entry.first); });
    std::string note(uses_.contains(base)       ? std::string_view(uses_.at(base).where)
                     : family != families.end() ? family->second
                                                : "No lesson or card uses it at present.");
    if (key.find(any_time_suffix) != key.npos)
        note += " Used where pieces may pass the gate before all are on the last row.";
    if (key.ends_with(no_limit_suffix))
        note += " Used where games have no time limit.";
    return note;
}

std::string TranslatorNotes::room(const std::string& key, const Text& source) const {
    const std::string base(base_key(key));
    if (key.starts_with("say."))
        return "no limit";
    if (uses_.contains(base) && !uses_.at(base).room.empty())
        return uses_.at(base).room;
    // Boxes grow with their words, at the cost of what is around them.
    const long length = g_utf8_strlen(source.forms.at("other").c_str(), -1);
    const TextPlace place = places_.contains(base) ? places_.at(base) : TextPlace{};
    const long characters = std::max<long>(place.characters, length * 13 / 10 + 4);
    return "about " + std::to_string(characters) + " characters" + (place.lines == 1 ? ", on one line" : "");
}

std::string TranslatorNotes::about(const std::string& key, const Text& source) const {
    std::string note = where(key) + " Room: " + room(key, source) + ".";
    reading::NameSet names;
    for (const auto& [category, form] : source.forms)
        names.merge(reading::placeholders_in(form));
    for (const std::string_view name : names)
        note.append(" {").append(name).append("} is ").append(meaning_of(name, source)).append(".");
    return note + (names.empty() ? "" : " Keep what is in braces unchanged.");
}

} // namespace senet
