// One game: its position, the throw that waits for a move, its record, undo and the result.
#pragma once

#include "engine/rules/move.hpp"
#include "engine/rules/refusals.hpp"

#include <optional>
#include <string>
#include <vector>

namespace senet {

struct Result {
    enum class Cause : std::uint8_t {
        all_off,  ///< rule 17
        more_off, ///< at the time limit, more pieces borne off
        further,  ///< at the time limit, the higher sum of squares
        level,    ///< at the time limit, a draw
    };

    std::optional<Side> winner;
    Cause cause;

    bool operator==(const Result&) const = default;
};

/// Who is ahead when time runs out (rule 18).
Result adjudicate(const Position& position);

/// The sum of the squares that a side stands on.
int sum_of_squares(const Position& position, Side side);

class Match {
public:
    /// `pieces` is the number that each side owns; those not on the board count as borne off. It is
    /// raised to what `start` shows.
    Match(const Position& start, const RuleSet& rules, int pieces = 0);

    const Position& start() const { return record_.empty() ? position_ : record_.front().before; }
    const Position& position() const { return position_; }
    const RuleSet& rules() const { return rules_; }
    /// Every throw so far and what was done with it, lost turns included.
    const std::vector<Move>& record() const { return record_; }
    const std::optional<Result>& result() const { return result_; }
    /// The throw that waits for its move.
    std::optional<Throw> pending() const { return pending_; }

    int pieces() const { return pieces_; }
    int borne_off(Side side) const { return pieces_ - count(position_.of(side)); }
    /// The pieces that can play the pending throw.
    Squares movable() const;
    /// Their moves.
    std::vector<Move> moves() const;
    /// That piece's move, if it can play the pending throw.
    std::optional<Move> move_from(Square from) const;
    /// Whether the first-move rule is what leaves the pending throw one piece to move (rule 3).
    bool is_bound_to_open() const;
    /// Whether the side to throw has earned this throw with its last.
    bool throws_again() const { return !record_.empty() && record_.back().side == position_.turn; }
    /// Which partner, 0 or 1, has the side's present or next turn (rule 1).
    int partner_up(Side side) const;

    /// Takes a throw. If no piece can move, the turn is lost at once and the events say so.
    /// Throws std::logic_error if a throw is pending, the match is over or the value is no throw.
    Events take_throw(Throw value);

    /// Why the pending throw cannot move that piece. Throws std::logic_error if none is pending.
    std::optional<Refusal> refusal(Square from) const;

    /// Plays the pending throw. Throws std::logic_error if the move is refused.
    Events play(Square from);

    /// Goes back to just before move `index` of the record, with its throw pending again. Throws
    /// std::logic_error for a lost turn, or a move before first_undoable().
    void undo_to(std::size_t index);
    /// The earliest index that may be gone back to: once time is called, undo stays within the last turn.
    std::size_t first_undoable() const { return first_undoable_; }

    /// The time limit has come: the side to throw finishes its turn, and the match ends (rule 18).
    void call_time();
    bool time_called() const { return time_called_; }

private:
    Events commit(Square from);

    Position position_;
    RuleSet rules_;
    int pieces_;
    std::vector<Move> record_;
    std::optional<Throw> pending_;
    std::optional<Result> result_;
    bool time_called_ = false;
    std::size_t first_undoable_ = 0;
};

/// The record as `THROW:FROM` words, such as `2:10 3:pass`.
std::string record_as_text(const Match& match);

} // namespace senet
