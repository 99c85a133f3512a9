// The history cards: a shelf of them, and one at a time.
#include "kiosk/app/screens.hpp"
#include "kiosk/app/screens/card_view.hpp"
#include "kiosk/ui/layout/flow.hpp"
#include "kiosk/ui/layout/text_box.hpp"
#include "kiosk/ui/page.hpp"

#include <utility>

namespace senet {
namespace {

Box tile_of(const Canvas& canvas, const Card& card, std::size_t index) {
    const Box name =
        text(canvas.words(card.title), {.size = TypeSize::small, .ink = Ink::ebony, .bold = true});
    const Box art = picture(card.picture, {140, 120}, Fit::cover);
    const Box tile =
        canvas.sizes.portrait
            ? row({art, name.growing()}, space::tight)
            : column({art.growing(), name.at_least({0, type_size(canvas, TypeSize::small) * 2.5F})}, 4);
    return tile.padded(12, 12)
        .on(Shape::paper)
        .known_as({.id = "card:" + card.id, .action = action::ShowCard{index}});
}

class Explore : public Screen {
public:
    Explore() = default;
    Explore(std::size_t card, std::function<ScreenPtr()> after) : card_(card), after_(std::move(after)) {}

    ScreenId id() const override { return ScreenId::explore; }

    void reload(const Context& context) override {
        if (card_ >= context.exhibit.cards.size())
            card_.reset();
    }

    void back(const Context& context) override {
        if (!showing_sources_ && (after_ || !card_))
            return context.go(after_ ? after_() : home_screen());
        if (!std::exchange(showing_sources_, false))
            card_.reset();
        turn_to_page(card_ ? 0 : shelf_page_, context);
        context.sweep();
    }

    void act(const Action& action, const Context& context) override {
        handle<action::InExplore>(
            action,
            [&](action::ShowCard shown) {
                if (!card_)
                    shelf_page_ = page();
                card_ = shown.index;
                turn_to_page(0, context);
                context.sweep();
            },
            [&](action::ShowSources) {
                showing_sources_ = true;
                turn_to_page(0, context);
                context.sweep();
            });
    }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        const std::vector<Card>& cards = canvas.exhibit.cards;
        const std::size_t count = cards.size();
        Page shown{.bar = usual_bar(words, {back_button(words)}, {rules_button(words)}), .page = page()};
        if (card_ && showing_sources_) {
            shown.body = source_pages(cards.at(*card_));
        } else if (card_) {
            shown.body = card_pages(cards.at(*card_), true);
            shown.series = {action::ShowCard{(*card_ + count - 1) % count},
                            action::ShowCard{(*card_ + 1) % count}, static_cast<int>(*card_) + 1,
                            static_cast<int>(count)};
        } else {
            Boxes tiles;
            for (const Card& card : cards)
                tiles.push_back(tile_of(canvas, card, tiles.size()));
            shown.header = heading(words("explore.title"), words("explore.line"));
            shown.body = grid_pages(std::move(tiles), {.columns = canvas.sizes.portrait ? 2
                                                                  : count > 10          ? 6
                                                                                        : 5,
                                                       .tallest = canvas.sizes.portrait ? 200.F : 330.F});
        }
        draw_page(canvas, std::move(shown));
    }

private:
    std::optional<std::size_t> card_;
    std::function<ScreenPtr()> after_;
    bool showing_sources_ = false;
    int shelf_page_ = 0;
};

} // namespace

ScreenPtr explore_screen() {
    return std::make_unique<Explore>();
}

ScreenPtr card_screen(std::size_t card, std::function<ScreenPtr()> after) {
    return std::make_unique<Explore>(card, std::move(after));
}

} // namespace senet
