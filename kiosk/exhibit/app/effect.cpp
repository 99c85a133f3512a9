#include "kiosk/exhibit/app/effect.hpp"

namespace senet {

Thought think(const ai::Advisor& advisor, const Think& question) {
    const Match& match = question.match;
    const Throw value = match.pending().value_or(1);
    Thought thought{question.ticket};
    switch (question.about) {
    case Think::About::move:
        thought.move.from =
            advisor.choose(match.position(), value, match.rules(), question.level, question.seed).from;
        break;
    case Think::About::hint:
        thought.move = advisor.hint(match.position(), value, match.rules());
        break;
    case Think::About::chance:
        thought.cones_chance = advisor.cones_chance(match.position(), match.rules());
        break;
    case Think::About::story:
        thought.story = advisor.review(match);
        break;
    }
    return thought;
}

} // namespace senet
