// The story of a finished game: one moment replayed, who was ahead, and another try if there was a better
// move.
#include "kiosk/exhibit/board/diagram.hpp"
#include "kiosk/exhibit/board/rules_name.hpp"
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/screens/story/lead_strip.hpp"
#include "kiosk/exhibit/screens/story/moment.hpp"
#include "kiosk/exhibit/ui/board_page.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include <algorithm>

namespace senet {
namespace {

/// The position is shown for this long before the piece sets off.
constexpr double lead_in_seconds = 0.9;

class StoryOverlay : public Overlay {
public:
    StoryOverlay(Match match, ai::Story story, MatchPlan plan, std::function<ScreenPtr()> ending)
        : match_(std::move(match)), story_(std::move(story)), plan_(std::move(plan)),
          moment_(moment_of(match_, story_, against_computer())), ending_(std::move(ending)) {}

    ScreenId id() const override { return ScreenId::story; }
    bool busy() const override { return replayed_for_ < replay_seconds(move()); }
    void enter(const Context& context) override { replay(context); }

    void advance(double seconds, bool covered, const Context&) override {
        if (!covered)
            replayed_for_ += seconds;
    }

    bool skip_animation(const Action*, const Context&) override {
        const bool was_busy = busy();
        replayed_for_ = replay_seconds(move());
        return was_busy;
    }

    void act(const Action& action, const Context& context) override {
        handle<action::InStory>(
            action, [&](action::ReplayMoment) { replay(context); },
            [&](action::RetryChoice) {
                const bool far_side =
                    is_across_a_table(plan_, context.exhibit) && move().side == Side::spools;
                if (!moment_.better.empty())
                    context.go(retry_screen(move(), moment_.better, match_.rules(), far_side, ending_));
            });
    }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        const Phrase deed = deed_line(move(), against_computer()).in(words);
        const Phrase judgement = judgement_line(moment_).in(words);
        const bool retry = !moment_.better.empty();
        const Button way_on = retry ? Button{"retry", words("story.retry-move"), "icons/again",
                                             action::RetryChoice{}, Tone::gold}
                                    : back_button(words, Tone::gold);
        std::vector<Button> trailing{{"replay", words("story.replay"), "icons/show", action::ReplayMoment{}}};
        if (retry)
            trailing.push_back(back_button(words));

        const auto draw_board = [this](Canvas& on, const BoardRoom& room) {
            draw_diagram(on, room, move(), match_.rules(),
                         busy() ? std::max(replayed_for_, 0.0) : diagram_at_rest);
        };
        const Box sentence =
            column({text(deed, {.size = TypeSize::instruction, .ink = Ink::ebony}).announced("narration"),
                    text(judgement, {.size = TypeSize::label, .ink = Ink::heading, .bold = true})
                        .announced("judgement")},
                   0);
        const Box title = text(words("story.title"), {.size = TypeSize::small, .bold = true});
        draw_board_page(canvas,
                        {.header = header(canvas),
                         .draw_board = draw_board,
                         .near = {.sentence = sentence,
                                  .speaker = speaker_button(canvas, {thrown(words), deed, judgement}),
                                  .action = wide_button(canvas, way_on).at_least({0, extent::button}),
                                  .bar = usual_bar(words, std::move(trailing))},
                         .brief = column({wide_or_narrow({}, title).optional(),
                                          rules_name(canvas, &RuleBook::short_name, Align::centre),
                                          small_lead_strip(canvas, match_, story_, moment_.ply).growing()},
                                         0)});
    }

private:
    bool against_computer() const { return plan_.opponent == Opponent::computer; }
    const Move& move() const { return match_.record().at(moment_.ply); }

    void replay(const Context& context) {
        replayed_for_ = context.visit.aids.reduced_motion ? replay_seconds(move()) : -lead_in_seconds;
    }

    Phrase thrown(const Words& words) const {
        const bool cones = move().side == Side::cones;
        const char* key = against_computer()
                              ? (cones ? "story.threw.you" : "story.threw.computer")
                              : by_side(move().side, "story.threw.cones", "story.threw.spools");
        return words(key, {{"number", static_cast<int>(moment_.ply) + 1},
                           {"total", static_cast<int>(match_.record().size())},
                           {"value", move().value}});
    }

    Box rules_name(const Canvas& canvas, std::string RuleBook::* name, Align align) const {
        return text(other_rules_name(canvas.words, match_.rules(), name),
                    {.size = TypeSize::small, .ink = Ink::label, .bold = true, .align = align});
    }

    Box header(const Canvas& canvas) const {
        const auto titles = [&](TypeSize size, Align align) {
            return column(
                {text(canvas.words("story.title"), {.size = size, .bold = true, .align = align})
                     .announced("title"),
                 text(thrown(canvas.words), {.size = TypeSize::small, .ink = Ink::label, .align = align})
                     .announced("subtitle"),
                 rules_name(canvas, &RuleBook::name, align).announced("rule-set")},
                0);
        };
        const Box strip = lead_strip(canvas, match_, story_, moment_.ply).growing();
        const Box beside =
            first_that_fits({row({titles(TypeSize::title, Align::start).unwrapped(), strip}, space::wide),
                             row({titles(TypeSize::label, Align::start), strip})});
        return wide_or_narrow(beside, column({titles(TypeSize::title, Align::centre), strip}));
    }

    Match match_;
    ai::Story story_;
    MatchPlan plan_;
    BigMoment moment_;
    std::function<ScreenPtr()> ending_;
    double replayed_for_ = 0;
};

} // namespace

ScreenPtr story_overlay(const Match& match, const ai::Story& story, const MatchPlan& plan,
                        std::function<ScreenPtr()> ending) {
    return std::make_unique<StoryOverlay>(match, story, plan, std::move(ending));
}

} // namespace senet
