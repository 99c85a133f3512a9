// The commands that only ask the engine: moves, perft and advise.
#include "engine/rules/perft.hpp"
#include "kiosk/programs/commands/commands.hpp"
#include "kiosk/programs/commands/lines.hpp"
#include "kiosk/session/session.hpp"

#include <iostream>

namespace senet {

int run_moves(const RuleSet& rules) {
    return answer_situations(rules,
                             [&](const Situation& situation) { return moves_as_text(situation, rules); });
}

int run_perft(int depth, const RuleSet& rules) {
    std::cout << perft(rules.start, depth, rules) << '\n';
    return exit_success;
}

int run_advise(ai::Level level, const RuleSet& rules, std::uint64_t seed) {
    const ai::Advisor advisor = shipped_advisor();
    if (const std::string problem = advisor.table_problem(); !problem.empty())
        std::cerr << "senet: " << problem << '\n';
    Random seeds(seed);
    return answer_situations(rules, [&](const Situation& situation) {
        const ai::Advice advice =
            advisor.choose(situation.position, situation.value, rules, level, seeds.next());
        return (advice.from == no_move ? "pass" : std::to_string(advice.from)) + " " +
               std::to_string(advice.chance);
    });
}

} // namespace senet
