// Who won and why, and the story of the game.
#include "kiosk/app/board/geometry.hpp"
#include "kiosk/app/board/line.hpp"
#include "kiosk/app/screens.hpp"
#include "kiosk/app/screens/story_view.hpp"
#include "kiosk/ui/layout/flow.hpp"
#include "kiosk/ui/layout/text_box.hpp"
#include "kiosk/ui/page.hpp"

namespace senet {
namespace {

class ResultScreen : public Screen {
public:
    ResultScreen(Match match, MatchPlan plan, const Exhibit& exhibit)
        : match_(std::move(match)), result_(match_.result().value_or(adjudicate(match_.position()))),
          plan_(std::move(plan)),
          far_side_(is_across_a_table(plan_, exhibit) && result_.winner == Side::spools) {}

    ScreenId id() const override { return ScreenId::result; }
    const Match* match() const override { return &match_; }
    bool faces_far_side() const override { return far_side_; }
    void back(const Context& context) override { context.go(setup_screen()); }

    void enter(const Context& context) override {
        context.sound(result_.winner && !(against_computer() && result_.winner == Side::spools)
                          ? Sound::victory
                          : Sound::success);
        ticket_ = context.ask(Think::About::story, match_);
    }

    void hear(const Thought& thought, const Context&) override {
        if (thought.ticket == ticket_)
            story_ = thought.story;
    }

    void act(const Action& action, const Context& context) override {
        handle<action::InResult>(
            action, [&](action::PlayAgain) { context.go(match_screen(plan_, context.exhibit)); });
    }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        const std::string& link = canvas.exhibit.take_home_link;
        const Box code = drawing({200, 200}, [link](Canvas& on, Rect rect) {
            on.add(largest_within(rect, 1)).shaped(Shape::code).look.data = link;
        });
        const Box take_home =
            link.empty() ? Box()
                         : row({text(words("result.take-home"), {.size = TypeSize::small}).at_most(240),
                                code.named("qr").shrunk()});
        const Box verdict =
            column({text(title(words), {.size = TypeSize::heading, .bold = true}).announced("title"),
                    text(reason(words), {.size = TypeSize::instruction}).announced("narration")},
                   0);
        draw_page(
            canvas,
            {.header =
                 canvas.sizes.portrait ? column({verdict, take_home}) : row({verdict.growing(), take_home}),
             .body = grid_pages(story_ ? story_panels(canvas, match_, *story_, against_computer()) : Boxes{},
                                {.columns = canvas.sizes.portrait ? 1 : 2, .tallest = 400}),
             .footer =
                 action_button(canvas, {"again", words("result.again"), "icons/again", action::PlayAgain{}})
                     .shrunk(),
             .bar = usual_bar(words, {{"lessons", words("home.learn"), "icons/map", action::OpenLessons{}},
                                      back_button(words)}),
             .page = page()});
    }

private:
    bool against_computer() const { return plan_.opponent == Opponent::computer; }

    Phrase title(const Words& words) const {
        if (!result_.winner)
            return words("result.draw");
        return words(against_computer() ? by_side(*result_.winner, "result.won.you", "result.won.computer")
                                        : by_side(*result_.winner, "result.won.cones", "result.won.spools"));
    }

    Phrase reason(const Words& words) const {
        const Side winner = result_.winner.value_or(Side::cones);
        switch (result_.cause) {
        case Result::Cause::all_off:
            return words(by_side(winner, "result.why.all-home.cones", "result.why.all-home.spools"));
        case Result::Cause::more_off:
            return words("result.why.more-home", {{"winner", match_.borne_off(winner)},
                                                  {"loser", match_.borne_off(rival_of(winner))}});
        case Result::Cause::further:
            return words("result.why.further",
                         {{"winner", sum_of_squares(match_.position(), winner)},
                          {"loser", sum_of_squares(match_.position(), rival_of(winner))}});
        case Result::Cause::level:
            break;
        }
        return words("result.why.level");
    }

    Match match_;
    Result result_;
    MatchPlan plan_;
    bool far_side_;
    std::uint64_t ticket_ = 0;
    std::optional<ai::Story> story_;
};

} // namespace

ScreenPtr result_screen(Match match, const MatchPlan& plan, const Exhibit& exhibit) {
    return std::make_unique<ResultScreen>(std::move(match), plan, exhibit);
}

} // namespace senet
