// The history cards: a shelf of them, and one at a time.
#include "kiosk/app/screens.hpp"
#include "kiosk/app/screens/card_view.hpp"
#include "kiosk/ui/widgets.hpp"

namespace senet {
namespace {

constexpr int per_page = 12;

class Explore : public Screen {
public:
    std::string_view name() const override { return "explore"; }

    bool busy() const override { return shown_for_ < arrival_seconds; }
    void advance(double seconds, bool, const Context&) override { shown_for_ += seconds; }

    void reload(const Context& context) override {
        page_ = 0;
        if (card_ >= static_cast<int>(context.exhibit.cards.size()))
            card_.reset();
    }

    void act(const Action& action, const Context& context) override {
        const std::size_t cards = context.exhibit.cards.size();
        const std::optional<int> before = card_;
        if (action.name == "rules") {
            context.open(rules_overlay());
        } else if (action.verb == Verb::choose) {
            card_ = action.number;
        } else if (action.verb == Verb::page && card_) {
            card_ = turned(*card_, action.number, static_cast<int>(cards));
        } else if (action.verb == Verb::page) {
            page_ = turned(page_, action.number, pages_for(cards, per_page));
        } else if (action.verb == Verb::back && card_) {
            card_.reset();
        } else if (action.verb == Verb::back) {
            context.go(home_screen());
        }
        shown_for_ = card_ == before ? shown_for_ : 0;
    }

    void draw(Canvas& canvas, const Facts&) const override {
        const std::vector<Card>& cards = canvas.exhibit.cards;
        canvas.set_scene(card_.value_or(-1) + 1, static_cast<float>(shown_for_ / arrival_seconds));
        draw_sky(canvas);
        if (card_) {
            draw_card(canvas, cards.at(*card_), sheet(canvas));
            draw_pager(canvas, *card_, static_cast<int>(cards.size()));
        } else {
            draw_shelf(canvas);
        }
        draw_back_button(canvas, trail_slot(canvas, 2));
        draw_bar(canvas);
        bar_button(canvas, lead_slot(canvas, 3),
                   {"rules", canvas.words("bar.rules"), "icons/rules", {Verb::choose, 0, "rules"}});
    }

private:
    void draw_shelf(Canvas& canvas) const {
        const std::vector<Card>& cards = canvas.exhibit.cards;
        draw_heading(canvas, canvas.words("explore.title"), canvas.words("explore.line"));
        const int first = page_ * per_page;
        const int shown = std::min(static_cast<int>(cards.size()) - first, per_page);
        const int columns = canvas.pick(shown > 10 ? 6 : 5, 2);
        const bool large = canvas.aids.large_text;
        const float caption = large ? (columns == 5 ? 104 : 150) : (columns == 5 ? 80 : 110);
        for (int index = 0; index < shown; ++index) {
            const Card& card = cards[first + index];
            const Rect rect =
                body(canvas).inset(columns == 6 ? -70 : 0, 0).cell(index, columns, canvas.pick(2, 6), 14);
            canvas.add(rect)
                .named("card:" + card.id)
                .shaped(Shape::paper)
                .saying(canvas.words(card.title), {.size = 32, .ink = "ebony", .bold = !large},
                        canvas.pick({6, rect.h - caption - 4, rect.w - 12, caption},
                                    {150, 6, rect.w - 160, rect.h - 12}))
                .doing({Verb::choose, first + index});
            // Apart from the words, so that a change of language does not draw it again.
            canvas
                .add(canvas.pick(rect.part(12, 12, rect.w - 24, rect.h - caption - 16),
                                 rect.part(12, 10, 132, rect.h - 20)))
                .showing(card.picture, Fit::cover);
        }
        draw_pager(canvas, page_, pages_for(cards.size(), per_page));
    }

    int page_ = 0;
    std::optional<int> card_;
    double shown_for_ = arrival_seconds;
};

} // namespace

ScreenPtr explore_screen() {
    return std::make_unique<Explore>();
}

} // namespace senet
