// One move, worked out in full, so that whatever shows or tells it needs no arithmetic of its own.
#pragma once

#include "engine/rules/events.hpp"

#include <vector>

namespace senet {

struct Move {
    Side side = Side::cones;
    Throw value = 0;
    /// Where the piece starts, or no_move for a lost turn, which has no path, landing or rest.
    Square from = no_move;
    /// The squares that it steps on, in order. The last is its landing.
    std::vector<Square> path;
    Square landing = 0;
    /// Where it comes to rest once a house has acted. Either may be off_board.
    Square rest = 0;
    /// The pieces that it passes over.
    Squares jumped = 0;
    Events events;
    Position before;
    Position after;

    bool is_lost_turn() const { return from == no_move; }
    bool has(Event::Kind kind) const { return find(events, kind) != nullptr; }
    /// Whether it lands or comes to rest there.
    bool ends_on(Square square) const { return square == landing || square == rest; }
    /// Whether it goes from one row of the board to another.
    bool turns_a_corner() const;
    /// Whether it brings up the last piece that kept its side from bearing off (rule 11).
    bool frees_bearing_off(const RuleSet& rules) const;
};

/// A legal move, or the lost turn if `from` is no_move.
Move move_of(const Position& position, Square from, Throw value, const RuleSet& rules);

/// The move as far as its landing, without what happens there, for a question that must not be given away.
Move steps_of(Move move);

/// In the order of their starting squares. Empty if the turn is lost.
std::vector<Move> legal_moves(const Position& position, Throw value, const RuleSet& rules);

/// The one throw that bears a piece off from that square, or 0 if there is no such throw.
constexpr Throw throw_to_leave(Square square, const RuleSet& rules) {
    return holds(rules.houses.exits, square) ? off_board - square : 0;
}

/// From 0, along the path.
constexpr int row_of(Square square) {
    return (square - first_square) / 10;
}

} // namespace senet
