#include "kiosk/session/script.hpp"

#include "engine/rules/notation.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <charconv>

namespace senet {
namespace {

constexpr std::string_view blanks = " \t\r\n";
/// About thirteen months.
constexpr double longest_wait = 35'000'000;
constexpr std::size_t most_ordered_throws = 100'000;

std::string_view trimmed(std::string_view text) {
    const auto first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? ""
                                           : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

/// Takes the first word off `text`.
std::string_view next_word(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find_first_of(blanks));
    text = trimmed(text.substr(word.size()));
    return word;
}

/// A `#` starts a comment at the start of a line or after a blank, so that a file's name may hold one.
std::string_view without_comment(std::string_view line) {
    for (auto mark = line.find('#'); mark != std::string_view::npos; mark = line.find('#', mark + 1))
        if (mark == 0 || blanks.find(line[mark - 1]) != std::string_view::npos)
            return line.substr(0, mark);
    return line;
}

[[noreturn]] void refuse(const std::string& message) {
    throw std::invalid_argument(message);
}

std::string cited(std::string_view text) {
    return "\"" + printable(text.substr(0, 60)) + "\"";
}

double number(std::string_view& rest, const std::string& what, double most) {
    std::string word(next_word(rest));
    const std::string typed = word;
    // A decimal comma is read as one, unless it could be a thousands separator.
    if (const auto comma = word.find(','); comma != std::string::npos && word.size() - comma != 4)
        word[comma] = '.';
    double value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    const bool in_range = value >= 0 && value <= most;
    if (error != std::errc{} || end != word.data() + word.size() || !in_range)
        refuse(what + " must be a number from 0 to " + std::to_string(static_cast<long>(most)) +
               (typed.empty() ? ", and is missing" : ", not " + cited(typed)));
    return value;
}

std::string_view sole_word(std::string_view rest, const std::string& what) {
    const std::string_view word = next_word(rest);
    if (word.empty() || !rest.empty())
        refuse("expected one " + what);
    return word;
}

void expect_end(std::string_view rest) {
    if (!rest.empty())
        refuse("unexpected " + cited(rest) + " at the end of the line");
}

Point pixel(std::string_view& rest, PixelSize size) {
    const auto x = static_cast<float>(number(rest, "X", size.width));
    return {x, static_cast<float>(number(rest, "Y", size.height))};
}

/// Keys are named with a capital, whatever was typed.
std::string key_name(std::string_view typed) {
    for (const char* name : {"Left", "Right", "Up", "Down", "Enter", "Escape", "Space", "Tab"})
        if (reading::lower(typed) == reading::lower(name))
            return name;
    return reading::lower(typed) == "return" ? "Enter" : std::string(typed);
}

} // namespace

Script::Answer Script::run(std::string_view line, const std::string& place) {
    std::string_view rest = trimmed(without_comment(line));
    if (rest.empty())
        return {};
    simulation.heard.clear();
    try {
        const std::string command = reading::lower(next_word(rest));
        perform(command, rest);
    } catch (const std::exception& error) {
        const std::string message = place + ": " + error.what();
        return {error_as_json(message), message};
    }
    if (View view = simulation.app().view(); view.scene == shown_.scene)
        shown_ = std::move(view);
    else
        left_ = std::exchange(shown_, std::move(view));
    return {view_as_json(simulation.app(), shown_, simulation.session.seconds(), simulation.heard)};
}

void Script::contact(Contact::Phase phase, std::string_view rest) {
    const int id = static_cast<int>(number(rest, "the contact", 1'000'000));
    const bool known = contacts_.contains(id);
    if (!known && phase != Contact::Phase::down)
        refuse("contact " + std::to_string(id) + " is not down");
    const Point at =
        phase == Contact::Phase::up && rest.empty() ? contacts_[id] : pixel(rest, simulation.app().size());
    expect_end(rest);
    contacts_[id] = at;
    if (phase == Contact::Phase::up)
        contacts_.erase(id);
    simulation.session.input(
        Contact{known && phase == Contact::Phase::down ? Contact::Phase::move : phase, id, at.x, at.y});
}

void Script::shoot(const std::filesystem::path& file) {
    if (file.empty())
        refuse("expected the name of a PNG file");
    if (!takes_shots)
        return;
    if (painted_ != simulation.storage.content()) {
        painter_ = std::make_unique<Painter>(*simulation.storage.content(), simulation.app().size());
        painted_ = simulation.storage.content();
    }
    const bool arriving = shown_.arrival < 1;
    painter_->paint_whole(arriving ? left_ : shown_);
    if (arriving)
        painter_->paint(shown_);
    painter_->save_png(file);
}

void Script::perform(const std::string& command, std::string_view rest) {
    App& app = simulation.app();
    const Match* match = app.attracting() ? nullptr : app.screen().match();
    const RuleSet& rules = match != nullptr ? match->rules() : app.exhibit().rules;
    if (command == "view") {
        expect_end(rest);
    } else if (command == "tap") {
        simulation.tap(sole_word(rest, "item's id"));
    } else if (command == "touch") {
        const Point at = pixel(rest, app.size());
        expect_end(rest);
        simulation.touch(at);
    } else if (command == "down" || command == "move" || command == "up") {
        contact(command == "down" ? Contact::Phase::down
                : command == "up" ? Contact::Phase::up
                                  : Contact::Phase::move,
                rest);
    } else if (command == "key") {
        simulation.key(key_name(sole_word(rest, "key's name")));
    } else if (command == "wait") {
        const double seconds = number(rest, "the time in seconds", longest_wait);
        expect_end(rest);
        simulation.wait(seconds);
    } else if (command == "settle") {
        expect_end(rest);
        simulation.settle();
    } else if (command == "throws") {
        // A die's spare face can be ordered, to see it rolled again.
        const bool die = (match != nullptr ? rules.thrower : app.visit().plan.thrower) == Thrower::die;
        std::deque<int> faces;
        do {
            const std::string_view word = next_word(rest);
            faces.push_back(die && word == std::to_string(rules.throws.spare_face)
                                ? rules.throws.spare_face
                                : parse_throw(word, rules).number);
        } while (!rest.empty() && faces.size() < most_ordered_throws);
        expect_end(rest);
        app.environment().ordered_throws = std::move(faces);
    } else if (command == "position") {
        if (!app.restart_match(parse_open_position(rest, rules)))
            refuse("there is no match to restart: start one first");
        simulation.session.carry_out();
    } else if (command == "shot") {
        shoot(rest.size() > 1 && rest.front() == '"' && rest.back() == '"' ? rest.substr(1, rest.size() - 2)
                                                                           : rest);
    } else {
        refuse("unknown command " + cited(command) +
               "; there are view, tap, touch, down, move, up, key, wait, settle, throws, position and shot");
    }
}

} // namespace senet
