// One throw of the record as the referee sees it, and the ways to make a claim about it.
#pragma once

#include "tests/truth/claims.hpp"
#include "tests/truth/referee.hpp"

#include <algorithm>

namespace senet::test {

using Numbers = std::vector<int>;

struct Turn {
    Referee board;
    int value;
    /// What was done with it. Nothing if the turn was lost, or the move is yet to come.
    std::optional<Play> played;

    char side() const { return board.turn(); }
    bool is_lost() const { return board.plays(value).empty(); }
    /// Forwards, or backwards if that is what the side must do.
    int step() const { return board.can_advance(value) || is_lost() ? value : -value; }
};

inline Referee board_now(const Moment& now) {
    return {now.match.position(), now.match.rules()};
}

inline Turn turn_of(const Move& move, const Moment& now) {
    const Referee board(move.before, now.match.rules());
    return {board, move.value, board.play(move.from, move.value)};
}

inline std::optional<Turn> pending_turn(const Moment& now) {
    const auto value = now.match.pending();
    return value ? std::optional(Turn{board_now(now), *value, std::nullopt}) : std::nullopt;
}

inline std::optional<Turn> last_turn(const Moment& now) {
    const auto& record = now.match.record();
    return record.empty() ? std::nullopt : std::optional(turn_of(record.back(), now));
}

inline bool against_computer(const Moment& now) {
    return now.plan.opponent == Opponent::computer;
}

/// Whether the key's ending names that side properly. Against the computer the visitor is only ever "you".
inline bool names_side(const Said& said, char side, const Moment& now) {
    const std::string& key = said.key;
    if (key.ends_with(".you") || key.find(".you.") != std::string::npos)
        return side == 'C' && against_computer(now);
    if (key.find("computer") != std::string::npos)
        return side == 'S' && against_computer(now);
    if (key.find(".cones") != std::string::npos)
        return side == 'C' && !against_computer(now);
    return side == 'S' && key.find(".spools") != std::string::npos;
}

/// Whether a key that is about one piece, and ends in its kind, is about that side's.
inline bool names_piece(const Said& said, char side) {
    return said.key.find(side == 'C' ? ".cone" : ".spool") != std::string::npos;
}

using TurnTest = std::function<bool(const Said&, const Turn&)>;
using PlayTest = std::function<bool(const Said&, const Turn&, const Play&)>;

/// About the move that was made last.
inline Claim of_last_play(PlayTest test) {
    return [test = std::move(test)](const Said& said, const Moment& now) {
        const auto turn = last_turn(now);
        return turn && turn->played && test(said, *turn, *turn->played);
    };
}

/// About the throw that waits for its move.
inline Claim of_pending(TurnTest test) {
    return [test = std::move(test)](const Said& said, const Moment& now) {
        const auto turn = pending_turn(now);
        return turn && test(said, *turn);
    };
}

/// Gives `stem` the same claim with each of the endings.
inline void add_claims(ClaimsByKey& claims, const std::string& stem, const std::vector<std::string>& endings,
                       const Claim& claim) {
    for (const std::string& ending : endings)
        claims[stem + ending] = claim;
}

inline const std::vector<std::string> each_player{".you", ".computer.named", ".cones", ".spools"};
inline const std::vector<std::string> each_side{".cones", ".spools"};

} // namespace senet::test
