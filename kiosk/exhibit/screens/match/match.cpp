// A match against the computer, a friend or another pair.
#include "engine/rules/notation.hpp"
#include "kiosk/exhibit/board/narration.hpp"
#include "kiosk/exhibit/board/rules_name.hpp"
#include "kiosk/exhibit/content/switches.hpp"
#include "kiosk/exhibit/screens/match/match_clock.hpp"
#include "kiosk/exhibit/screens/match/match_view.hpp"
#include "kiosk/exhibit/screens/screens.hpp"

namespace senet {
namespace {

/// How long the last position stays before the result.
constexpr double ending_seconds = 0.7;

class MatchScreen : public Screen {
public:
    MatchScreen(MatchPlan plan, const Exhibit& exhibit, std::optional<MatchUnderWay> resumed = std::nullopt)
        : plan_(as_offered(std::move(plan), exhibit)), format_(format_of(plan_, exhibit)),
          resumed_(std::move(resumed)) {}

    ScreenId id() const override { return ScreenId::match; }
    IdleLimit idle_limit() const override { return IdleLimit::playing; }
    const Match* match() const override { return &game_->match(); }
    bool asks_before_leaving() const override { return !game_->match().result(); }
    bool busy() const override { return game_->busy() || game_->match().result() || hint_ticket_ != 0; }
    void back(const Context& context) override { context.open(leave_overlay()); }

    std::optional<MatchUnderWay> under_way() const override {
        if (game_->match().result())
            return std::nullopt;
        return MatchUnderWay{plan_, game_->match(), game_->seed(), clock_.played()};
    }

    void enter(const Context& context) override {
        if (const auto resumed = std::exchange(resumed_, std::nullopt))
            return begin(resumed->match, resumed->seed, resumed->seconds, context);
        context.count(Measure::match_started, format_.id);
        context.count(Measure::match_rules, std::string(rules_of(plan_, context.exhibit).name));
        deal(format_.start, context);
    }

    bool restart(const Position& position, const Context& context) override {
        deal(position, context);
        return true;
    }

    void leave(const Context& context) override {
        const Match& played = game_->match();
        std::string outcome = "left";
        if (const auto& result = played.result())
            outcome = result->winner ? by_player(game_->player_of(*result->winner), "visitor", "computer",
                                                 "cones", "spools")
                                     : "draw";
        context.count(Measure::match_ended, format_.id + ":" + outcome);
        context.effects.emplace_back(
            WriteLog{"match " + format_.id + " seed=" + std::to_string(game_->seed()) + " " +
                     switches_as_text(played.rules()) +
                     " computer=" + (game_->is_computer(Side::spools) ? name_of(plan_.level) : "none") +
                     " result=" + outcome + " start=\"" + to_text(played.start()) + "\" record=\"" +
                     record_as_text(played) + "\" rules=" + std::string(played.rules().name)});
    }

    bool skip_animation(const Action* action, const Context& context) override {
        const bool skipped = game_->board().skip(is_on_sticks(action), context) || game_->busy();
        carry_on(context);
        return skipped;
    }

    void act(const Action& action, const Context& context) override {
        act_on_board(action, context);
        handle<action::InMatch>(
            action, [&](action::AskForHint) { ask_for_hint(context); },
            [&](action::Undo) {
                hint_ticket_ = 0;
                game_->undo(context);
            },
            [&](action::ToggleScales) { context.visit.scales_shown = !context.visit.scales_shown; },
            [&](action::DescribeBoard) {
                say_rules_name(context);
                context.say(describe_board(context.words(), game_->match(), game_->player_of(Side::cones)));
            });
        carry_on(context);
    }

    void advance(double seconds, bool covered, const Context& context) override {
        clock_.advance(seconds, *game_, context);
        if (covered)
            return;
        commentary_.advance(seconds);
        game_->advance(seconds, context);
        carry_on(context);
        if (game_->match().result() && !game_->board().playing() && (ended_for_ += seconds) >= ending_seconds)
            context.go(result_screen(game_->match(), plan_, context.exhibit));
    }

    void hear(const Thought& thought, const Context& context) override {
        game_->hear(thought);
        if (thought.ticket == chance_ticket_)
            cones_chance_ = thought.cones_chance;
        if (thought.ticket == hint_ticket_ && std::exchange(hint_ticket_, 0) != 0 && game_->awaits_move()) {
            game_->board().choose(thought.move.from);
            game_->board().tell(hint_line(thought.move), context);
        }
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        draw_match(canvas,
                   {.game = *game_,
                    .plan = plan_,
                    .commentary = commentary_,
                    .seconds_left = clock_.shown_seconds(game_->match().rules().limit_minutes, format_),
                    .cones_chance = facts.visit.scales_shown ? std::optional(cones_chance_) : std::nullopt,
                    .using_keys = facts.visit.using_keys});
    }

private:
    void deal(const Position& start, const Context& context) {
        begin(Match(start, rules_of(plan_, context.exhibit)), context.environment.match_seeds.next(), 0,
              context);
    }

    void begin(const Match& match, std::uint64_t seed, double seconds, const Context& context) {
        game_ = std::make_unique<Game>(match, seed, BoardUse::match,
                                       std::array{false, plan_.opponent == Opponent::computer}, plan_.level,
                                       plan_.real_throws);
        game_->take_up(context);
        clock_ = MatchClock(seconds);
        ended_for_ = 0;
        hint_ticket_ = 0;
        weighed_.reset();
        const Rival* rival = plan_.opponent == Opponent::computer ? &rival_at(plan_.level) : nullptr;
        say_opening(rival, context);
        game_->board().explain({plan_.opponent == Opponent::pairs ? "first.pairs" : "first.goal"}, context);
        commentary_ = Commentary(rival);
        commentary_.greet(context);
        carry_on(context);
    }

    void say_rules_name(const Context& context) const {
        context.say(other_rules_name(context.words(), game_->match().rules()));
    }

    /// For someone who cannot see it: their side, the board's shape, and where the pieces stand.
    void say_opening(const Rival* rival, const Context& context) const {
        const Words words = context.words();
        say_rules_name(context);
        context.say(rival != nullptr ? Line{.key = "say.opening.you", .name = rival->name}.in(words)
                                     : words("say.opening.friends"));
        context.say(words("say.opening.board"));
        context.say(describe_pieces(words, game_->match().position(), game_->player_of(Side::cones)));
    }

    void act_on_board(const Action& action, const Context& context) {
        Game& game = *game_;
        LiveBoard& board = game.board();
        const bool free = !game.busy() && !game.match().result();
        handle<action::OnBoard>(
            action,
            [&](action::ThrowNow) {
                if (game.awaits_throw())
                    game.throw_now(context);
            },
            [&](action::EnterThrow entered) {
                if (game.awaits_entry() || (game.awaits_move() && game.correctable_throw())) {
                    hint_ticket_ = 0;
                    game.enter_throw(entered.face, context);
                }
            },
            [&](action::TouchSquare touched) {
                obey(free ? board.tap(touched.square, game.match(), context) : Touch{}, context);
            },
            [&](action::DragPiece dragged) {
                if (free)
                    board.drag(dragged.from, dragged.at, game.match());
            },
            [&](action::DropPiece dropped) {
                board.let_go();
                obey(free ? board.drop(dropped.from, dropped.onto, game.match(), context) : Touch{}, context);
            });
    }

    void obey(Touch touch, const Context& context) {
        if (touch.meaning == Touch::Meaning::play) {
            hint_ticket_ = 0;
            game_->play(touch.square, context);
        } else if (touch.meaning == Touch::Meaning::house) {
            context.open(house_overlay(touch.square, game_->match().rules()));
        }
    }

    void ask_for_hint(const Context& context) {
        if (game_->awaits_move())
            hint_ticket_ = context.ask(Think::About::hint, game_->match());
        else if (!game_->busy())
            game_->board().tell({.key = "hint.throw-first", .kind = Line::Kind::advice}, context);
    }

    /// What follows each change, and what follows whenever the board comes to rest.
    void carry_on(const Context& context) {
        const Match& played = game_->match();
        commentary_.follow(*game_, context);
        if (game_->board().playing() || played.result())
            return;
        if (weighed_ != played.position()) {
            weighed_ = played.position();
            chance_ticket_ = context.ask(Think::About::chance, played);
        }
        if (game_->awaits_move() && played.is_bound_to_open())
            game_->board().explain({"first.first-move", 0, lowest(played.movable())}, context);
    }

    MatchPlan plan_;
    Format format_;
    /// What `enter` is to carry on with.
    std::optional<MatchUnderWay> resumed_;
    std::unique_ptr<Game> game_;
    MatchClock clock_;
    Commentary commentary_;
    double ended_for_ = 0;
    std::uint64_t hint_ticket_ = 0;
    /// The position that the scales were last asked about.
    std::optional<Position> weighed_;
    std::uint64_t chance_ticket_ = 0;
    double cones_chance_ = 0.5;
};

} // namespace

ScreenPtr match_screen(const MatchPlan& plan, const Exhibit& exhibit) {
    return std::make_unique<MatchScreen>(plan, exhibit);
}

ScreenPtr resumed_match_screen(const MatchUnderWay& match, const Exhibit& exhibit) {
    return std::make_unique<MatchScreen>(match.plan, exhibit, match);
}

} // namespace senet
