#include "kiosk/museum/load/listing.hpp"

#include "engine/rules/notation.hpp"
#include "kiosk/exhibit/content/markup.hpp"
#include "kiosk/exhibit/content/switches.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <iomanip>
#include <sstream>

namespace senet {
namespace {

/// ` name=value`, or nothing for an empty value.
std::string field(std::string_view name, std::string_view value) {
    return value.empty() ? "" : " " + std::string(name) + "=" + std::string(value);
}

template <class Whole>
std::string field(std::string_view name, const std::vector<Whole>& numbers) {
    std::string value;
    for (const int number : numbers)
        value += (value.empty() ? "" : ",") + std::to_string(number);
    return field(name, value);
}

void list_settings(std::ostream& out, const Exhibit& exhibit) {
    const auto& [idle, idle_playing, warning, visit, limit_warning] = exhibit.timings;
    out << "museum" << field("name", exhibit.museum) << field("logo", exhibit.logo)
        << field("font", exhibit.font) << "\ntake-home" << field("link", exhibit.take_home_link)
        << "\nlanguage default=" << exhibit.default_language << "\nrules " << switches_as_text(exhibit.rules)
        << " time-limit-minutes=" << exhibit.rules.limit_minutes << "\ntimings idle-seconds=" << idle
        << " idle-playing-seconds=" << idle_playing << " warning-seconds=" << warning
        << " visit-minutes=" << visit << " limit-warning-minutes=" << limit_warning
        << "\ndisplay diagonal-inches=" << exhibit.display.diagonal_inches
        << " width=" << exhibit.display.width << " height=" << exhibit.display.height
        << " face-to-face=" << (exhibit.display.face_to_face ? "yes" : "no")
        << "\nvolume start=" << exhibit.volume.start << " maximum=" << exhibit.volume.maximum << '\n';
    for (const OfferSwitch& each : offer_switches)
        if (!(exhibit.offer.*each.member))
            out << "offer " << each.name << "=no\n";
    for (const auto& [name, font] : exhibit.fonts)
        for (const std::string& family : font.families)
            out << "font " << family << '\n';
    for (const auto& [name, role] : exhibit.keys)
        out << "key " << name << " role=" << key_role_names[role] << '\n';
    for (const Opening& opening : exhibit.hours) {
        out << "open";
        for (std::size_t day = 0; day < opening.days.size(); ++day)
            if (opening.days[day])
                out << ' ' << day_names[day];
        out << " from=" << reading::clock_time(opening.opens) << " to=" << reading::clock_time(opening.closes)
            << '\n';
    }
    for (const Format& format : exhibit.formats)
        out << "format " << format.id << " minutes=" << format.minutes << field("picture", format.picture)
            << " start=" << to_text(format.start) << '\n';
}

void list_step(std::ostream& out, const LessonStep& step) {
    const Goal& goal = step.goal;
    out << "  step" << field("text", step.text) << field("after-throw", step.after_throw)
        << field("success", step.success) << field("retry", step.retry)
        << " when=" << condition_names[step.when] << (step.challenge ? " challenge" : "")
        << "\n    position=" << to_text(step.position) << " pieces=" << step.pieces
        << field("throws", step.throws) << (step.thrown ? " thrown" : "")
        << " thrower=" << thrower_names[step.thrower] << field("rival-moves", step.rival_moves)
        << field("lit", listed(step.lit)) << " figure=" << figure_names[step.figure] << "\n    goal "
        << goal_names[goal.kind] << field("from", listed(goal.from)) << field("squares", listed(goal.squares))
        << field("reason", goal.reason ? reason_names[*goal.reason] : "") << '\n';
}

void list_language(std::ostream& out, const Language& language) {
    out << "\nlanguage " << language.tag << " direction=" << (language.right_to_left ? "rtl" : "ltr")
        << field("voice", language.voice) << field("font", language.font) << field("name", language.name)
        << '\n';
    for (const auto& [key, text] : language.texts) {
        for (const auto& [category, form] : text.forms)
            out << "  " << key << (text.forms.size() > 1 ? " (" + category + ")" : "") << ": "
                << reading::replace_all(markup::with_marks_as(form, "⟨", "⟩"), markup::new_paragraph, " ¶ ")
                << '\n';
        if (!text.spoken.empty() && !text.stale[Derived::spoken])
            out << "  " << key << " (spoken): " << text.spoken << '\n';
        if (!text.recording.empty() && !text.stale[Derived::recording])
            out << "  " << key << " (recorded)\n";
    }
}

void list_theme(std::ostream& out, std::string_view name, const Palette& palette) {
    out << "\ntheme " << name << '\n' << std::hex << std::uppercase << std::setfill('0');
    for (const auto& [colour, value] : palette)
        out << "  " << colour << " #" << std::setw(6) << value << '\n';
    out << std::dec;
}

} // namespace

std::string listing(const Exhibit& exhibit) {
    std::ostringstream out;
    out.imbue(std::locale::classic());
    list_settings(out, exhibit);
    for (const Lesson& lesson : exhibit.every_lesson()) {
        out << "\nlesson " << lesson.id << field("title", lesson.title) << field("chapter", lesson.chapter)
            << field("short-title", lesson.short_title) << field("picture", lesson.picture)
            << field("rules", lesson.rules) << field("rule-set", lesson.rule_set)
            << (lesson.runs_on ? " runs-on" : "") << '\n';
        for (const LessonStep& step : lesson.steps)
            list_step(out, step);
    }
    for (const Puzzle& puzzle : exhibit.puzzles)
        out << "\npuzzle " << puzzle.id << " theme=" << puzzle_theme_names[puzzle.theme]
            << field("position", to_text(puzzle.position)) << " throw=" << puzzle.value
            << " answer=" << puzzle.answer << '\n';
    for (const Card& card : exhibit.cards) {
        out << "\ncard " << card.id << field("title", card.title) << field("text", card.text)
            << field("description", card.description) << field("caption", card.caption)
            << field("credit", card.credit) << field("picture", card.picture) << field("date", card.date)
            << field("material", card.material) << field("number", card.number)
            << field("location", card.location) << field("house", listed(card.houses)) << '\n';
        for (const std::string& lesson : card.lessons)
            out << "  lesson: " << lesson << '\n';
        for (const Hotspot& spot : card.hotspots)
            out << "  hotspot x=" << spot.x << " y=" << spot.y << " width=" << spot.width
                << " height=" << spot.height << field("title", spot.title) << field("text", spot.text)
                << '\n';
        for (const std::string& source : card.sources)
            out << "  source: " << source << '\n';
    }
    for (const Language& language : exhibit.languages)
        list_language(out, language);
    list_theme(out, "standard", exhibit.colours);
    list_theme(out, "high-contrast", exhibit.high_contrast_colours);
    return out.str();
}

} // namespace senet
