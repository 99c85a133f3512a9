// senet_opponent: trains the evaluation and measures the levels. docs/opponent.md quotes its figures.
#include "engine/ai/evaluation.hpp"
#include "tools/opponent/measures.hpp"
#include "tools/opponent/starts.hpp"
#include "tools/opponent/trainer.hpp"

#include <charconv>
#include <cstdio>
#include <fstream>

namespace {

using namespace senet;
using namespace senet::opponent;
using ai::Level;

constexpr const char* usage = R"(Usage: senet_opponent [--rules NAME] COMMAND
  train FOLDER MILLIONS SEED [FOCUS]
                                 learn from so many million positions, and write the weights there;
                                 FOCUS is few-pieces or openings
  grade FILE                     measure each level on graded positions
  judge PIECES POSITIONS SEED    measure the pharaoh against ten times its budget
  tournament FORMAT GAMES SEED   play the levels off; FORMAT is sprint, quick or full
)";

/// A call that does not fit the usage.
struct WrongCall : std::runtime_error {
    using std::runtime_error::runtime_error;
};

int number(const std::string& text, int least, int most = 1'000'000'000) {
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || value < least || value > most)
        throw WrongCall("\"" + text + "\" is not a whole number from " + std::to_string(least) + " to " +
                        std::to_string(most) + "\n");
    return value;
}

std::string name_of(const RuleSet& rules) {
    const std::string_view bear_off = rules.bear_off == BearOff::last_row ? "last-row" : "any-time";
    return std::string(rules.name == museum_rules.name ? bear_off : rules.name) +
           (rules.thrower == Thrower::sticks ? "-sticks" : "-die");
}

const char* name_of(Player player) {
    constexpr std::array names{"apprentice", "scribe", "pharaoh"};
    return player ? names[static_cast<std::size_t>(*player)] : "random";
}

ai::Advisor advisor_with_table() {
    ai::Advisor advisor(SENET_TABLE_FILE);
    if (!advisor.table_problem().empty())
        std::fprintf(stderr, "%s; playing by search alone\n", advisor.table_problem().c_str());
    return advisor;
}

Focus focus_named(const std::string& name) {
    if (name != "few-pieces" && name != "openings")
        throw WrongCall("\"" + name + "\" is not a focus\n");
    return name == "openings" ? Focus::openings : Focus::few_pieces;
}

void train_all(const RuleSet& set, const std::filesystem::path& folder, std::uint64_t millions, int seed,
               Focus focus) {
    if (!std::filesystem::is_directory(folder))
        throw std::runtime_error(folder.string() + ": there is no such folder");
    Random random(seed);
    ai::Network for_default = untrained_network(random);
    for (const RuleSet& rules : ai::trained_rules) {
        if (rules.name != set.name)
            continue;
        // The other switches start from what the default has learned, and so need less.
        const bool is_default = rules == set;
        ai::Network network = for_default;
        train(network, rules, millions * (is_default ? 1'000'000 : 125'000), random, focus);
        if (is_default)
            for_default = network;

        const auto file = folder / (name_of(rules) + ".inc");
        std::ofstream out(file);
        write_weights(out, network);
        if (!out.flush())
            throw std::runtime_error(file.string() + ": the weights cannot be written");
        std::printf("%s\n", file.c_str());
    }
}

void print(const std::string& name, const Grade& grade) {
    std::printf("%-17s loses %.4f points, misjudges by %.4f points, takes %.3f ms (99th percentile)\n",
                name.c_str(), grade.chance_lost, grade.chance_error, grade.milliseconds);
}

void grade_levels(const RuleSet& rules, const std::filesystem::path& file) {
    const auto cases = read_graded(file, rules);
    const ai::Advisor advisor = advisor_with_table();
    for (const Level level : {Level::apprentice, Level::scribe, Level::pharaoh})
        print(name_of(level), grade(advisor, level, rules, cases));
    print("pharaoh, no table", grade(ai::Advisor(), Level::pharaoh, rules, cases));
}

void judge(const RuleSet& rules, int pieces, int positions, int seed) {
    const auto cases = judged_by_longer_search(pieces, rules, positions, seed);
    print(name_of(Level::pharaoh), grade(ai::Advisor(), Level::pharaoh, rules, cases));
}

void tournament(const RuleSet& rules, const std::string& format, int games, std::uint64_t seed) {
    const std::map<std::string, Position> starts{
        {"sprint", sprint_of(rules)}, {"quick", lined_up(3, rules)}, {"full", rules.start}};
    if (!starts.contains(format))
        throw WrongCall("\"" + format + "\" is not a format\n");
    const ai::Advisor advisor = advisor_with_table();
    const auto report = [&](Player player, Player rival, std::optional<Side> side) {
        const Score score = play_off(advisor, {starts.at(format), rules, games, seed}, player, rival, side);
        const auto [low, high] = score.interval();
        const char* seat = !side ? "both sides" : *side == Side::cones ? "cones" : "spools";
        std::printf("%-10s as %-10s beats %-10s in %.1f%% (95%%: %.1f to %.1f)\n", name_of(player), seat,
                    name_of(rival), 100 * score.share(), 100 * low, 100 * high);
    };
    for (const Side side : both_sides)
        report(std::nullopt, Level::apprentice, side);
    report(Level::scribe, Level::apprentice, std::nullopt);
    report(Level::pharaoh, Level::scribe, std::nullopt);
    report(Level::pharaoh, Level::apprentice, std::nullopt);
}

/// Takes `--rules NAME` off the front of the words.
RuleSet take_rules(std::vector<std::string>& words) {
    if (words.size() < 2 || words[0] != "--rules")
        return museum_rules;
    const auto* named = std::ranges::find(rule_sets, words[1], &RuleSet::name);
    if (named == rule_sets.end())
        throw WrongCall("\"" + words[1] + "\" is not a rule set\n");
    words.erase(words.begin(), words.begin() + 2);
    return *named;
}

void run(std::vector<std::string> words) {
    const RuleSet rules = take_rules(words);
    const auto is = [&words](const char* command, std::size_t arguments) {
        return words.size() == arguments + 1 && words[0] == command;
    };
    if (is("--help", 0))
        std::fputs(usage, stdout);
    else if (is("train", 3) || is("train", 4))
        train_all(rules, words[1], number(words[2], 1), number(words[3], 0),
                  words.size() > 4 ? focus_named(words[4]) : Focus::none);
    else if (is("grade", 1))
        grade_levels(rules, words[1]);
    else if (is("judge", 3))
        judge(rules, number(words[1], 2, most_pieces), number(words[2], 1), number(words[3], 0));
    else if (is("tournament", 3))
        tournament(rules, words[1], number(words[2], 1), number(words[3], 0));
    else
        throw WrongCall("");
}

} // namespace

int main(int argc, char** argv) {
    // Results are minutes apart, so each is shown as it comes.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    try {
        run({argv + 1, argv + argc});
    } catch (const WrongCall& error) {
        std::fprintf(stderr, "%s%s", error.what(), usage);
        return 2;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
