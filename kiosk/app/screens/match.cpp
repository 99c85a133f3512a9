// A match against the computer, a friend or another pair.
#include "kiosk/app/board/board_view.hpp"
#include "kiosk/app/screens.hpp"
#include "kiosk/app/screens/match_view.hpp"
#include "kiosk/exhibit/switches.hpp"
#include "kiosk/ui/widgets.hpp"

#include "engine/rules/notation.hpp"

namespace senet {
namespace {

/// How long the last position stays before the result.
constexpr double ending_seconds = 0.7;

class MatchScreen : public Screen {
public:
    MatchScreen(MatchPlan plan, const Exhibit& exhibit)
        : plan_(std::move(plan)), format_(format_of(plan_, exhibit)) {}

    std::string_view name() const override { return "match"; }
    Patience patience() const override { return Patience::playing; }
    const Match* match() const override { return &game_->match(); }
    bool asks_before_leaving() const override { return !game_->match().result(); }
    bool busy() const override { return game_->busy() || game_->match().result() || hint_ticket_ != 0; }

    void enter(const Context& context) override {
        context.count(Measure::match_started, format_.id);
        deal(format_.start, context);
    }

    bool restart(const Position& position, const Context& context) override {
        deal(position, context);
        return true;
    }

    void leave(const Context& context) override {
        const Match& played = game_->match();
        std::string outcome = "left";
        if (const auto& result = played.result()) {
            outcome = result->winner ? name_of(game_->player_of(*result->winner)) : "draw";
            outcome = outcome == "you" ? "visitor" : outcome;
        }
        context.count(Measure::match_ended, format_.id + ":" + outcome);
        context.effects.emplace_back(WriteLog{
            "match " + format_.id + " seed=" + std::to_string(game_->seed()) + " " +
            switches_as_text(played.rules()) + " computer=" +
            (game_->is_computer(Side::spools) ? name_of(plan_.level) : "none") + " result=" + outcome +
            " start=\"" + to_text(played.start()) + "\" record=\"" + record_as_text(played) + "\""});
    }

    bool hurry(const Action* action, const Context& context) override {
        const bool hurried = game_->board().skip(is_on_sticks(action), context) || game_->busy();
        settle(context);
        return hurried;
    }

    void act(const Action& action, const Context& context) override {
        Game& game = *game_;
        if (action.verb == Verb::throw_now && game.awaits_throw()) {
            game.throw_now(context);
        } else if (action.verb == Verb::enter_throw && game.awaits_entry()) {
            game.enter_throw(action.number, context);
        } else if (is_on_squares(action.verb)) {
            touch(action, context);
        } else if (action.verb == Verb::undo) {
            hint_ticket_ = 0;
            game.undo(context);
        } else if (action.verb == Verb::hint) {
            ask_for_hint(context);
        } else if (action.verb == Verb::describe) {
            for (Phrase& phrase : describe_board(context.words(), game.match()))
                context.say(std::move(phrase));
        } else if (action.verb == Verb::back) {
            context.open(leave_overlay());
        } else if (action.name == "rules") {
            context.open(rules_overlay());
        } else if (action.name == "balance") {
            context.visit.balance_shown = !context.visit.balance_shown;
        }
        settle(context);
    }

    void advance(double seconds, bool covered, const Context& context) override {
        run_clock(seconds, context);
        if (covered)
            return;
        game_->advance(seconds, context);
        settle(context);
        // A hint that never comes must not keep the screen busy.
        if (hint_ticket_ != 0 && game_->board().waited() > 2)
            hint_ticket_ = 0;
        if (game_->match().result() && !game_->board().playing() && (ended_for_ += seconds) >= ending_seconds)
            context.go(result_screen(game_->match(), plan_));
    }

    void hear(const Thought& thought, const Context& context) override {
        game_->hear(thought);
        if (thought.ticket == balance_ticket_)
            balance_ = thought.cones_chance;
        if (thought.ticket == hint_ticket_ && std::exchange(hint_ticket_, 0) != 0 && game_->awaits_move()) {
            game_->board().choose(thought.move.from);
            game_->board().tell(hint_line(thought.move), context);
        }
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const Game& game = *game_;
        const LiveBoard& table = game.board();
        draw_sky(canvas);
        draw_match_header(canvas, {game, plan_, shows_clock() ? seconds_left() : std::nullopt,
                                   facts.visit.balance_shown ? std::optional(balance_) : std::nullopt,
                                   facts.visit.using_keys});
        // Until the visitor has made a few moves, a hand shows where the chosen piece lands.
        const bool guided = game.awaits_move() && table.selection().chosen() != 0 &&
                            !table.selection().held() && moves_made_ < 3;
        draw_board(canvas, table, game.match(),
                   {.choosing = game.awaits_move(),
                    .pointed = guided ? table.selection().chosen() + game.match().pending().value_or(0) : 0});
        draw_tray(canvas, table,
                  game.awaits_entry()   ? TrayUse::enter
                  : game.awaits_throw() ? TrayUse::throw_it
                                        : TrayUse::wait);
        draw_describe_button(canvas);

        const Words& words = canvas.words;
        bar_button(canvas, trail_slot(canvas, 0), {"hint", words("bar.hint"), "icons/hint", {Verb::hint}});
        bar_button(canvas, trail_slot(canvas, 1),
                   {"undo",
                    words("bar.undo"),
                    "icons/undo",
                    {Verb::undo},
                    game.can_undo() ? Tone::plain : Tone::off});
        bar_button(canvas, trail_slot(canvas, 2),
                   {"balance", words("bar.balance"), "icons/balance", {Verb::choose, 0, "balance"}})
            .labelled(
                {words("bar.balance"),
                 facts.visit.balance_shown
                     ? words("say.balance", {{"percent", static_cast<int>(std::lround(balance_ * 100))}})
                     : words("say.switched-off")});
        draw_bar(canvas);
        bar_button(canvas, lead_slot(canvas, 3),
                   {"rules", words("bar.rules"), "icons/rules", {Verb::choose, 0, "rules"}});
    }

private:
    void deal(const Position& start, const Context& context) {
        RuleSet rules = context.exhibit.rules;
        rules.thrower = plan_.thrower;
        const std::uint64_t seed = context.environment.match_seeds.next();
        game_ = std::make_unique<Game>(Match(start, rules), seed, BoardUse::match,
                                       std::array{false, plan_.opponent == Opponent::computer}, plan_.level,
                                       plan_.real_throws);
        played_seconds_ = ended_for_ = 0;
        hint_ticket_ = 0;
        warned_ = false;
        weighed_.reset();
        game_->board().explain({plan_.opponent == Opponent::pairs ? "first.pairs" : "first.goal"}, context);
        settle(context);
    }

    void touch(const Action& action, const Context& context) {
        using Meaning = Touch::Meaning;
        if (game_->busy() || game_->match().result()) {
            game_->board().let_go();
            return;
        }
        if (action.verb == Verb::drag)
            return game_->board().drag(action.number, action.at, game_->match());
        const Touch touch = action.verb == Verb::drop
                                ? game_->board().drop(action.number, action.onto, game_->match(), context)
                                : game_->board().tap(action.number, game_->match(), context);
        if (touch.meaning == Meaning::play) {
            hint_ticket_ = 0;
            ++moves_made_;
            game_->play(touch.square, context);
        } else if (touch.meaning == Meaning::house) {
            context.open(house_overlay(touch.square));
        }
    }

    void ask_for_hint(const Context& context) {
        if (game_->awaits_move())
            hint_ticket_ = context.ask(Think::About::hint, game_->match());
        else if (!game_->busy())
            game_->board().tell({"hint.throw-first"}, context);
    }

    /// What follows whenever the table comes to rest.
    void settle(const Context& context) {
        const Match& played = game_->match();
        LiveBoard& table = game_->board();
        if (table.playing() || played.result())
            return;
        if (weighed_ != played.position()) {
            weighed_ = played.position();
            balance_ticket_ = context.ask(Think::About::chance, played);
        }
        const Position& position = played.position();
        if (game_->awaits_move() && played.is_bound_to_open())
            table.explain({"first.first-move", 0, opening_square(position.turn)}, context);
    }

    std::optional<double> seconds_left() const {
        const int limit = game_->match().rules().limit_minutes;
        return limit > 0 ? std::optional(limit * 60 - played_seconds_) : std::nullopt;
    }

    /// Over a two-minute game, "30 min" would be read as its length.
    bool shows_clock() const {
        const int limit = game_->match().rules().limit_minutes;
        return format_.minutes * 4 >= limit || played_seconds_ * 4 >= limit * 60 || warned_;
    }

    void run_clock(double seconds, const Context& context) {
        played_seconds_ += seconds;
        const auto left = seconds_left();
        if (!left || game_->match().result() || game_->match().time_called())
            return;
        const int warning = context.exhibit.timings.limit_warning_minutes;
        if (*left <= 0) {
            game_->call_time();
            game_->board().warn({"tell.time-up"}, context);
        } else if (!warned_ && *left <= warning * 60 && warning < game_->match().rules().limit_minutes) {
            warned_ = true;
            game_->board().warn({"tell.time-short", static_cast<int>(std::ceil(*left / 60))}, context);
        }
    }

    MatchPlan plan_;
    Format format_;
    std::unique_ptr<Game> game_;
    double played_seconds_ = 0;
    double ended_for_ = 0;
    bool warned_ = false;
    int moves_made_ = 0;
    std::uint64_t hint_ticket_ = 0;
    /// The position that the balance was last asked about.
    std::optional<Position> weighed_;
    std::uint64_t balance_ticket_ = 0;
    double balance_ = 0.5;
};

} // namespace

ScreenPtr match_screen(const MatchPlan& plan, const Exhibit& exhibit) {
    return std::make_unique<MatchScreen>(plan, exhibit);
}

} // namespace senet
