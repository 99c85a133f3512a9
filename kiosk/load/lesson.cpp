// Reads a lesson, and plays each step to prove that it can be finished.
#include "kiosk/load/documents.hpp"

#include "engine/play/attempt.hpp"
#include "kiosk/load/pictures.hpp"
#include "kiosk/load/spelling.hpp"

#include <algorithm>

namespace senet::reading {
namespace {

constexpr WordLimit most_step_words{25};
constexpr int rule_count = 18;
constexpr std::size_t most_steps = 100;
constexpr std::size_t most_throws = 12;

/// Every setting of the switches that bear on a lesson, the curator's first.
std::array<RuleSet, 4> switch_settings(const RuleSet& curators) {
    std::array<RuleSet, 4> settings{curators, curators, curators, curators};
    settings[1].limit_minutes = settings[3].limit_minutes =
        curators.limit_minutes == 0 ? RuleSet{}.limit_minutes : 0;
    settings[2].bear_off = settings[3].bear_off =
        curators.bear_off == BearOff::last_row ? BearOff::any_time : BearOff::last_row;
    return settings;
}

/// Reports something that is wrong under `rules`: an error if they are the curator's own.
void report_under(const RuleSet& rules, const RuleSet& curators, int line, const std::string& fault,
                  const std::string& fix, const Report& report) {
    if (rules == curators)
        return report.error(line, fault + "; " + fix);
    const std::string change =
        rules.bear_off != curators.bear_off
            ? "switch bearing off to " + std::string(bear_off_names[rules.bear_off])
            : std::string("switch the time limit ") + (rules.limit_minutes == 0 ? "off" : "on");
    report.warning(line, fault + " if staff " + change + "; " + fix);
}

Goal read_goal(const Element& element, const Report& report) {
    const Fields fields(element, {.required = {"kind"}, .optional = {"from", "squares", "reason"}}, report);
    const auto kind = fields.choice("kind", goal_names);
    const Goal goal{kind.value_or(Goal::Kind::read), fields.squares("from"), fields.squares("squares"),
                    fields.choice("reason", reason_names)};
    if (kind == Goal::Kind::touch && !fields.has("squares"))
        fields.refuse("kind", "needs the right answers; add squares=\"...\"");
    if (kind && kind != Goal::Kind::refused && goal.reason)
        fields.refuse("reason", "is only for kind=\"refused\"; remove it, or change the kind");
    return goal;
}

/// Reports the attributes of a step that contradict each other.
void check_agreement(const LessonStep& step, const Fields& fields) {
    const Goal::Kind kind = step.goal.kind;
    const bool is_played = kind != Goal::Kind::read && kind != Goal::Kind::touch;
    const bool has_five = std::find(step.throws.begin(), step.throws.end(), void_face) != step.throws.end();
    if (step.throws.size() > most_throws)
        fields.refuse("throws",
                      "has more than " + std::to_string(most_throws) + " throws; split the step in two");
    if (has_five && step.thrower != Thrower::die)
        fields.refuse("throws",
                      "holds a 5, which the sticks never give; use 1, 2, 3, 4 or 6, or add thrower=\"die\"");
    if (!fields.has("throws") && (is_played || step.thrown))
        fields.report().error(step.line, "this step needs its throws; add them, as in throws=\"2\"");
    if (step.pieces != 0 &&
        step.pieces < std::max(count(step.position.pieces[0]), count(step.position.pieces[1])))
        fields.refuse("pieces", "is fewer than a side has on the board; raise it, or remove it");
    if (is_played && step.position.winner())
        fields.report().error(fields.line("position"), "the game in this step's position is already over; "
                                                       "give each side a piece on the board");
}

void check_reachable(const LessonStep& step, const RuleSet& curators, const Report& report) {
    for (const RuleSet& rules : switch_settings(curators)) {
        if (!holds(step.when, rules) || Attempt(step, rules).verdict() != Attempt::Verdict::missed)
            continue;
        std::string throws;
        for (const int face : step.throws)
            throws += (throws.empty() ? "" : " ") + std::to_string(face);
        std::string fix = "change the position, the throws or the goal";
        if (rules.bear_off != curators.bear_off && step.when == Condition::always)
            fix.insert(0, "add when=" + cited(bear_off_names[curators.bear_off]) + ", or ");
        return report_under(rules, curators, step.line,
                            "the goal " + cited(goal_names[step.goal.kind]) +
                                " cannot be reached with the throws " + cited(throws),
                            fix, report);
    }
}

/// Plays the step's solution, and warns of a scripted move that the spools cannot make in it.
void check_rival_moves(const LessonStep& step, const RuleSet& curators, const Fields& fields) {
    const auto settings = switch_settings(curators);
    const auto* rules =
        std::ranges::find_if(settings, [&](const RuleSet& each) { return holds(step.when, each); });
    if (step.rival_moves.empty() || rules == settings.end())
        return;
    Attempt attempt(step, *rules);
    auto scripted = step.rival_moves.begin();
    const auto warn = [&](const std::string& cause, Squares usable) {
        std::string squares;
        for (const Square square : listed(usable))
            squares += (squares.empty() ? "" : " or ") + std::to_string(square);
        fields.warn("rival-moves", "names square " + std::to_string(*scripted) + ", " + cause + "; " +
                                       (squares.empty() ? "remove it" : "did you mean " + squares + "?"));
    };
    const auto spools = [&] { return attempt.match().position().of(Side::spools); };
    constexpr const char* empty = "where no spool stands at that point";
    for (const Deed& deed : attempt.solution().value_or(std::vector<Deed>{})) {
        if (deed.kind == Deed::Kind::move && attempt.rivals_turn() && scripted != step.rival_moves.end()) {
            if (deed.square != *scripted)
                return warn(holds(spools(), *scripted) ? "whose spool cannot move with that throw" : empty,
                            attempt.match().movable());
            ++scripted;
        }
        attempt.perform(deed);
    }
    if (scripted != step.rival_moves.end() && !holds(spools(), *scripted))
        warn(empty, spools());
}

/// `position` is the last one written, or nothing if that one could not be read.
std::optional<LessonStep> read_step(const Element& element, bool is_first, std::optional<Position>& position,
                                    const RuleSet& rules, Context& context, const Report& report) {
    Shape shape{.required = {"text"},
                .optional = {"success", "retry", "pieces", "throws", "thrown", "thrower", "rival-moves",
                             "lit", "challenge", "figure", "when"},
                .children = {"goal"}};
    (is_first ? shape.required : shape.optional).emplace_back("position");
    const std::size_t errors = report.problems.errors();
    const Fields fields(element, shape, report);
    if (fields.has("position"))
        position = fields.position("position");
    LessonStep step{.text = context.key(fields, "text", most_step_words),
                    .success = context.key(fields, "success", most_step_words),
                    .retry = context.key(fields, "retry", most_step_words),
                    .position = position.value_or(full_start),
                    .pieces = fields.whole("pieces", 0, most_pieces).value_or(0),
                    .throws = fields.wholes("throws", 1, all_throws.back()),
                    .thrown = fields.flag("thrown").value_or(false),
                    .thrower = fields.choice("thrower", thrower_names).value_or(Thrower::sticks),
                    .rival_moves = fields.wholes("rival-moves", first_square, last_square),
                    .lit = fields.squares("lit"),
                    .challenge = fields.flag("challenge").value_or(false),
                    .figure = fields.choice("figure", figure_names).value_or(LessonStep::Figure::none),
                    .when = fields.choice("when", condition_names).value_or(Condition::always),
                    .line = element.line};
    if (!fields.children().empty())
        step.goal = read_goal(fields.children()[0].element, report);
    if (fields.children().size() > 1)
        report.error(fields.children()[1].element.line,
                     "a step has one <goal>; give this one a step of its own");
    if (!position)
        return std::nullopt;
    check_agreement(step, fields);
    if (report.problems.errors() == errors)
        check_reachable(step, rules, report);
    if (report.problems.errors() == errors)
        check_rival_moves(step, rules, fields);
    return report.problems.errors() == errors ? std::optional{step} : std::nullopt;
}

} // namespace

Ordered<Lesson> read_lesson(const Element& root, const RuleSet& rules, Context& context,
                            const Report& report) {
    const Fields fields(root,
                        {.required = {"id", "title"},
                         .optional = {"version", "order", "short-title", "picture", "rules", "chapter"},
                         .children = {"step"}},
                        report);
    Lesson lesson{.id = fields.id("id"),
                  .title = context.key(fields, "title"),
                  .short_title = context.key(fields, "short-title"),
                  .picture = context.pictures.named_by(fields, "picture"),
                  .rules = fields.wholes("rules", 1, rule_count),
                  .file = report.file,
                  .chapter = context.key(fields, "chapter")};
    const std::vector<Child>& steps = fields.children();
    if (steps.size() > most_steps)
        report.error(steps[most_steps].element.line,
                     "a lesson may have at most " + std::to_string(most_steps) + " steps; split it in two");
    std::optional<Position> position;
    for (std::size_t i = 0; i < std::min(steps.size(), most_steps); ++i)
        if (auto step = read_step(steps[i].element, i == 0, position, rules, context, report))
            lesson.steps.push_back(std::move(*step));
    for (const RuleSet& setting : switch_settings(rules))
        if (lesson.steps.size() == steps.size() && steps_under(lesson, setting).empty()) {
            report_under(setting, rules, root.line, "the lesson has no step to show",
                         "add a <step> that has no when=\"...\"", report);
            break;
        }
    return {lesson, fields.whole("order", 0, last_order).value_or(last_order), lesson.id, root.line};
}

} // namespace senet::reading
