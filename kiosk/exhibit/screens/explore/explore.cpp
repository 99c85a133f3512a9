// The shelf of cards.
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/screens/ways/ways.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"
#include "kiosk/exhibit/ui/page.hpp"

namespace senet {
namespace {

Box tile_of(const Canvas& canvas, const Card& card) {
    const Box name =
        text(canvas.words(card.title), {.size = TypeSize::small, .ink = Ink::ebony, .bold = true});
    const auto art = [&](Fit fit) { return picture(card.picture, {extent::thumbnail, 120}, fit); };
    const Box two_lines = name.at_least({0, type_size(canvas, TypeSize::small) * 2.5F});
    const auto beside = [&](Size least) {
        return row({art(Fit::cover).at_least(least), name.growing()}, space::tight);
    };
    // The strip above a name is so low that filling it would cut off heads.
    const Box above = column({art(Fit::contain).growing(), two_lines}, 4);
    const Box tile = full_or_brief(wide_or_narrow(above, beside({})),
                                   wide_or_narrow(beside({240, 160}), beside({340, 200})));
    return tile.padded(12, 12)
        .on(Shape::paper)
        .known_as({.id = "card:" + card.id, .action = action::ShowCard{card.id}});
}

class Explore : public Screen {
public:
    explicit Explore(int page) : first_page_(page) {}

    ScreenId id() const override { return ScreenId::explore; }
    void enter(const Context& context) override { turn_to_page(first_page_, context); }
    void back(const Context& context) override { context.go(home_screen()); }

    void reload(const Context& context) override {
        if (context.exhibit.cards.empty())
            back(context);
    }

    void act(const Action& action, const Context& context) override {
        handle<action::OnShelf>(action, [&](const action::ShowCard& card) {
            context.go(card_screen(card.id, [shelf = page()] { return explore_screen(shelf); }));
        });
    }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        Boxes tiles;
        for (const Card& card : canvas.exhibit.cards)
            tiles.push_back(tile_of(canvas, card));
        const GridShape shape{.columns = {tiles.size() > 10 ? 6 : 5, 2}, .tallest = {330, 200}};
        draw_page(canvas, {.header = heading(words("explore.title"), words("explore.line")),
                           .body = grid_pages(std::move(tiles), shape),
                           .footer = ways_button(canvas),
                           .bar = usual_bar(words, {back_button(words)}, {rules_button(words)}),
                           .page = page()});
    }

private:
    int first_page_;
};

} // namespace

ScreenPtr explore_screen(int page) {
    return std::make_unique<Explore>(page);
}

} // namespace senet
