// Plays the start of a match by touch, with no loader, painter or library but the standard one.
#include "engine/rules/notation.hpp"
#include "kiosk/exhibit/app/app.hpp"
#include "kiosk/exhibit/ui/paths.hpp"
#include "kiosk/exhibit/ui/taps.hpp"

#include <iostream>
#include <stdexcept>

namespace {

using namespace senet;

/// Every text is one word, of letters half an em wide.
class EvenMeasurer : public TextMeasurer {
public:
    std::shared_ptr<const TextMetrics> measure(const std::string& text, const Font&) const override {
        const Segment whole{text.size(), text.size(), 0.5F * static_cast<float>(text.size())};
        return std::make_shared<const TextMetrics>(TextMetrics{text, {whole}});
    }
};

void require(bool holds, const std::string& claim) {
    if (!holds)
        throw std::runtime_error("it is not true that " + claim);
}

void tap(App& app, const std::string& id) {
    const View view = app.view();
    require(view.find(id) != nullptr, id + " is on the screen");
    for (const Input& input : tap_on(view, *view.find(id)))
        app.input(input);
    for (int second = 0; second < 30 && app.busy(); ++second)
        app.advance(1);
}

void play() {
    Exhibit exhibit;
    exhibit.default_language = "es";
    exhibit.languages = {{.tag = "es", .name = "Español", .texts = {{"home.play", {{{"other", "Jugar"}}}}}}};
    exhibit.formats = {{"short", parse_position("C...S...../........../.......... C -")}};
    exhibit.lessons = {{.id = "tour"}};
    exhibit.rule_books = {{std::string(museum_rules.name), {}}};
    const EvenMeasurer measurer;
    App app(std::make_shared<const Exhibit>(exhibit), PixelSize{1920, 1080}, 1, measurer);

    tap(app, "access");
    tap(app, "back");
    const View menu = app.view();
    require(menu.find("play") != nullptr && menu.find("play")->contents.text.shown == "Jugar",
            "the menu is in Spanish");
    app.environment().ordered_throws = {2};
    for (const char* id : {"play", "opponent:friend", "start", "throw", "square:1", "square:3"})
        tap(app, id);
    require(app.screen().match()->record().size() == 1, "one move was made");
    const Item sky = app.view().items.front();
    require(paths_of(sky.look, sky.rect.size()).at(0).fill.ink == Ink::sky, "the sky is painted first");
}

} // namespace

int main() {
    try {
        play();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
