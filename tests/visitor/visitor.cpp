#include "tests/visitor/visitor.hpp"

#include "engine/rules/notation.hpp"
#include "kiosk/exhibit/ui/taps.hpp"

#include <sstream>

namespace senet::test {

OwnContent::OwnContent() {
    std::filesystem::copy(SENET_SOURCE_DIR "/content", path(), std::filesystem::copy_options::recursive);
}

const OwnContent& OwnContent::edit(const std::string& file, std::string_view from,
                                   std::string_view to) const {
    std::string text = contents_of(path() / file);
    REQUIRE_MESSAGE(mentions(text, from), file);
    write(file, text.replace(text.find(from), from.size(), to));
    return *this;
}

void OwnContent::write(const std::string& file, const std::string& bytes) const {
    std::filesystem::create_directories((path() / file).parent_path());
    scratch_.write("content/" + file, bytes);
}

void Visitor::run(std::string_view lines) {
    std::istringstream rest{std::string(lines)};
    for (std::string line; std::getline(rest, line, ';');) {
        const std::string error = script.run(line, line).error;
        REQUIRE_MESSAGE(error.empty(), error);
        heard.insert(heard.end(), script.simulation.heard.begin(), script.simulation.heard.end());
    }
}

void Visitor::tap(std::string_view ids) {
    std::istringstream rest{std::string(ids)};
    for (std::string id; rest >> id;)
        run("tap " + id + "; settle");
}

void Visitor::start(const std::string& choices) {
    wake();
    tap("play " + choices + " start");
}

void Visitor::throw_in(const std::string& position, int value) {
    run("position " + position + "; throws " + std::to_string(value) + "; tap throw; settle");
}

std::string Visitor::follow() {
    std::string id = next_target();
    REQUIRE_MESSAGE(!id.empty(), ("nothing is the thing to do on " + place()));
    tap(id);
    return id;
}

void Visitor::finish_match() {
    for (int taps = 0; place() != "result"; ++taps) {
        REQUIRE(taps < 5000);
        follow();
    }
}

const Match& Visitor::match() {
    REQUIRE(app().screen().match() != nullptr);
    return *app().screen().match();
}

LessonStatus Visitor::lesson() {
    REQUIRE(app().screen().lesson().has_value());
    return app().screen().lesson().value_or(LessonStatus{});
}

std::string Visitor::position() {
    return to_text(match().position());
}

std::string Visitor::place() {
    return std::string(name_of(app().place()));
}

Item Visitor::item(std::string_view id) {
    const View shown = view();
    const Item* found = shown.find(id);
    REQUIRE_MESSAGE(found != nullptr, (std::string(id) + " is not on " + place()));
    return *found;
}

std::string Visitor::centre(std::string_view id) {
    const Point at = pixel_of(view(), item(id));
    return std::to_string(std::lround(at.x)) + " " + std::to_string(std::lround(at.y));
}

int Visitor::pictures(std::string_view art) {
    const View shown = view();
    return static_cast<int>(std::count_if(shown.items.begin(), shown.items.end(),
                                          [art](const Item& drawn) { return drawn.look.art == art; }));
}

Squares Visitor::squares_with(std::string_view art) {
    const View shown = view();
    Squares squares = 0;
    for (Square square = first_square; square <= last_square; ++square)
        for (const Item& drawn : shown.items)
            if (drawn.look.art == art &&
                shown.find("square:" + std::to_string(square))->rect.contains(drawn.rect.centre()))
                squares |= only(square);
    return squares;
}

bool Visitor::has_heard(std::string_view words) const {
    return std::any_of(heard.begin(), heard.end(),
                       [words](const std::string& effect) { return mentions(effect, words); });
}

} // namespace senet::test
