// The end of a game: its scene, a card that goes with it, and the way on.
#include "kiosk/exhibit/screens/card/card_link.hpp"
#include "kiosk/exhibit/screens/result/card_offer.hpp"
#include "kiosk/exhibit/screens/result/ending_scene.hpp"
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"
#include "kiosk/exhibit/ui/page.hpp"

#include <utility>

namespace senet {
namespace {

constexpr double celebration_seconds = 2.6;

class ResultScreen : public Screen {
public:
    ResultScreen(Match match, MatchPlan plan, const Exhibit& exhibit)
        : match_(std::move(match)), plan_(std::move(plan)), ending_(match_, plan_, exhibit),
          far_side_(is_across_a_table(plan_, exhibit) && ending_.result.winner == Side::spools) {}

    ScreenId id() const override { return ScreenId::result; }
    const Match* match() const override { return &match_; }
    bool faces_far_side() const override { return far_side_; }
    bool busy() const override { return ending_.happy && shown_for_ < celebration_seconds; }
    void advance(double seconds, bool, const Context&) override { shown_for_ += seconds; }
    void back(const Context& context) override {
        context.go(plan_.rule_set.empty() ? setup_screen() : ways_screen());
    }

    bool skip_animation(const Action*, const Context&) override {
        return std::exchange(shown_for_, celebration_seconds) < celebration_seconds;
    }

    void enter(const Context& context) override {
        // A visitor who comes back from a card or a retry finds the ending as it was.
        if (ticket_ == 0)
            context.sound(ending_.happy ? Sound::victory : Sound::success);
        reload(context);
        if (!story_)
            ticket_ = context.ask(Think::About::story, match_);
    }

    void reload(const Context& context) override {
        plan_ = as_offered(plan_, context.exhibit);
        ending_ = Ending(match_, plan_, context.exhibit);
        // After a game under other rules, the ways on take the card's place.
        if (plan_.rule_set.empty() && (!card_ || with_id(context.exhibit.cards, card_->card) == nullptr))
            card_ = offer_card(match_, plan_, context.exhibit, context.visit.cards_offered);
    }

    void hear(const Thought& thought, const Context& context) override {
        if (thought.ticket != ticket_)
            return;
        story_ = thought.story;
        if (std::exchange(story_wanted_, false))
            open_story(context);
    }

    void act(const Action& action, const Context& context) override {
        handle<action::InResult>(
            action, [&](action::PlayAgain) { context.go(match_screen(plan_, context.exhibit)); },
            [&](action::TakeChallenge) {
                if (!ending_.challenge)
                    return;
                // Set-up remembers only the museum's own game.
                if (plan_.rule_set.empty())
                    context.visit.plan = ending_.challenge->plan;
                context.go(match_screen(ending_.challenge->plan, context.exhibit));
            },
            [&](action::OpenOfferedCard) {
                if (card_)
                    context.go(card_screen(card_->card, this_again()));
            },
            [&](action::OpenStory) { open_story(context); });
    }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        std::vector<Button> trailing;
        if (!match_.record().empty())
            trailing.push_back({"story", words("result.story"), "icons/chart", action::OpenStory{}});
        trailing.push_back(!plan_.rule_set.empty() && ending_.challenge
                               ? Button{"again", words("result.again"), "icons/again", action::PlayAgain{}}
                               : Button{"lessons", words("home.learn"), "icons/map", action::OpenLessons{}});
        trailing.push_back(back_button(words));
        const Phrase boat = words("result.boat");
        const action::ReadAloud all{{ending_.title.in(words), ending_.reason(words),
                                     ending_.farewell.in(words), ending_.to_friends[0].in(words),
                                     ending_.to_friends[1].in(words), boat}};
        Bar bar = usual_bar(words, std::move(trailing), {{"say", words("say.listen"), "icons/listen", all}});
        const Box meaning = text(boat, {.size = TypeSize::small, .ink = Ink::label, .italic = true})
                                .known_as({.id = "boat", .announced = !canvas.aids.brief});
        draw_page(canvas, {.body = one_page(ending_scene(
                               canvas, match_, ending_,
                               static_cast<float>(std::min(shown_for_ / celebration_seconds, 1.0)))),
                           .footer = column({meaning, ways_on(canvas)}, space::tight),
                           .bar = std::move(bar)});
    }

private:
    std::function<ScreenPtr()> this_again() const {
        return [ending = *this] { return std::make_unique<ResultScreen>(ending); };
    }

    void open_story(const Context& context) {
        story_wanted_ = !story_;
        if (story_)
            context.open(story_overlay(match_, *story_, plan_, this_again()));
    }

    Box ways_on(const Canvas& canvas) const {
        const Words& words = canvas.words;
        const auto button = [&](const Button& shown, bool gold) {
            Button toned = shown;
            toned.tone = gold ? Tone::gold : Tone::plain;
            return wide_button(canvas, toned, gold ? TypeSize::action : TypeSize::label)
                .at_least({0, extent::button});
        };
        const Box again = button({"again", words(ending_.again), "icons/again", action::PlayAgain{}},
                                 !ending_.challenge_is_gold);
        const Box challenge =
            ending_.challenge
                ? button({"challenge", words(ending_.challenge->key), "icons/play", action::TakeChallenge{}},
                         ending_.challenge_is_gold)
                : Box();
        const Box& gold = ending_.challenge_is_gold ? challenge : again;
        Box other = ending_.challenge_is_gold ? again : challenge;
        if (ending_.offers_ways)
            other = button({"ways", words("result.ways"), "icons/rules", action::OpenWays{}}, false);
        constexpr float gap = space::gap + space::tight;

        if (!plan_.rule_set.empty()) {
            Boxes others;
            for (const Lesson& way : canvas.exhibit.ways)
                if (const RuleSet rules = canvas.exhibit.rules_of(way.rule_set);
                    way.rule_set != plan_.rule_set)
                    others.push_back(
                        button({"way:" + way.rule_set, words(canvas.exhibit.rule_book(rules).short_name),
                                "icons/rules", action::OpenLesson{way.id}},
                               false));
            others.push_back(
                button({"our-game", words("result.our-game"), "icons/play", action::PlayWay{}}, false));
            const Box rest = even_row(std::move(others), gap);
            return wide_or_narrow(row({gold.growing(), rest.growing()}, gap),
                                  column({gold, rest}, space::gap));
        }
        const Box card = card_ ? card_link(canvas, *with_id(canvas.exhibit.cards, card_->card),
                                           words(card_->because), action::OpenOfferedCard{}, Shape::paper)
                               : Box();
        return wide_or_narrow(
            row({card.growing(), gold.at_most(820).growing(), other.at_most(440)}, gap),
            column({card_ ? full_or_brief(card.at_least({0, extent::thumbnail}), card) : card, gold, other}));
    }

    Match match_;
    MatchPlan plan_;
    Ending ending_;
    bool far_side_;
    std::optional<CardOffer> card_;
    std::uint64_t ticket_ = 0;
    std::optional<ai::Story> story_;
    /// The button was touched before the story had been worked out.
    bool story_wanted_ = false;
    double shown_for_ = 0;
};

} // namespace

ScreenPtr result_screen(Match match, const MatchPlan& plan, const Exhibit& exhibit) {
    return std::make_unique<ResultScreen>(std::move(match), plan, exhibit);
}

} // namespace senet
