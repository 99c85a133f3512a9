#include "tools/opponent/measures.hpp"

#include "engine/ai/habits.hpp"
#include "engine/ai/search.hpp"
#include "engine/play/playout.hpp"
#include "engine/play/toss.hpp"
#include "tools/opponent/starts.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>
#include <fstream>
#include <sstream>

namespace senet::opponent {
namespace {

GradedCase parse_graded(const std::string& line, const RuleSet& rules) {
    const auto tab = line.find('\t');
    if (tab == std::string::npos)
        throw NotationError("expected a tab between the throw and the moves' chances");
    GradedCase graded{parse_situation(line.substr(0, tab), rules), {}};
    std::istringstream moves(line.substr(tab));
    for (char separator = ';'; separator == ';'; moves >> separator) {
        int from = 0;
        double chance = 0;
        if (!(moves >> from >> separator >> chance) || separator != '=')
            throw NotationError("expected moves as FROM=CHANCE, joined by \";\"");
        graded.chances[from] = chance;
    }
    const auto& [position, value] = graded.situation;
    const auto legal = listed(movable(position, value, rules));
    if (!std::equal(legal.begin(), legal.end(), graded.chances.begin(), graded.chances.end(),
                    [](Square from, const auto& rated) { return from == rated.first; }))
        throw NotationError("the moves listed are not the legal moves");
    return graded;
}

/// The weaker levels are asked for their move alone, which is far quicker than its chance.
Square move_of(const ai::Advisor& advisor, Player player, const Situation& situation, const RuleSet& rules,
               Random& random) {
    const auto& [position, value] = situation;
    const Squares legal = movable(position, value, rules);
    if (!player || count(legal) < 2)
        return random_move(legal, random);
    if (player == ai::Level::apprentice)
        return ai::apprentice_move(position, value, rules, random);
    if (player == ai::Level::scribe)
        return ai::scribe_move(position, value, rules, random);
    return advisor.choose(position, value, rules, *player, 0).from;
}

} // namespace

std::vector<GradedCase> read_graded(const std::filesystem::path& file, const RuleSet& rules) {
    std::ifstream in(file);
    std::vector<GradedCase> cases;
    int number = 0;
    for (std::string line; std::getline(in, line);) {
        ++number;
        try {
            if (line.find_first_not_of(" \t\r") != std::string::npos)
                cases.push_back(parse_graded(line, rules));
        } catch (const NotationError& error) {
            throw std::runtime_error(file.string() + ":" + std::to_string(number) + ": " + error.what());
        }
    }
    if (cases.empty())
        throw std::runtime_error(file.string() + ": the file cannot be read, or holds no positions");
    return cases;
}

std::vector<GradedCase> judged_by_longer_search(int pieces, const RuleSet& rules, int cases,
                                                std::uint64_t seed) {
    constexpr int one_decision_in = 40;
    const ai::Advisor advisor;
    Random random(seed);
    std::vector<GradedCase> judged;
    for (Position position = lined_up(pieces, rules); std::ssize(judged) < cases;) {
        const Throw value = toss(rules, random).value;
        if (count(movable(position, value, rules)) > 1 && random.below(one_decision_in) == 0) {
            judged.push_back({{position, value}, {}});
            for (const auto& move : ai::rate_moves(position, value, rules, nullptr, 10 * ai::full_budget))
                judged.back().chances[move.from] = move.chance;
        }
        const Player player = random.below(2) == 0 ? Player{} : ai::Level::scribe;
        position = after(position, move_of(advisor, player, {position, value}, rules, random), value, rules);
        if (count(position.occupied()) < 2 * pieces)
            position = lined_up(pieces, rules);
    }
    return judged;
}

Grade grade(const ai::Advisor& advisor, ai::Level level, const RuleSet& rules,
            const std::vector<GradedCase>& cases) {
    const double points = 100.0 / static_cast<double>(cases.size());
    Grade result;
    std::vector<std::clock_t> times;
    for (const auto& [situation, chances] : cases) {
        const std::clock_t began = std::clock();
        const ai::Advice advice =
            advisor.choose(situation.position, situation.value, rules, level, times.size());
        times.push_back(std::clock() - began);

        double best = 0;
        for (const auto& [from, chance] : chances)
            best = std::max(best, chance);
        result.chance_lost += (best - chances.at(advice.from)) * points;
        result.chance_error += std::abs(advice.chance - chances.at(advice.from)) * points;
    }
    std::sort(times.begin(), times.end());
    result.milliseconds = 1000.0 * static_cast<double>(times.at(times.size() * 99 / 100)) / CLOCKS_PER_SEC;
    return result;
}

std::pair<double, double> Score::interval() const {
    constexpr double z = 1.96;
    const double centre = (wins + z * z / 2) / (games + z * z);
    const double reach = z * std::sqrt(share() * (games - wins) + z * z / 4) / (games + z * z);
    return {centre - reach, centre + reach};
}

Score play_off(const ai::Advisor& advisor, const Contest& contest, Player player, Player rival,
               std::optional<Side> side) {
    Score score;
    for (; score.games < contest.games; ++score.games) {
        const Side players_side = side.value_or(both_sides[score.games % 2]);
        Random throws(stream_seed(contest.seed, side ? score.games : score.games / 2));
        Random choices(stream_seed(~contest.seed, score.games));
        Position position = contest.start;
        while (!position.winner()) {
            const Throw value = toss(contest.rules, throws).value;
            const Player mover = position.turn == players_side ? player : rival;
            position = after(position, move_of(advisor, mover, {position, value}, contest.rules, choices),
                             value, contest.rules);
        }
        score.wins += position.winner() == players_side ? 1 : 0;
    }
    return score;
}

} // namespace senet::opponent
