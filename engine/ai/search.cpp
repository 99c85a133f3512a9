#include "engine/ai/search.hpp"

#include "engine/ai/evaluation.hpp"

#include <algorithm>
#include <cmath>

namespace senet::ai {
namespace {

// Depth is counted in half-bits of probability, so likely throws are followed further than rare ones.
constexpr int depth_step = 3;
constexpr int deepest = 60;
/// A move that looks this much worse than the best is not searched: inside the tree, and at its root.
constexpr float inner_margin = 0.006F;
constexpr double root_margin = 0.02;
/// The table does not know rule 3, so a run of extra throws before a side's first is searched this far.
constexpr int opening_depth = 15;
constexpr int opening_memos = 2048;

/// A throw, and the depth that following it costs.
struct Branch {
    Throw value;
    float probability;
    int cost;
};

class Search {
public:
    Search(const RuleSet& rules, const Table* table, int budget)
        : rules_(rules), table_(table != nullptr && table->solves(rules) ? table : nullptr),
          network_(network_for(rules)), budget_(budget) {
        for (const Throw value : rules.throws.values) {
            const double likelihood = rules.probability(value);
            branches_[rules.throws.index_of(value)] = {
                value, static_cast<float>(likelihood),
                static_cast<int>(std::lround(-2 * std::log2(likelihood)))};
        }
    }

    /// Rates `moves`, whose outcomes `outcome_of` gives, ever more deeply until the budget is spent.
    template <class Outcome>
    void deepen(std::vector<Advice>& moves, Side side, const Outcome& outcome_of) {
        const auto by_chance = [](const Advice& a, const Advice& b) {
            return a.chance != b.chance ? a.chance > b.chance : a.from > b.from;
        };
        const auto all = [&](auto&& test) {
            return std::all_of(moves.begin(), moves.end(),
                               [&](const Advice& move) { return test(outcome_of(move.from)); });
        };
        const bool exact = all([this](const Position& next) { return is_exact(next); });
        const bool tabled = all([this](const Position& next) { return next.winner() || in_table(next); });
        if (!exact)
            memory_.resize(std::bit_ceil(static_cast<std::size_t>(tabled ? opening_memos : budget_ / 2 + 1)));

        for (Advice& move : moves)
            move.chance = chance(outcome_of(move.from), side, tabled ? opening_depth : 0);
        std::sort(moves.begin(), moves.end(), by_chance);

        // A round costs about twice the one before, so one that starts later would not finish.
        for (int depth = 1; !tabled && depth <= deepest && visited_ < budget_ / 2; depth += depth_step) {
            std::vector<Advice> deeper = moves;
            for (std::size_t rank = 0; rank < moves.size(); ++rank) {
                const double behind = moves[0].chance - moves[rank].chance;
                deeper[rank].chance = depth == 1 || behind < root_margin
                                          ? chance(outcome_of(moves[rank].from), side, depth)
                                          : std::max(0.0, deeper[0].chance - behind);
            }
            if (visited_ > budget_)
                return;
            moves = std::move(deeper);
            std::sort(moves.begin(), moves.end(), by_chance);
        }
    }

private:
    /// What is known of a position that has been met before. Chances are the thrower's.
    struct Memo {
        std::uint64_t key = 0;
        float glance = 0;
        float searched = 0;
        int depth = 0;
    };

    bool in_table(const Position& position) const { return table_ != nullptr && Table::covers(position); }

    static bool opening_may_bind(const Position& position) {
        return position.opening[0] || position.opening[1];
    }

    bool is_exact(const Position& position) const {
        return position.winner() || (in_table(position) && !opening_may_bind(position));
    }

    float chance(const Position& position, Side side, int depth) {
        if (const auto winner = position.winner())
            return *winner == side ? 1 : 0;
        const float throwers = throwers_chance(position, depth);
        return position.turn == side ? throwers : 1 - throwers;
    }

    [[gnu::noinline]] float throwers_chance(const Position& position, int depth) {
        ++visited_;
        const Squares own = position.of(position.turn);
        const Squares rival = position.of(rival_of(position.turn));
        const bool tabled = in_table(position);
        const bool must_open = position.must_open(position.turn);
        if (tabled && !must_open && (depth <= 0 || !opening_may_bind(position)))
            return table_->chance(own, rival);
        // One throw settles the thrower's own part in rule 3, so that throw is always searched.
        if (must_open)
            depth = std::max(depth, 1);

        // Bits 0 and 31 of a set of squares are free. Colour matters only while rule 3 may bind.
        std::uint64_t key = std::uint64_t{own} << 32 | rival;
        if (opening_may_bind(position))
            key |= std::uint64_t{position.opening[0]} | std::uint64_t{position.opening[1]} << 31 |
                   std::uint64_t{index_of(position.turn)} << 32;
        Memo& memo = memory_[(key * 0x9E3779B97F4A7C15ULL >> 40) & (memory_.size() - 1)];
        if (memo.key != key)
            memo = {key, tabled ? table_->chance(own, rival) : evaluate(network_, own, rival)};
        if (depth <= 0 || (visited_ > budget_ && !tabled))
            return memo.glance;
        if (memo.depth >= depth)
            return memo.searched;

        const float glance = memo.glance;
        float average = 0;
        for (const Branch& branch : branches_)
            average += branch.probability * after_best_move(position, branch.value, depth - branch.cost);
        memo = {key, glance, std::min(average, 1.0F), depth};
        return memo.searched;
    }

    [[gnu::flatten]] float after_best_move(const Position& position, Throw value, int depth) {
        const Side side = position.turn;
        Squares moves = options(position, value, rules_);
        if ((moves & (moves - 1)) == 0)
            return chance(after(position, lowest(moves), value, rules_), side, depth);

        std::array<float, off_board> glances; // by square; only those of `moves` are set
        float best_glance = 0;
        for (Squares left = moves; left != 0; left &= left - 1) {
            glances[lowest(left)] = chance(after(position, lowest(left), value, rules_), side, 0);
            best_glance = std::max(best_glance, glances[lowest(left)]);
        }
        if (depth <= 0)
            return best_glance;

        float best = 0;
        for (; moves != 0; moves &= moves - 1)
            if (glances[lowest(moves)] >= best_glance - inner_margin)
                best = std::max(best, chance(after(position, lowest(moves), value, rules_), side, depth));
        return best;
    }

    RuleSet rules_;
    std::array<Branch, stick_count + 1> branches_{};
    const Table* table_;
    const Network& network_;
    int budget_;
    int visited_ = 0;
    std::vector<Memo> memory_;
};

} // namespace

std::vector<Advice> rate_moves(const Position& position, Throw value, const RuleSet& rules,
                               const Table* table, int budget) {
    std::vector<Advice> moves;
    for (const Square from : listed(options(position, value, rules)))
        moves.push_back({from, 0});
    Search(rules, table, budget).deepen(moves, position.turn, [&](Square from) {
        return after(position, from, value, rules);
    });
    return moves;
}

double winning_chance(const Position& position, Side side, const RuleSet& rules, const Table* table,
                      int budget) {
    std::vector<Advice> staying{{no_move, 0}};
    Search(rules, table, budget).deepen(staying, side, [&](Square) { return position; });
    return staying.front().chance;
}

} // namespace senet::ai
