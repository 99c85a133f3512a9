// The installed languages, each under its own name.
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/page.hpp"

namespace senet {
namespace {

class Languages : public Overlay {
public:
    ScreenId id() const override { return ScreenId::language; }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        Boxes choices;
        for (const Language& language : canvas.exhibit.languages)
            choices.push_back(language_button(canvas, language));
        const GridShape shape{.columns = {choices.size() <= 6 ? 2 : 4, 2},
                              .tallest = extent::tile,
                              .gap = space::gap + space::tight};
        draw_page(canvas, {.header = column({icon("icons/language", 110, Ink::heading).optional(),
                                             heading_on_paper(words("bar.language"), {})}),
                           .body = grid_pages(std::move(choices), shape),
                           .bar = usual_bar(words, {back_button(words)}),
                           .page = page(),
                           .ground = Page::Ground::paper});
    }
};

} // namespace

ScreenPtr languages_overlay() {
    return std::make_unique<Languages>();
}

} // namespace senet
