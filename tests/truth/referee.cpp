#include "tests/truth/referee.hpp"

#include "engine/rules/notation.hpp"

#include <algorithm>

namespace senet::test {

Referee::Referee(const Position& position, const RuleSet& rules)
    : set_(rules.name), any_time_(rules.bear_off == BearOff::any_time) {
    const std::string text = to_text(position);
    squares_ += text.substr(0, 10) + text.substr(11, 10) + text.substr(22, 10);
    turn_ = text.at(33);
    yet_to_open_ = text.substr(35);
}

Referee Referee::with_turn(char side) const {
    Referee other = *this;
    other.turn_ = side;
    return other;
}

std::vector<int> Referee::pieces(char side) const {
    std::vector<int> found;
    for (int square = 1; square <= 30; ++square)
        if (at(square) == side)
            found.push_back(square);
    return found;
}

int Referee::run_at(int square) const {
    if (at(square) == '.')
        return 0;
    int length = 1;
    for (const int way : {-1, 1})
        for (int next = square + way; at(next) == at(square); next += way)
            ++length;
    return length;
}

bool Referee::is_safe_square(int square) const {
    return is("jequier") ? square == 26 || (square >= 28 && square <= 30) : is("museum") && square == 29;
}

bool Referee::all_on_last_row(char side) const {
    return squares_.find(side) >= 21;
}

int Referee::exit_throw(int square) const {
    const bool exit = (square >= 28 && square <= 30) || (square == 26 && is("kendall"));
    return exit && !is("jequier") ? 31 - square : 0;
}

int Referee::opener() const {
    if (is("kendall") || yet_to_open_.find(turn_) == std::string::npos)
        return 0;
    return turn_ == 'C' ? 10 : 9;
}

Obstacles Referee::obstacles(int from, int step) const {
    const int landing = from + step;
    Obstacles found{.target = landing == 26 && is("museum") ? 30 : landing};
    found.below_1 = landing < 1;
    found.passes_26 = is("kendall") && from < 26 && landing > 26;
    const bool may_only_leave = is("kendall") && from >= 28;
    found.wrong_throw = !is("jequier") && (landing > 30 || may_only_leave) && step != exit_throw(from);
    found.not_last_row = landing > 30 && waits_for_last_row() && !all_on_last_row(turn_);
    for (int square = std::min(from, landing) + 1; square < std::max(from, landing); ++square)
        found.barrier = found.barrier || (at(square) == rival() && run_at(square) >= 3);
    found.own_piece = at(found.target) == turn_;
    if (at(found.target) == rival()) {
        found.pair = run_at(found.target) >= 2;
        found.safe_square = is_safe_square(found.target);
        found.not_empty = step < 0 && is("jequier");
    }
    return found;
}

bool Referee::can_advance(int value) const {
    return std::ranges::any_of(pieces(turn_), [&](int from) { return !obstacles(from, value).any(); });
}

int Referee::lowest_empty() const {
    return static_cast<int>(squares_.find('.', 1));
}

Play Referee::make(int from, int step) const {
    const int landing = std::min(from + step, 31);
    Play made{from, landing, std::min(obstacles(from, step).target, 31), 0, *this};
    if (made.sinks())
        made.rest = is("jequier") ? lowest_empty() : static_cast<int>(squares_.rfind('.', 15));
    Referee& after = made.after;
    after.squares_.at(from) = '.';
    if (at(made.rest) == rival()) {
        made.captured_to = is("jequier") ? after.lowest_empty() : from;
        after.squares_.at(made.captured_to) = rival();
    }
    if (!made.leaves())
        after.squares_.at(made.rest) = turn_;
    std::erase(after.yet_to_open_, turn_);
    if (std::abs(step) == 2 || std::abs(step) == 3)
        after.turn_ = rival();
    return made;
}

std::vector<Play> Referee::plays(int value) const {
    const int step = is("museum") || can_advance(value) ? value : -value;
    std::vector<Play> found;
    for (const int from : pieces(turn_))
        if (!obstacles(from, step).any()) {
            if (from == opener())
                return {make(from, step)};
            found.push_back(make(from, step));
        }
    return found;
}

std::optional<Play> Referee::play(int from, int value) const {
    for (const Play& each : plays(value))
        if (each.from == from)
            return each;
    return std::nullopt;
}

} // namespace senet::test
