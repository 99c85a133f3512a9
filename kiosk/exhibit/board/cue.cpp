#include "kiosk/exhibit/board/cue.hpp"

#include "kiosk/exhibit/board/narration.hpp"

namespace senet {
namespace {

/// A visitor who has done nothing for this long is told what to do, in place of what has happened.
constexpr double news_seconds = 8;

Line throw_cue(Player player, Thrower thrower) {
    return {thrower == Thrower::sticks ? by_player(player, "cue.throw.you.sticks", "cue.watch",
                                                   "cue.throw.cones.sticks", "cue.throw.spools.sticks")
                                       : by_player(player, "cue.throw.you.die", "cue.watch",
                                                   "cue.throw.cones.die", "cue.throw.spools.die")};
}

Line entry_cue(Player player, const RuleSet& rules) {
    if (player == Player::computer)
        return {by_thrower(rules.thrower, "cue.enter-for-computer.sticks", "cue.enter-for-computer.die")};
    const Throw all_dark = rules.throws.of_sticks(0);
    return {by_thrower(rules.thrower, all_dark == 6 ? "cue.enter.sticks" : "cue.enter.sticks-counting",
                       "cue.enter.die"),
            all_dark};
}

} // namespace

Line cue_for(const Game& game) {
    const Match& match = game.match();
    const LiveBoard& board = game.board();
    const Player player = game.player_of(board.shown_side(match));
    const Thrower thrower = board.thrower();
    if (game.awaits_entry())
        return entry_cue(player, match.rules());
    if (game.awaits_throw())
        return match.throws_again() ? Line{by_thrower(thrower, "cue.again.sticks", "cue.again.die")}
                                    : throw_cue(player, thrower);
    if (game.awaits_move()) {
        const auto chosen = match.move_from(board.selection().chosen());
        return chosen ? preview_line(*chosen) : choose_line(match);
    }
    const bool thrown =
        board.playing() ? !board.timeline().is_playing(Beat::Kind::toss) : match.pending() || match.result();
    if (thrown && board.toss() && board.throws().has(board.toss()->value))
        return board.threw();
    if (player == Player::computer && !board.playing() && match.throws_again())
        return {.key = "cue.again.computer.named", .name = game.rival_name()};
    return {.key = by_player(player, "cue.throwing.you", "cue.throwing.computer.named", "cue.throwing.cones",
                             "cue.throwing.spools"),
            .name = game.rival_name()};
}

Line news_for(const Game& game) {
    const Line& news = game.board().narrator().headline();
    const bool stale =
        !game.busy() && game.board().waited() > news_seconds && news.kind != Line::Kind::advice;
    return stale ? Line{} : news;
}

} // namespace senet
