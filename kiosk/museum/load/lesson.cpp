// Reads a lesson, and plays each step to prove that it can be finished.
#include "kiosk/museum/load/documents.hpp"

#include "engine/play/attempt.hpp"
#include "kiosk/museum/load/pictures.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <algorithm>

namespace senet::reading {
namespace {

constexpr WordLimit most_step_words{25};
constexpr std::size_t most_steps = 100;
constexpr std::size_t most_throws = 12;

/// Every setting of the switches that change how a step is played, the curator's first.
using SwitchSettings = std::array<RuleSet, 4>;

/// Another rule set decides bearing off for itself.
SwitchSettings switch_settings(const RuleSet& curators, bool is_museums) {
    SwitchSettings settings{curators, curators, curators, curators};
    settings[1].limit_minutes = settings[3].limit_minutes =
        curators.limit_minutes == 0 ? RuleSet{}.limit_minutes : 0;
    if (is_museums)
        settings[2].bear_off = settings[3].bear_off =
            curators.bear_off == BearOff::last_row ? BearOff::any_time : BearOff::last_row;
    return settings;
}

/// Whether staff can make the step show under these rules by changing the thrower at most.
bool shows_with_a_thrower(const LessonStep& step, RuleSet rules) {
    rules.thrower = rules_showing(step.when, rules).thrower;
    return holds(step.when, rules);
}

/// What staff must switch to go from the curator's rules to others.
struct StaffSwitch {
    std::string_view bear_off;
    bool limit_off = false;
    bool limit_on = false;
};

StaffSwitch switch_to(const RuleSet& rules, const RuleSet& curators) {
    if (rules.bear_off != curators.bear_off)
        return {bear_off_names[rules.bear_off]};
    return {"", rules != curators && rules.limit_minutes == 0, rules != curators && rules.limit_minutes != 0};
}

/// Reports something that is wrong under `rules`: an error if they are the curator's own.
void report_under(const RuleSet& rules, const RuleSet& curators, int line, const Cause& cause,
                  const Report& report) {
    if (rules == curators)
        report.error(line, cause);
    else
        report.warning(line, cause);
}

Goal read_goal(const Element& element, const Report& report) {
    const Fields fields(element, {.required = {"kind"}, .optional = {"from", "squares", "reason"}}, report);
    const auto kind = fields.choice("kind", goal_names);
    const Goal goal{kind.value_or(Goal::Kind::read), fields.squares("from"), fields.squares("squares"),
                    fields.choice("reason", reason_names)};
    if (kind == Goal::Kind::touch && !fields.has("squares"))
        fields.refuse("kind", because("answers-needed"));
    if (kind && kind != Goal::Kind::refused && goal.reason)
        fields.refuse("reason", because("reason-unused"));
    return goal;
}

/// Reports the attributes of a step that contradict each other.
void check_agreement(const LessonStep& step, const RuleSet& rules, const Fields& fields) {
    const Goal::Kind kind = step.goal.kind;
    const bool is_played = kind != Goal::Kind::read && kind != Goal::Kind::touch;
    const bool has_spare = std::ranges::count(step.throws, rules.throws.spare_face) > 0;
    if (step.throws.size() > most_throws)
        fields.refuse("throws", because("too-many-throws", most_throws));
    if (has_spare && step.thrower != Thrower::die && step.when != Condition::die)
        fields.refuse("throws",
                      because("five-with-sticks", rules.throws.spare_face, int{rules.throws.values.back()}));
    if (step.thrown && !step.after_throw.empty())
        fields.refuse("after-throw", because("thrown-already"));
    if (!fields.has("throws") && (is_played || step.thrown))
        fields.report().error(step.line, because("throws-needed", "throws"));
    if (step.pieces != 0 &&
        step.pieces < std::max(count(step.position.pieces[0]), count(step.position.pieces[1])))
        fields.refuse("pieces", because("too-few-pieces"));
    if (is_played && step.position.winner())
        fields.report().error(fields.line("position"), because("step-already-over", "position"));
}

void check_reachable(const LessonStep& step, const SwitchSettings& settings, const Report& report) {
    const RuleSet& curators = settings.front();
    for (const RuleSet& rules : settings) {
        if (!shows_with_a_thrower(step, rules) || Attempt(step, rules).verdict() != Attempt::Verdict::missed)
            continue;
        std::string throws;
        for (const int face : step.throws)
            throws += (throws.empty() ? "" : " ") + std::to_string(face);
        const StaffSwitch change = switch_to(rules, curators);
        const bool may_restrict = !change.bear_off.empty() && step.when == Condition::always;
        return report_under(rules, curators, step.line,
                            because("goal-unreachable", goal_names[step.goal.kind], throws, change.bear_off,
                                    change.limit_off, change.limit_on,
                                    may_restrict ? bear_off_names[curators.bear_off] : ""),
                            report);
    }
}

/// Plays the step's solution, and warns of a scripted move that the spools cannot make in it.
void check_rival_moves(const LessonStep& step, const SwitchSettings& settings, const Fields& fields) {
    const auto* rules =
        std::ranges::find_if(settings, [&](const RuleSet& each) { return shows_with_a_thrower(step, each); });
    if (step.rival_moves.empty() || rules == settings.end())
        return;
    Attempt attempt(step, *rules);
    auto scripted = step.rival_moves.begin();
    const auto warn = [&](bool is_blocked, Squares usable) {
        std::string squares;
        for (const Square square : listed(usable))
            squares.append(squares.empty() ? 0 : 1, between_alternatives).append(std::to_string(square));
        fields.warn("rival-moves", because("rival-cannot-move", scripted->number, is_blocked, squares));
    };
    const auto spools = [&] { return attempt.match().position().of(Side::spools); };

    for (const LessonAction& lesson_action : attempt.solution().value_or(std::vector<LessonAction>{})) {
        if (lesson_action.kind == LessonAction::Kind::move && attempt.rivals_turn() &&
            scripted != step.rival_moves.end()) {
            if (lesson_action.square != *scripted)
                return warn(holds(spools(), *scripted), attempt.match().movable());
            ++scripted;
        }
        attempt.perform(lesson_action);
    }
    if (scripted != step.rival_moves.end() && !holds(spools(), *scripted))
        warn(false, spools());
}

/// `position` is the last one written, or nothing if that one could not be read.
std::optional<LessonStep> read_step(const Element& element, bool is_first, std::optional<Position>& position,
                                    const SwitchSettings& settings, Context& context, const Report& report) {
    const RuleSet& rules = settings.front();
    Shape shape{.required = {"text"},
                .optional = {"after-throw", "success", "retry", "pieces", "throws", "thrown", "thrower",
                             "rival-moves", "lit", "challenge", "figure", "when"},
                .children = {"goal"}};
    (is_first ? shape.required : shape.optional).emplace_back("position");
    const std::size_t errors = report.problems.errors();
    const Fields fields(element, shape, report);
    if (fields.has("position"))
        position = fields.position("position", rules);
    LessonStep step{.text = context.key(fields, "text", most_step_words),
                    .after_throw = context.key(fields, "after-throw", most_step_words),
                    .success = context.key(fields, "success", most_step_words),
                    .retry = context.key(fields, "retry", most_step_words),
                    .position = position.value_or(rules.start),
                    .pieces = fields.whole("pieces", 0, most_pieces).value_or(0),
                    .throws = fields.wholes("throws", 1, die_face_count),
                    .thrown = fields.flag("thrown").value_or(false),
                    .thrower = fields.choice("thrower", thrower_names).value_or(Thrower::sticks),
                    .lit = fields.squares("lit"),
                    .challenge = fields.flag("challenge").value_or(false),
                    .figure = fields.choice("figure", figure_names).value_or(LessonStep::Figure::none),
                    .when = fields.choice("when", condition_names).value_or(Condition::always),
                    .line = element.line};
    for (const Square square : fields.wholes("rival-moves", first_square, last_square))
        step.rival_moves.push_back(square);
    if (!fields.children().empty())
        step.goal = read_goal(fields.children()[0].element, report);
    if (fields.children().size() > 1)
        report.error(fields.children()[1].element.line, because("goal-twice"));
    if (!position)
        return std::nullopt;
    check_agreement(step, rules, fields);
    if (report.problems.errors() == errors)
        check_reachable(step, settings, report);
    if (report.problems.errors() == errors)
        check_rival_moves(step, settings, fields);
    return report.problems.errors() == errors ? std::optional{step} : std::nullopt;
}

} // namespace

Ordered<Lesson> read_lesson(const Element& root, const Exhibit& exhibit, Context& context,
                            const Report& report) {
    const Fields fields(root,
                        {.required = {"id", "title"},
                         .optional = {"version", "order", "short-title", "picture", "rules", "chapter",
                                      "rule-set", "runs-on"},
                         .children = {"step"}},
                        report);
    const std::optional<std::size_t> set = fields.index_among("rule-set", rule_set_names);
    const RuleSet rules = exhibit.rules_of(rule_set_names.at(set.value_or(0)));
    const bool is_museums = rules.name == exhibit.rules.name;
    const SwitchSettings settings = switch_settings(rules, is_museums);
    const int rule_count =
        exhibit.rule_books.contains(rules.name) ? static_cast<int>(exhibit.rule_book(rules).rules.size()) : 0;
    Lesson lesson{.id = fields.id("id"),
                  .title = context.key(fields, "title"),
                  .short_title = context.key(fields, "short-title"),
                  .picture = context.pictures.named_by(fields, "picture"),
                  .rules = fields.wholes("rules", 1, rule_count),
                  .file = report.file,
                  .chapter = context.key(fields, "chapter"),
                  .rule_set = std::string(is_museums ? "" : rules.name),
                  .runs_on = fields.flag("runs-on").value_or(false)};
    // Under the wrong rules its steps would give errors that are not theirs.
    if (fields.has("rule-set") && !set)
        return {lesson, last_order, lesson.id, root.line};
    const std::vector<Child>& steps = fields.children();
    if (steps.size() > most_steps)
        report.error(steps[most_steps].element.line, because("too-many-steps", most_steps));
    std::optional<Position> position;
    for (std::size_t i = 0; i < std::min(steps.size(), most_steps); ++i)
        if (auto step = read_step(steps[i].element, i == 0, position, settings, context, report))
            lesson.steps.push_back(std::move(*step));
    for (const RuleSet& setting : settings)
        if (lesson.steps.size() == steps.size() && steps_under(lesson, setting).empty()) {
            const StaffSwitch change = switch_to(setting, rules);
            report_under(setting, rules, root.line,
                         because("no-step", change.bear_off, change.limit_off, change.limit_on), report);
            break;
        }
    return {lesson, fields.whole("order", 0, last_order).value_or(last_order), lesson.id, root.line};
}

} // namespace senet::reading
