// The rule sets side by side.
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/page.hpp"

namespace senet {
namespace {

class Ways : public Screen {
public:
    ScreenId id() const override { return ScreenId::ways; }
    void back(const Context& context) override { context.go(home_screen()); }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        Boxes buttons;
        for (const Lesson& way : canvas.exhibit.ways)
            buttons.push_back(
                wide_button(canvas,
                            {"way:" + way.rule_set, words(canvas.exhibit.rule_books.at(way.rule_set).name),
                             "icons/play", action::OpenLesson{way.id}},
                            TypeSize::action));
        draw_page(canvas, {.body = list_pages(std::move(buttons)),
                           .bar = usual_bar(words, {back_button(words)}),
                           .page = page()});
    }
};

} // namespace

ScreenPtr ways_screen() {
    return std::make_unique<Ways>();
}

} // namespace senet
