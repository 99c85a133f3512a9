#include "engine/ai/advisor.hpp"

#include "engine/ai/evaluation.hpp"
#include "engine/ai/habits.hpp"
#include "engine/ai/reasons.hpp"
#include "engine/ai/search.hpp"

namespace senet::ai {
namespace {

/// For the balance, the story's chart and the chance that the weaker levels report.
constexpr int glance_budget = 600;

} // namespace

Advisor::Advisor() {
    // Unpacks the weights now, so that the first decision is as quick as the rest.
    network_for(museum_rules);
}

Advisor::Advisor(const std::filesystem::path& table_file) : Advisor() {
    try {
        table_ = std::make_shared<Table>(Table::load(table_file));
        table_problem_.clear();
    } catch (const TableError& error) {
        table_problem_ = error.what();
    }
}

Advice Advisor::choose(const Position& position, Throw value, const RuleSet& rules, Level level,
                       std::uint64_t seed) const {
    if (const auto winner = position.winner())
        return {no_move, *winner == position.turn ? 1.0 : 0.0};
    if (level == Level::pharaoh) {
        // A forced move needs only its chance, which a short search gives nearly as well.
        const int budget = count(movable(position, value, rules)) > 1 ? full_budget : short_budget;
        return rate_moves(position, value, rules, table_.get(), budget).front();
    }
    Random random(seed);
    const Square from = level == Level::apprentice ? apprentice_move(position, value, rules, random)
                                                   : scribe_move(position, value, rules, random);
    return {from, winning_chance(after(position, from, value, rules), position.turn, rules, table_.get(),
                                 glance_budget)};
}

Hint Advisor::hint(const Position& position, Throw value, const RuleSet& rules) const {
    if (position.winner())
        return {};
    const int budget = count(movable(position, value, rules)) > 1 ? full_budget : 0;
    const auto moves = rate_moves(position, value, rules, table_.get(), budget);
    return {moves.front().from, reason_for(position, value, rules, moves)};
}

std::vector<Advice> Advisor::rate(const Position& position, Throw value, const RuleSet& rules) const {
    return rate_moves(position, value, rules, table_.get(), full_budget);
}

bool Advisor::solves(const Position& position, const RuleSet& rules) const {
    return table_ && table_->solves(rules) && Table::covers(position);
}

double Advisor::cones_chance(const Position& position, const RuleSet& rules) const {
    return winning_chance(position, Side::cones, rules, table_.get(), glance_budget);
}

} // namespace senet::ai
