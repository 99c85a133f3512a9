// Searches the solved game for the shipped puzzles, and writes their files: five rounds of one puzzle
// in each theme, every round harder than the last.
#include "engine/ai/puzzle.hpp"
#include "engine/ai/reasons.hpp"
#include "engine/play/random.hpp"
#include "engine/rules/notation.hpp"
#include "kiosk/exhibit/content/names.hpp"

#include <algorithm>
#include <fstream>
#include <iostream>
#include <set>

namespace {

using namespace senet;
using ai::Reason;

/// What each theme's answer must do, and every other move must not. In the order of PuzzleTheme.
constexpr std::array theme_reasons{Reason::avoids_water, Reason::happiness,     Reason::captures,
                                   Reason::makes_pair,   Reason::makes_barrier, Reason::bears_off};

struct Round {
    int spools;
    int choices;
    /// A wide margin goes with a reason that is easy to see.
    double least_margin;
    double most_margin;
    /// Another move looks good at first sight.
    bool decoy;
};

constexpr std::array<Round, 5> rounds{{{2, 2, 0.14, 1, false},
                                       {2, 2, 0.10, 0.2, false},
                                       {3, 3, 0.09, 1, false},
                                       {3, 2, 0.07, 0.2, true},
                                       {3, 3, 0.06, 0.14, true}}};

Position any_position(int cones, int spools, Random& random) {
    constexpr Square furthest_back = 11;
    Position position;
    for (const auto& [side, pieces] : {std::pair{Side::cones, cones}, std::pair{Side::spools, spools}})
        while (count(position.of(side)) < pieces)
            if (const Square square = furthest_back + random.below(last_square - furthest_back + 1);
                holds(resting_squares(puzzle_rules), square) && !position.at(square))
                position.pieces[index_of(side)] |= only(square);
    return position;
}

bool looks_good(const Move& move) {
    using Kind = Event::Kind;
    return move.has(Kind::captured) || move.has(Kind::advanced) || move.has(Kind::made_pair) ||
           move.has(Kind::borne_off) || throw_to_leave(move.rest, puzzle_rules) != 0;
}

bool suits(const Puzzle& puzzle, const Round& round, const PuzzleProof& proof) {
    const std::vector<Move> moves = legal_moves(puzzle.position, puzzle.value, puzzle_rules);
    const Reason wanted = theme_reasons.at(static_cast<std::size_t>(puzzle.theme));
    int explained = 0;
    bool decoy = false;
    for (const Move& other : moves)
        if (other.from != proof.best) {
            const Reason reason =
                ai::reason_against(puzzle.position, puzzle.value, puzzle_rules, proof.best, other.from);
            if (reason == Reason::best_chance)
                return false;
            explained += reason == wanted ? 1 : 0;
            decoy = decoy || looks_good(other);
        }
    // Only one cone at a time can be headed for the water, or be the one that a barrier lacks.
    const bool water = puzzle.theme == PuzzleTheme::water;
    const bool enough_choices = std::ssize(moves) == round.choices || puzzle.theme == PuzzleTheme::gate ||
                                puzzle.theme == PuzzleTheme::happiness;
    const bool close_game = proof.chance > 0.25 && proof.chance < 0.95;
    return enough_choices && close_game && explained >= (water ? 1 : std::ssize(moves) - 1) &&
           reason_for_answer(puzzle.position, puzzle.value, proof.best, puzzle_rules) == wanted &&
           proof.margin >= round.least_margin && proof.margin <= round.most_margin &&
           (decoy || !round.decoy || (water && round.choices == 2));
}

std::optional<Puzzle> find(PuzzleTheme theme, const Round& round, std::set<std::string>& taken,
                           const ai::Advisor& advisor, Random& random) {
    constexpr int most_tries = 1'000'000;
    for (int tried = 0; tried < most_tries; ++tried) {
        const int cones = theme == PuzzleTheme::barrier || round.spools == 3 ? 3 : 2;
        Puzzle puzzle{.theme = theme,
                      .position = any_position(cones, theme == PuzzleTheme::pair ? 3 : round.spools, random),
                      .value =
                          puzzle_rules.throws.values.at(random.below(puzzle_rules.throws.values.size()))};
        const auto proof = prove(puzzle.position, puzzle.value, advisor);
        if (!proof || !suits(puzzle, round, *proof))
            continue;
        puzzle.answer = proof->best;
        // No two have the same cones and throw.
        if (taken.insert(std::to_string(puzzle.position.of(Side::cones)) + ":" + std::to_string(puzzle.value))
                .second)
            return puzzle;
    }
    return std::nullopt;
}

/// In some themes no move is worth the round's margin, so it narrows until one is.
std::optional<Puzzle> find_widest(PuzzleTheme theme, Round round, std::set<std::string>& taken,
                                  const ai::Advisor& advisor, Random& random) {
    for (; round.least_margin > least_puzzle_margin; round.least_margin -= 0.009)
        if (auto puzzle = find(theme, round, taken, advisor, random))
            return puzzle;
    return std::nullopt;
}

} // namespace

int main(int count, char** arguments) {
    if (count != 3) {
        std::cerr << "usage: senet_puzzles TABLE_FILE FOLDER\n";
        return 2;
    }
    const ai::Advisor advisor(arguments[1]);
    Random random(1);
    std::set<std::string> taken;
    int order = 0;
    for (std::size_t round = 0; round < rounds.size(); ++round)
        for (std::size_t theme = 0; theme < theme_reasons.size(); ++theme) {
            const std::string name(puzzle_theme_names.all.at(theme));
            const std::string id = name + "-" + std::to_string(round + 1);
            const auto puzzle =
                find_widest(static_cast<PuzzleTheme>(theme), rounds.at(round), taken, advisor, random);
            if (!puzzle) {
                std::cerr << "no position suits " << id << ". " << advisor.table_problem() << '\n';
                return 1;
            }
            std::ofstream(std::filesystem::path(arguments[2]) / (id + ".xml"))
                << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<puzzle version=\"1\" id=\"" << id
                << "\" order=\"" << (order += 10) << "\" theme=\"" << name << "\"\n        position=\""
                << to_text(puzzle->position) << "\" throw=\"" << puzzle->value << "\" answer=\""
                << puzzle->answer << "\"/>\n";
            std::cout << id << ' ' << to_text(puzzle->position) << ' ' << puzzle->value << " from "
                      << puzzle->answer << " by "
                      << prove(puzzle->position, puzzle->value, advisor).value_or(PuzzleProof{}).margin
                      << '\n';
        }
}
