#include "engine/ai/advisor.hpp"

#include "engine/ai/evaluation.hpp"
#include "engine/ai/habits.hpp"
#include "engine/ai/reasons.hpp"
#include "engine/ai/review.hpp"
#include "engine/ai/search.hpp"

#include <algorithm>
#include <cmath>

namespace senet::ai {
namespace {

/// For the balance, the story's chart and the chance that the weaker levels report.
constexpr int glance_budget = 600;
/// For judging each choice of a finished game.
constexpr int review_budget = 5'000;

/// A chance of the cones as a chance of `side`, or the other way round.
double seen_by(Side side, double chance) {
    return side == Side::cones ? chance : 1 - chance;
}

/// The ply that helped most the side that won or, without a winner, the side that is ahead.
std::optional<std::size_t> turning_point(const Match& match, const std::vector<double>& chances) {
    const Side leader = chances.back() >= 0.5 ? Side::cones : Side::spools;
    const auto& result = match.result();
    const Side victor = result ? result->winner.value_or(leader) : leader;
    const auto gain = [&](std::size_t ply) {
        return seen_by(victor, chances[ply + 1]) - seen_by(victor, chances[ply]);
    };
    std::optional<std::size_t> greatest;
    for (std::size_t ply = 0; ply + 1 < chances.size(); ++ply)
        if (!greatest || gain(ply) > gain(*greatest))
            greatest = ply;
    return greatest;
}

} // namespace

struct Advisor::Knowledge {
    /// Unpacks the weights now, so that the first decision is as quick as the rest.
    Knowledge() { network_for({}); }

    std::unique_ptr<const Table> table;
    std::string table_problem = "no solved table was given";
};

Advisor::Advisor() : knowledge_(std::make_shared<Knowledge>()) {}

Advisor::Advisor(const std::filesystem::path& table_file) {
    const auto knowledge = std::make_shared<Knowledge>();
    try {
        knowledge->table = std::make_unique<Table>(Table::load(table_file));
        knowledge->table_problem.clear();
    } catch (const TableError& error) {
        knowledge->table_problem = error.what();
    }
    knowledge_ = knowledge;
}

std::string Advisor::table_problem() const {
    return knowledge_->table_problem;
}

Advice Advisor::choose(const Position& position, Throw value, const RuleSet& rules, Level level,
                       std::uint64_t seed) const {
    const Table* table = knowledge_->table.get();
    if (const auto winner = position.winner())
        return {no_move, *winner == position.turn ? 1.0 : 0.0};
    if (level == Level::pharaoh) {
        // A forced move needs only its chance, which a short search gives nearly as well.
        const int budget = count(movable(position, value, rules)) > 1 ? full_budget : review_budget;
        const RatedMove best = rate_moves(position, value, rules, table, budget).front();
        return {best.from, best.chance};
    }
    Random random(seed);
    const Square from = level == Level::apprentice ? apprentice_move(position, value, rules, random)
                                                   : scribe_move(position, value, rules, random);
    return {from, winning_chance(after(position, from, value), position.turn, rules, table, glance_budget)};
}

Hint Advisor::hint(const Position& position, Throw value, const RuleSet& rules) const {
    if (position.winner())
        return {};
    const int budget = count(movable(position, value, rules)) > 1 ? full_budget : 0;
    const auto moves = rate_moves(position, value, rules, knowledge_->table.get(), budget);
    return {moves.front().from, reason_for(position, value, rules, moves)};
}

std::vector<Advice> Advisor::rate(const Position& position, Throw value, const RuleSet& rules) const {
    std::vector<Advice> rated;
    for (const RatedMove& move : rate_moves(position, value, rules, knowledge_->table.get(), full_budget))
        rated.push_back({move.from, move.chance});
    return rated;
}

bool Advisor::solves(const Position& position, const RuleSet& rules) const {
    return knowledge_->table && knowledge_->table->solves(rules) && Table::covers(position);
}

double Advisor::cones_chance(const Position& position, const RuleSet& rules) const {
    return winning_chance(position, Side::cones, rules, knowledge_->table.get(), glance_budget);
}

Story Advisor::review(const Match& match) const {
    const RuleSet& rules = match.rules();
    Story story;
    story.chances.push_back(cones_chance(match.start(), rules));
    double moved_by_throws = 0;
    for (const auto& [before, value, from] : match.record()) {
        const Side side = before.turn;
        const double was = seen_by(side, story.chances.back());
        story.chances.push_back(cones_chance(after(before, from, value), rules));

        double given_up = 0;
        if (count(movable(before, value, rules)) > 1) {
            const auto moves = rate_moves(before, value, rules, knowledge_->table.get(), review_budget);
            given_up = moves.front().chance - chance_after(moves, from);
            const std::size_t at = index_of(side);
            ++story.choices[at];
            story.good_choices[at] += given_up < good_enough ? 1 : 0;
            if (given_up >= story.costliest[at].value_or(Slip{.cost = good_enough}).cost)
                story.costliest[at] = {
                    story.chances.size() - 2,
                    {moves.front().from, reason_against(before, value, rules, moves.front().from, from)},
                    given_up};
        }
        // The chance after the best move, less the average over all throws. Taking both from the
        // chart makes luck and choices add up to the chart exactly, even where chances are estimates.
        const double luck = seen_by(side, story.chances.back()) + given_up - was;

        story.luck[index_of(side)] += luck;
        story.given_up[index_of(side)] += given_up;
        moved_by_throws += std::abs(luck);
        ++story.throws[index_of(side)]
                      [std::find(all_throws.begin(), all_throws.end(), value) - all_throws.begin()];
    }
    if (const double moved = moved_by_throws + story.given_up[0] + story.given_up[1]; moved > 0)
        story.luck_share = moved_by_throws / moved;
    story.turning_point = turning_point(match, story.chances);
    story.big_moment = big_moment(match, story);
    story.decider = decider_of(match, story);
    return story;
}

} // namespace senet::ai
