#include "engine/play/match.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace senet {

int sum_of_squares(const Position& position, Side side) {
    int sum = 0;
    for (const Square square : listed(position.of(side)))
        sum += square;
    return sum;
}

Result adjudicate(const Position& position) {
    const auto leader = [](int cones_lead) { return cones_lead > 0 ? Side::cones : Side::spools; };
    if (const int lead = count(position.of(Side::spools)) - count(position.of(Side::cones)); lead != 0)
        return {leader(lead), Result::Cause::more_off};
    if (const int lead = sum_of_squares(position, Side::cones) - sum_of_squares(position, Side::spools);
        lead != 0)
        return {leader(lead), Result::Cause::further};
    return {std::nullopt, Result::Cause::level};
}

Match::Match(const Position& start, const RuleSet& rules, int pieces)
    : position_(start), rules_(rules),
      pieces_(std::max({pieces, count(start.of(Side::cones)), count(start.of(Side::spools))})) {
    if (const auto winner = start.winner())
        result_ = Result{winner, Result::Cause::all_off};
}

Squares Match::movable() const {
    return pending_ ? senet::movable(position_, *pending_, rules_) : 0;
}

std::vector<Move> Match::moves() const {
    return pending_ ? legal_moves(position_, *pending_, rules_) : std::vector<Move>{};
}

std::optional<Move> Match::move_from(Square from) const {
    if (!pending_ || from < first_square || from > last_square || !holds(movable(), from))
        return std::nullopt;
    return move_of(position_, from, *pending_, rules_);
}

bool Match::is_bound_to_open() const {
    return (movable() & opener(position_, rules_)) != 0;
}

int Match::partner_up(Side side) const {
    const auto ends_a_turn = [side](const Move& move) {
        return move.side == side && move.after.turn != side;
    };
    return static_cast<int>(std::count_if(record_.begin(), record_.end(), ends_a_turn) % 2);
}

Events Match::take_throw(Throw value) {
    if (pending_ || result_ || !rules_.throws.has(value))
        throw std::logic_error("the match cannot take a throw of " + std::to_string(value) + " now");
    pending_ = value;
    return movable() == 0 ? commit(no_move) : Events{};
}

std::optional<Refusal> Match::refusal(Square from) const {
    if (!pending_ || from < first_square || from > last_square)
        throw std::logic_error("a move needs a pending throw and a square from 1 to 30");
    return senet::refusal(position_, from, *pending_, rules_);
}

Events Match::play(Square from) {
    if (refusal(from))
        throw std::logic_error("the move from square " + std::to_string(from) + " is not legal");
    return commit(from);
}

Events Match::commit(Square from) {
    const Move& move = record_.emplace_back(move_of(position_, from, pending_.value(), rules_));
    position_ = move.after;
    pending_.reset();
    if (const auto winner = position_.winner())
        result_ = Result{winner, Result::Cause::all_off};
    else if (time_called_ && position_.turn != move.side)
        result_ = adjudicate(position_);
    return move.events;
}

void Match::undo_to(std::size_t index) {
    const Move move = record_.at(index);
    if (move.is_lost_turn())
        throw std::logic_error("a lost turn has no move to take back");
    if (index < first_undoable_)
        throw std::logic_error("time is up, so only a move of the last turn can be taken back");
    record_.resize(index);
    position_ = move.before;
    pending_ = move.value;
    result_.reset();
}

void Match::call_time() {
    if (std::exchange(time_called_, true))
        return;
    first_undoable_ = record_.size();
    while (first_undoable_ > 0 && record_[first_undoable_ - 1].side == position_.turn)
        --first_undoable_;
}

std::string record_as_text(const Match& match) {
    std::string text;
    for (const Move& move : match.record())
        text += (text.empty() ? "" : " ") + std::to_string(move.value) + ":" +
                (move.is_lost_turn() ? "pass" : std::to_string(move.from));
    return text;
}

} // namespace senet
