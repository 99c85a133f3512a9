#include "engine/ai/habits.hpp"

#include "engine/ai/search.hpp"

namespace senet::ai {
namespace {

// The apprentice gives each move a whim from 0 to 1, and adds these. They are tuned so that random
// moves beat it about half the time; docs/opponent.md has the figures.
constexpr double joy_of_bearing_off = 2;
constexpr double joy_of_capturing = 0.25;
constexpr double lure_of_the_last_houses = 0.7;
/// With so few pieces left it thinks only of getting home, and forgets that one house is water.
constexpr int pieces_in_a_hurry = 2;

/// Enough to see every reply to every move, and no further.
constexpr int scribe_budget = 120;
/// The most by which the scribe overrates a move's winning chance, by its pieces on the board. The
/// fewer there are, the fewer and plainer the choices, so it must be vaguer to stay below the pharaoh.
constexpr std::array<double, most_pieces + 1> scribe_blur{0, 0, 0.3, 0.09, 0.06, 0.05};

double appeal(const Position& position, Square from, Throw value, const RuleSet& rules) {
    const Square landing = landing_of(position, from, value, rules);
    if (landing == off_board)
        return joy_of_bearing_off;
    if (count(position.of(position.turn)) <= pieces_in_a_hurry)
        return landing >= house_of_water ? lure_of_the_last_houses : 0;
    return position.at(rest_of(position, landing, rules)) ? joy_of_capturing : 0;
}

/// The move that looks best once each rating has been raised by up to `blur`, or no_move.
Square blurred_best(const std::vector<Advice>& moves, double blur, Random& random) {
    Advice best{no_move, -1};
    for (const auto& [from, rating] : moves)
        if (const double seen = rating + blur * random.fraction(); seen > best.chance)
            best = {from, seen};
    return best.from;
}

} // namespace

Square apprentice_move(const Position& position, Throw value, const RuleSet& rules, Random& random) {
    std::vector<Advice> moves;
    for (const Square from : listed(movable(position, value, rules)))
        moves.push_back({from, appeal(position, from, value, rules)});
    return blurred_best(moves, 1, random);
}

Square scribe_move(const Position& position, Throw value, const RuleSet& rules, Random& random) {
    const double blur = scribe_blur.at(count(position.of(position.turn)));
    return blurred_best(rate_moves(position, value, rules, nullptr, scribe_budget), blur, random);
}

} // namespace senet::ai
