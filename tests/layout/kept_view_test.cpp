// App lays a view out only when something may have changed.
#include "kiosk/paint/text.hpp"
#include "tests/visitor/visitor.hpp"

namespace senet::test {
namespace {

struct CountingMeasurer : TextMeasurer {
    std::shared_ptr<const TextMetrics> measure(const std::string& text, const Font& font) const override {
        ++calls;
        return text_measurer().measure(text, font);
    }

    mutable int calls = 0;
};

TEST_CASE("a view is kept while a finger lands and slides, and laid out again when something changes") {
    const Storage storage({});
    const CountingMeasurer measurer;
    App app(storage.content(), full_hd, 1, measurer);
    app.input(KeyPress{"Enter"});
    app.input(Contact{Contact::Phase::down, 1, 900, 5});
    app.input(Contact{Contact::Phase::cancel, 1, 900, 5});
    const View menu = app.view();
    const Point play = menu.find("play")->rect.centre();

    measurer.calls = 0;
    app.input(Contact{Contact::Phase::down, 2, play.x, play.y});
    app.input(Contact{Contact::Phase::move, 2, play.x + 60, play.y});
    CHECK(app.view().items.back().look.shape == Shape::press);
    CHECK(measurer.calls == 0);

    app.input(Contact{Contact::Phase::up, 2, play.x + 60, play.y});
    CHECK(app.view().find("start") != nullptr);
    app.resize(PixelSize{1080, 1920});
    CHECK(app.view().find("back")->rect.y > 1080);
}

} // namespace
} // namespace senet::test
