// One card at a time: from the shelf or an ending, or laid over a house or a lesson.
#include "kiosk/exhibit/screens/card/card_view.hpp"
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/screens/ways/ways.hpp"
#include "kiosk/exhibit/ui/page.hpp"

#include <utility>

namespace senet {
namespace {

class CardScreen : public Screen {
public:
    /// With no `series`, Next leads through all the cards. With no `after`, it is an overlay.
    CardScreen(std::string id, std::vector<std::string> series, std::function<ScreenPtr()> after)
        : id_(std::move(id)), series_(std::move(series)), after_(std::move(after)) {}

    ScreenId id() const override { return after_ ? ScreenId::explore : ScreenId::card; }
    IdleLimit idle_limit() const override { return after_ ? IdleLimit::menu : IdleLimit::playing; }
    void enter(const Context& context) override { context.count(Measure::card_opened, id_); }

    void reload(const Context& context) override {
        const Card* card = with_id(context.exhibit.cards, id_);
        if (card == nullptr && !after_)
            return context.close();
        if (card == nullptr) {
            ScreenPtr next = after_();
            const bool is_empty_shelf = next->id() == ScreenId::explore && context.exhibit.cards.empty();
            return context.go(is_empty_shelf ? home_screen() : std::move(next));
        }
        showing_sources_ = showing_sources_ && !card->sources.empty();
        if (card->picture.empty())
            reading_ = {};
        if (reading_.hotspot && hotspot_key(*card) != open_hotspot_) {
            const auto moved = std::ranges::find(card->hotspots, open_hotspot_, &Hotspot::text);
            reading_.hotspot.reset();
            if (moved != card->hotspots.end())
                reading_.hotspot = moved - card->hotspots.begin();
        }
    }

    void back(const Context& context) override {
        if (!showing_sources_ && !reading_.hotspot)
            return after_ ? context.go(after_()) : context.close();
        if (std::exchange(showing_sources_, false))
            context.sweep();
        reading_.hotspot.reset();
        turn_to_page(0, context);
    }

    void act(const Action& action, const Context& context) override {
        handle<action::OnCard>(
            action, [&](action::StepCard step) { step_card(step.by, context); },
            [&](action::ShowSources) {
                showing_sources_ = true;
                turn_to_page(0, context);
                context.sweep();
            },
            [&](action::Reframe change) { reading_.framing = change.framing; },
            [&](action::ToggleHotspot spot) {
                reading_.hotspot = reading_.hotspot == spot.index ? std::nullopt : std::optional(spot.index);
                if (const Card* card = with_id(context.exhibit.cards, id_))
                    open_hotspot_ = hotspot_key(*card);
                turn_to_page(0, context);
            });
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const Words& words = canvas.words;
        const std::vector<const Card*> cards = cards_of(canvas.exhibit);
        const int place = place_among(cards);
        Page shown{.body = one_page({}),
                   .bar = usual_bar(words, {back_button(words, after_ ? Tone::plain : Tone::gold)},
                                    after_ ? std::vector{rules_button(words)} : std::vector<Button>{}),
                   .page = page()};
        if (!cards.empty())
            shown.body = showing_sources_ ? source_pages(cards[place]->sources)
                                          : card_pages(*cards[place], reading_, facts.fingers);
        // Laid over a game or a lesson, a card leads nowhere.
        if (after_ && !showing_sources_ && !cards.empty() && cards[place]->ways)
            shown.footer = ways_button(canvas);
        if (!showing_sources_ && cards.size() > 1)
            shown.series = {action::StepCard{-1}, action::StepCard{1}, place + 1,
                            static_cast<int>(cards.size())};
        draw_page(canvas, std::move(shown));
    }

private:
    std::string hotspot_key(const Card& card) const {
        const std::size_t index = reading_.hotspot.value_or(card.hotspots.size());
        return index < card.hotspots.size() ? card.hotspots[index].text : "";
    }

    std::vector<const Card*> cards_of(const Exhibit& exhibit) const {
        std::vector<const Card*> cards;
        for (const Card& card : exhibit.cards)
            if (series_.empty() || std::ranges::find(series_, card.id) != series_.end())
                cards.push_back(&card);
        return cards;
    }

    int place_among(const std::vector<const Card*>& cards) const {
        const auto found = std::ranges::find(cards, id_, &Card::id);
        return found == cards.end() ? 0 : static_cast<int>(found - cards.begin());
    }

    void step_card(int by, const Context& context) {
        const std::vector<const Card*> cards = cards_of(context.exhibit);
        const int count = static_cast<int>(cards.size());
        id_ = cards.at((place_among(cards) + by + count) % count)->id;
        reading_ = {};
        turn_to_page(0, context);
        context.sweep();
        enter(context);
    }

    std::string id_;
    std::vector<std::string> series_;
    std::function<ScreenPtr()> after_;
    CardReading reading_;
    /// The key of its text, by which it is found again in other content.
    std::string open_hotspot_;
    bool showing_sources_ = false;
};

} // namespace

ScreenPtr card_screen(std::string id, std::function<ScreenPtr()> after) {
    return std::make_unique<CardScreen>(std::move(id), std::vector<std::string>{}, std::move(after));
}

ScreenPtr cards_overlay(std::vector<std::string> ids) {
    std::string first = ids.at(0);
    return std::make_unique<CardScreen>(std::move(first), std::move(ids), nullptr);
}

} // namespace senet
