// Who won and why, with a small celebration, and the story of the game.
#include "kiosk/app/board/board_view.hpp"
#include "kiosk/app/screens.hpp"
#include "kiosk/app/screens/story_view.hpp"
#include "kiosk/ui/widgets.hpp"

namespace senet {
namespace {

constexpr double celebration_seconds = 2.6;

class ResultScreen : public Screen {
public:
    ResultScreen(Match match, MatchPlan plan)
        : match_(std::move(match)), result_(match_.result().value_or(adjudicate(match_.position()))),
          plan_(std::move(plan)) {}

    std::string_view name() const override { return "result"; }
    const Match* match() const override { return &match_; }
    bool busy() const override { return shown_for_ < celebration_seconds; }
    void advance(double seconds, bool, const Context&) override { shown_for_ += seconds; }

    void enter(const Context& context) override {
        context.sound(celebrates() ? Sound::victory : Sound::success);
        ticket_ = context.ask(Think::About::story, match_);
    }

    void hear(const Thought& thought, const Context&) override {
        if (thought.ticket == ticket_)
            story_ = thought.story;
    }

    bool hurry(const Action*, const Context&) override {
        return std::exchange(shown_for_, celebration_seconds) < celebration_seconds;
    }

    void act(const Action& action, const Context& context) override {
        if (action.verb == Verb::start)
            context.go(match_screen(plan_, context.exhibit));
        else if (action.verb == Verb::back)
            context.go(setup_screen());
        else if (action.verb == Verb::next)
            context.go(lessons_screen());
    }

    void draw(Canvas& canvas, const Facts&) const override {
        draw_sky(canvas);
        draw_verdict(canvas);
        if (story_)
            draw_story(canvas, canvas.pick({98, 332, 1724, 576}, {30, 540, 1020, 890}), match_, *story_,
                       against_computer());
        wide_button(canvas, middle_slot(canvas),
                    {"again", canvas.words("result.again"), "icons/again", {Verb::start}, Tone::gold}, 50);
        bar_button(canvas, trail_slot(canvas, 1),
                   {"lessons", canvas.words("home.learn"), "icons/map", {Verb::next}});
        draw_back_button(canvas, trail_slot(canvas, 2));
        draw_bar(canvas);
        if (celebrates() && busy() && !canvas.aids.reduced_motion)
            draw_petals(canvas);
    }

private:
    bool against_computer() const { return plan_.opponent == Opponent::computer; }
    bool celebrates() const {
        return result_.winner && !(against_computer() && result_.winner == Side::spools);
    }

    Phrase title(const Words& words) const {
        if (!result_.winner)
            return words("result.draw");
        if (against_computer())
            return words(result_.winner == Side::cones ? "result.won.you" : "result.won.computer");
        return words("result.won." + name_of(*result_.winner));
    }

    Phrase reason(const Words& words) const {
        const Side winner = result_.winner.value_or(Side::cones);
        switch (result_.cause) {
        case Result::Cause::all_off:
            return words("result.why.all-home." + name_of(winner));
        case Result::Cause::more_off:
            return words("result.why.more-home", {{"winner", match_.borne_off(winner)},
                                                  {"loser", match_.borne_off(rival_of(winner))}});
        case Result::Cause::further:
            return words("result.why.further",
                         {{"winner", sum_of_squares(match_.position(), winner)},
                          {"loser", sum_of_squares(match_.position(), rival_of(winner))}});
        default:
            return words("result.why.level");
        }
    }

    void draw_verdict(Canvas& canvas) const {
        const float top = canvas.aids.large_text && !canvas.portrait() ? 16 : 76;
        const Rect wreath = canvas.pick({98, top, 322 - top, 322 - top}, {30, 84, 220, 220});
        canvas.add(wreath).showing("ornament/wreath");
        const bool leaps = celebrates() && busy() && !canvas.aids.reduced_motion;
        const float leap = leaps ? 22 * arch(static_cast<float>(std::fmod(shown_for_, 0.65) / 0.65)) : 0;
        for (const Side side : both_sides) {
            if (result_.winner.value_or(side) != side)
                continue;
            const float aside = result_.winner ? 0 : side == Side::cones ? -34.F : 34.F;
            canvas.add(around(wreath.centre(), wreath.w * 0.58F, wreath.w * 0.58F).moved(aside, -leap))
                .showing("pieces/" + piece_of(side) + "-body");
        }

        const std::string& link = canvas.exhibit.take_home_link;
        const bool lotus = link.empty() && !canvas.portrait() && !canvas.aids.large_text;
        const float end = lotus ? 1822 - wreath.w : link.empty() ? 1900 : 1330;
        const Rect words = canvas.pick({wreath.right() + 10, top, end - wreath.right() - 20, 322 - top},
                                       {260, 80, 790, 300});
        canvas.add(words.part(0, 0, words.w, words.h * 0.5F))
            .named("title")
            .saying(title(canvas.words), {.size = 92, .ink = "gold", .bold = true})
            .announce();
        canvas.add(words.part(0, words.h * 0.5F, words.w, words.h * 0.5F))
            .named("narration")
            .saying(reason(canvas.words), {.size = 42})
            .announce();

        if (lotus)
            draw_lotus(canvas, {canvas.words.language().right_to_left ? 180.F : 1740.F, 332}, 236);
        if (link.empty())
            return;
        const Rect code = canvas.pick({1592, 88, 230, 230}, {890, 372, 160, 160});
        canvas.add(code).named("qr").shaped(Shape::code).look.data = link;
        canvas.add(canvas.pick({1340, 88, 240, 230}, {30, 400, 840, 110}))
            .saying(canvas.words("result.take-home"), {.size = 32, .align = Align::end});
    }

    // Few and in the upper part only: each costs a patch of every frame, and the story stays readable.
    void draw_petals(Canvas& canvas) const {
        Random random(7);
        const auto any = [&random] { return static_cast<float>(random.fraction()); };
        for (int petal = 0; petal < 22; ++petal) {
            const float x = canvas.staging.stage.w * (0.06F + 0.88F * any());
            const float part = (static_cast<float>(shown_for_) - 0.9F * any()) / 1.7F;
            const float twist = 4 + 5 * any();
            if (part > 0 && part < 1)
                canvas.add(around({x + 36 * std::sin(part * twist), 330 * part}, 48, 48))
                    .showing("states/petal-" + std::to_string(petal % 3 + 1))
                    .posed({.opacity = std::min(1.F, 3 * arch(part)), .angle = part * twist});
        }
        canvas.keep_moving();
    }

    Match match_;
    Result result_;
    MatchPlan plan_;
    std::uint64_t ticket_ = 0;
    std::optional<ai::Story> story_;
    double shown_for_ = 0;
};

} // namespace

ScreenPtr result_screen(Match match, const MatchPlan& plan) {
    return std::make_unique<ResultScreen>(std::move(match), plan);
}

} // namespace senet
