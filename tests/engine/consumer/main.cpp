// A program outside the project that plays one game with the installed engine.
#include "engine/ai/advisor.hpp"
#include "engine/play/toss.hpp"
#include "engine/rules/notation.hpp"

#include <iostream>

int main() {
    using namespace senet;
    Match match(parse_position("........../......SCSC/.......... C -"), RuleSet{});
    const ThrowTape tape(match.rules().thrower, 1);
    const ai::Advisor advisor;
    while (!match.result()) {
        const std::size_t ply = match.record().size();
        match.take_throw(tape.at(ply).value);
        if (const auto value = match.pending())
            match.play(advisor.choose(match.position(), *value, match.rules(), ai::Level::scribe, ply).from);
    }
    std::cout << record_as_text(match) << '\n';
    return match.position().winner() ? 0 : 1;
}
