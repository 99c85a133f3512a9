#include "engine/play/lesson.hpp"

namespace senet {

bool holds(Condition condition, const RuleSet& rules) {
    switch (condition) {
    case Condition::always:
        return true;
    case Condition::last_row:
        return rules.bear_off == BearOff::last_row;
    case Condition::any_time:
        return rules.bear_off == BearOff::any_time;
    case Condition::time_limit:
        return rules.limit_minutes > 0;
    case Condition::no_time_limit:
        return rules.limit_minutes <= 0;
    }
    return false;
}

std::vector<LessonStep> steps_under(const Lesson& lesson, const RuleSet& rules) {
    std::vector<LessonStep> steps = lesson.steps;
    std::erase_if(steps, [&](const LessonStep& step) { return !holds(step.when, rules); });
    return steps;
}

} // namespace senet
