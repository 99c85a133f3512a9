#include "engine/play/lesson.hpp"

#include <algorithm>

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
    case Condition::sticks:
        return rules.thrower == Thrower::sticks;
    case Condition::die:
        return rules.thrower == Thrower::die;
    }
    return false;
}

RuleSet rules_showing(Condition condition, RuleSet rules) {
    if (holds(condition, rules))
        return rules;
    if (condition == Condition::last_row || condition == Condition::any_time)
        rules.bear_off = condition == Condition::last_row ? BearOff::last_row : BearOff::any_time;
    else if (condition == Condition::sticks || condition == Condition::die)
        rules.thrower = condition == Condition::sticks ? Thrower::sticks : Thrower::die;
    else
        rules.limit_minutes = condition == Condition::time_limit ? RuleSet{}.limit_minutes : 0;
    return rules;
}

std::vector<LessonStep> steps_under(const Lesson& lesson, const RuleSet& rules) {
    std::vector<LessonStep> steps = lesson.steps;
    std::erase_if(steps, [&](const LessonStep& step) { return !holds(step.when, rules); });
    if (std::ranges::any_of(lesson.steps, [](const LessonStep& step) {
            return step.when == Condition::sticks || step.when == Condition::die;
        }))
        for (LessonStep& step : steps)
            step.thrower = rules.thrower;
    return steps;
}

} // namespace senet
