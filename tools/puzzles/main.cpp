// Searches the solved game for the shipped puzzles, and writes their files: five rounds of one puzzle
// in each theme, every round harder than the last.
#include "engine/ai/puzzle.hpp"
#include "engine/play/random.hpp"
#include "engine/rules/notation.hpp"
#include "kiosk/exhibit/content/names.hpp"

#include <algorithm>
#include <fstream>
#include <iostream>
#include <set>

namespace {

using namespace senet;

constexpr std::size_t themes = puzzle_theme_names.all.size();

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

/// Each round takes the themes in another order, so that a puzzle's place does not give its answer.
constexpr std::array<std::array<std::size_t, themes>, rounds.size()> theme_orders{
    {{0, 1, 2, 3, 4, 5}, {2, 4, 0, 5, 3, 1}, {3, 5, 2, 1, 0, 4}, {1, 3, 4, 0, 2, 5}, {4, 2, 5, 3, 1, 0}}};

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

/// Whether what is played out after the wrong move is the theme's own lesson.
bool shows_why(PuzzleTheme theme, const Move& answer, const Move& wrong) {
    if (theme == PuzzleTheme::water)
        return true;
    const auto threat = threat_after(wrong, answer, puzzle_rules);
    // Passing the gate is seldom a matter of the rival's next throw.
    if (!threat)
        return theme == PuzzleTheme::gate;
    const bool captures = threat->kind == Threat::Kind::captures;
    switch (theme) {
    case PuzzleTheme::capture:
        return threat->reply.from == answer.rest;
    case PuzzleTheme::pair:
        return captures;
    case PuzzleTheme::barrier:
        return threat->kind == Threat::Kind::passes_barrier;
    default:
        // The cone that could have leapt or left is caught, or a spool leaps in its place.
        return (captures && threat->reply.rest == answer.from) ||
               (theme == PuzzleTheme::happiness && threat->kind == Threat::Kind::leaps);
    }
}

bool suits(const Puzzle& puzzle, const Round& round, const PuzzleProof& proof) {
    if (proof.chance < 0.25 || proof.chance > 0.95 || proof.margin < round.least_margin ||
        proof.margin > round.most_margin)
        return false;
    const std::vector<Move> moves = legal_moves(puzzle.position, puzzle.value, puzzle_rules);
    const Move answer = move_of(puzzle.position, proof.best, puzzle.value, puzzle_rules);
    const bool water = puzzle.theme == PuzzleTheme::water;
    // In the other themes, too few positions have the round's number of choices.
    const bool any_number = puzzle.theme != PuzzleTheme::capture && puzzle.theme != PuzzleTheme::pair;
    if (!any_number && std::ssize(moves) != round.choices)
        return false;
    bool decoy = false;
    for (const Move& other : moves)
        if (other.from != answer.from) {
            if (theme_against(answer, other) != puzzle.theme || !shows_why(puzzle.theme, answer, other))
                return false;
            decoy = decoy || looks_good(other);
        }
    // An answer that also captures, leaps or leaves would be right for that reason as much as for its theme.
    const auto does_only = [&](PuzzleTheme theme, Event::Kind event) {
        return puzzle.theme == theme || !answer.has(event);
    };
    return (decoy || !round.decoy || water) && does_only(PuzzleTheme::capture, Event::Kind::captured) &&
           does_only(PuzzleTheme::happiness, Event::Kind::advanced) &&
           does_only(PuzzleTheme::gate, Event::Kind::borne_off);
}

std::optional<Puzzle> find(PuzzleTheme theme, const Round& round, std::set<std::string>& taken,
                           const ai::Advisor& advisor, Random& random) {
    constexpr int most_tries = 300'000;
    for (int tried = 0; tried < most_tries; ++tried) {
        const bool together = theme == PuzzleTheme::pair || theme == PuzzleTheme::barrier;
        const int cones = theme == PuzzleTheme::barrier || round.spools == 3 ? 3 : 2;
        Puzzle puzzle{.theme = theme,
                      .position = any_position(cones, together ? 3 : round.spools, random),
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

/// In some themes no move is worth the round's margin, so it narrows until one is. Failing that, any
/// position of the theme will do.
std::optional<Puzzle> find_widest(PuzzleTheme theme, Round round, std::set<std::string>& taken,
                                  const ai::Advisor& advisor, Random& random) {
    for (; round.least_margin > least_puzzle_margin; round.least_margin -= 0.018)
        if (auto puzzle = find(theme, round, taken, advisor, random))
            return puzzle;
    constexpr int searches = 10;
    std::optional<Puzzle> puzzle;
    for (int search = 0; search < searches && !puzzle; ++search)
        puzzle = find(theme, {3, 2, least_puzzle_margin + 0.002, 1, false}, taken, advisor, random);
    return puzzle;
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
        for (const std::size_t theme : theme_orders.at(round)) {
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
