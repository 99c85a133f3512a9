// The strength of the three levels, the honesty of their chances, and the tools that measure them.
#include "engine/ai/evaluation.hpp"
#include "engine/ai/search.hpp"
#include "tests/ai/fixtures.hpp"
#include "tools/opponent/trainer.hpp"

#include <fstream>
#include <sstream>
#include <thread>

using namespace senet;
using namespace senet::opponent;
using ai::Level;

namespace {

constexpr std::array levels{Level::apprentice, Level::scribe, Level::pharaoh};

/// How far the network's chances are from the true ones, added over many positions.
double error_of(const ai::Network& network) {
    double sum = 0;
    for (const GradedCase& known : graded("graded-4.tsv", 300)) {
        const auto [position, value] = known.situation;
        for (const auto& [from, truth] : known.chances)
            sum += std::abs(ai::glance(network, after(position, from, value, museum_rules), position.turn) -
                            truth);
    }
    return sum;
}

} // namespace

TEST_CASE("With four pieces the pharaoh is nearly perfect, and the levels are in order and honest") {
    const auto cases = graded("graded-4.tsv", 200);
    std::array<double, levels.size()> lost{};
    for (std::size_t rank = 0; rank < levels.size(); ++rank) {
        const Grade result = grade(advisor(), levels[rank], {}, cases);
        CHECK(result.chance_error <= 0.5);
        lost[rank] = result.chance_lost;
    }
    CHECK(lost[2] <= 0.02);
    CHECK(lost[1] > 5 * lost[2]);
    CHECK(lost[0] > 3 * lost[1]);
}

TEST_CASE("Without the table the pharaoh is still nearly perfect with three pieces") {
    const Grade result = grade(ai::Advisor(), Level::pharaoh, {}, graded("graded-3.tsv", 100));
    CHECK(result.chance_lost <= 0.02);
    CHECK(result.chance_error <= 0.5);
}

TEST_CASE("Under the other rule sets the pharaoh is nearly perfect too") {
    for (const auto& [name, rules] : {std::pair{"graded-kendall-3.tsv", kendall_rules},
                                      {"graded-kendall-4.tsv", kendall_rules},
                                      {"graded-jequier-3.tsv", jequier_rules}}) {
        const Grade result = grade(advisor(), Level::pharaoh, rules, graded(name, 150, rules));
        CHECK_MESSAGE(result.chance_lost <= 0.02, std::string(name));
        CHECK_MESSAGE(result.chance_error <= 0.5, std::string(name));
    }
}

TEST_CASE("The best opening moves under Kendall's rules add up to the published chance") {
    double chance = 0;
    for (const Throw value : kendall_rules.throws.values)
        chance += kendall_rules.probability(value) *
                  advisor().choose(kendall_rules.start, value, kendall_rules, Level::pharaoh, 0).chance;
    CHECK(std::abs(chance - 0.502504) < 0.005);
}

TEST_CASE("Each opening move under Kendall's rules is rated within half a point of the published solution") {
    for (const GradedCase& known : graded("openings-kendall.tsv", 5, kendall_rules)) {
        const auto [position, value] = known.situation;
        const auto rated = advisor().rate(position, value, kendall_rules);
        REQUIRE(rated.size() == known.chances.size());
        for (const ai::Advice& move : rated)
            CHECK(std::abs(move.chance - known.chances.at(move.from)) < 0.005);
    }
}

TEST_CASE("With five pieces ten times the search finds little more") {
    CHECK(grade(advisor(), Level::pharaoh, {}, judged_by_longer_search(5, {}, 12, 1)).chance_lost <= 0.03);
}

TEST_CASE("Random moves beat the apprentice in 45-60% of sprints and 35-55% of quick games, on either side") {
    for (const Side side : both_sides) {
        for (const RuleSet& rules : rule_sets) {
            const auto sprints =
                play_off(advisor(), {sprint_of(rules), rules, 5000, 1}, {}, Level::apprentice, side)
                    .interval();
            CHECK(sprints.first > 0.45);
            CHECK(sprints.second < 0.60);
        }
        const auto quick =
            play_off(advisor(), {lined_up(3), {}, 1000, 1}, {}, Level::apprentice, side).interval();
        CHECK(quick.first > 0.35);
        CHECK(quick.second < 0.55);
    }
}

TEST_CASE("A tournament puts the levels in order, with 95% confidence" * needs_table) {
    for (const Contest& contest : {Contest{sprint_start, {}, 2000, 1}, Contest{lined_up(3), {}, 500, 1}}) {
        CHECK(play_off(advisor(), contest, Level::scribe, Level::apprentice).interval().first > 0.55);
        CHECK(play_off(advisor(), contest, Level::pharaoh, Level::scribe).interval().first > 0.52);
    }
}

TEST_CASE("Search alone is within a point of the true chance on average, under each switch") {
    // By all_switches, from tools/opponent/solve.cpp with its `rules` set to each in turn. In these
    // positions the switches differ by three points or more, so the wrong weights cannot pass.
    const std::map<std::string, std::array<double, all_switches.size()>> solved{
        {".C.C....C./.....S..../.S.......S C -", {0.2623, 0.3663, 0.2157, 0.3249}},
        {"...CC...../......S.../S...C....S C -", {0.4002, 0.4676, 0.3528, 0.4334}},
        {"SS......C./......C.../.......CS. C -", {0.5172, 0.4828, 0.5966, 0.5643}},
        {"....C...C./....S...../...C...S.S C -", {0.3723, 0.4460, 0.3346, 0.4093}},
    };
    for (std::size_t nth = 0; nth < all_switches.size(); ++nth) {
        double error = 0;
        for (const auto& [text, chances] : solved)
            error += std::abs(ai::winning_chance(parse_position(text), Side::cones, all_switches[nth],
                                                 nullptr, ai::full_budget) -
                              chances[nth]);
        CHECK(error / static_cast<double>(solved.size()) <= 0.01);
    }
}

TEST_CASE("Under each switch the scribe's short search is enough to beat random moves in the full game") {
    for (const RuleSet& rules : ai::trained_rules) {
        // Under Kendall's rules moves differ by so little that the scribe often misjudges them.
        const double least = rules.name == kendall_rules.name ? 0.5 : 0.6;
        CHECK(play_off(advisor(), {rules.start, rules, 100, 1}, Level::scribe, {}).interval().first > least);
    }
}

TEST_CASE("Every level gives a legal move and a chance, under every switch and with any pieces") {
    Random random(5);
    for (const RuleSet& rules : ai::trained_rules)
        for (int trial = 0; trial < 25; ++trial) {
            Position position = scattered(1 + trial % 5, 1 + trial / 5, random, rules);
            position.turn = both_sides[random.below(2)];
            position.opening = {random.below(4) == 0, random.below(4) == 0};
            const Throw value = rules.throws.values.at(random.below(stick_count + 1));
            const Squares legal = options(position, value, rules);
            for (const Level level : levels) {
                const ai::Advice advice = advisor().choose(position, value, rules, level, trial);
                INFO(position, " ", value);
                CHECK(holds(legal, advice.from));
                CHECK((advice.chance >= 0 && advice.chance <= 1));
            }
        }
}

TEST_CASE("A winning move is certain, and a finished game has no move") {
    const Position last = parse_position("C........./........../.........S S -");
    const Position over = after(last, 30, 1, museum_rules);
    for (const Level level : levels) {
        CHECK(advisor().choose(last, 1, {}, level, 0).chance == 1);
        CHECK(advisor().choose(over, 1, {}, level, 0).from == no_move);
    }
    CHECK(advisor().cones_chance(over, {}) == 0);
    CHECK(advisor().hint(over, 1, {}).from == no_move);
}

TEST_CASE("Advice depends on its arguments alone, whichever thread asks and whatever was asked before") {
    const Position position = parse_position("S.SC.C.S../C..S..C.../.S..C..... C -");
    for (const Level level : levels) {
        const auto ask = [&] { return advisor().choose(position, 2, {}, level, 9); };
        ai::Advice elsewhere;
        std::thread thread([&] { elsewhere = ask(); });
        advisor().hint(position, 3, {});
        const ai::Advice here = ask();
        thread.join();
        CHECK(here.from == elsewhere.from);
        CHECK(here.chance == elsewhere.chance);
    }
}

TEST_CASE("A little self-play teaches the network, and the same seed gives the same weights") {
    const auto trained = [](std::uint64_t positions) {
        Random random(1);
        ai::Network network = untrained_network(random);
        train(network, {}, positions, random);
        return network;
    };
    CHECK(error_of(trained(400'000)) < 0.5 * error_of(trained(0)));
    std::array<std::ostringstream, 2> texts;
    for (auto& text : texts)
        write_weights(text, trained(3000));
    CHECK(texts[0].str() == texts[1].str());
}

TEST_CASE("The compiled-in weights are written back exactly as their file has them") {
    std::ostringstream file;
    file << std::ifstream(SENET_SOURCE_DIR "/engine/ai/weights/any-time-sticks.inc").rdbuf();
    std::ostringstream written;
    write_weights(written, ai::network_for({.bear_off = BearOff::any_time}));
    CHECK((written.str() == file.str()));
}

TEST_CASE("The confidence interval is Wilson's") {
    const auto interval = Score{50, 100}.interval();
    CHECK(interval.first == doctest::Approx(0.4038).epsilon(1e-4));
    CHECK(interval.second == doctest::Approx(0.5962).epsilon(1e-4));
}

TEST_CASE("A bad graded file is refused with its line and the cause") {
    const ScratchFile file;
    const std::string asked = "C.C......./S........./.......... C - 1";
    const auto complaint = [&](const std::string& line) -> std::string {
        std::ofstream(file.path) << asked << "\t1=0.5; 3=0.4\r\n\r\n" << line << '\n';
        try {
            read_graded(file.path);
        } catch (const std::runtime_error& error) {
            return std::string(error.what()).substr(file.path.string().size());
        }
        return "";
    };
    CHECK(complaint("").empty());
    CHECK(complaint(asked).starts_with(":3: expected a tab"));
    CHECK(complaint(asked + "\t1=0.5; 3").starts_with(":3: expected moves"));
    CHECK(complaint(asked + "\t1=0.5").starts_with(":3: the moves listed are not the legal moves"));
}
