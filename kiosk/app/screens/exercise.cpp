#include "kiosk/app/screens/exercise.hpp"

#include "kiosk/app/screens.hpp"

namespace senet {
namespace {

/// Between the deeds of the rival and of "show me".
constexpr double deliberation = 0.7;
/// How long a wrong move's outcome stays on the board.
constexpr double consolation = 1.8;

} // namespace

Exercise::Exercise(LessonStep step, const RuleSet& rules)
    : attempt(std::move(step), rules), table(BoardUse::lesson, attempt.step().thrower), rules_(rules) {
    begin();
}

void Exercise::begin_again() {
    attempt = Attempt(attempt.step(), rules_);
    begin();
}

void Exercise::begin() {
    const LessonStep& step = attempt.step();
    ticked = 0;
    missed_ = consoled_ = false;
    std::optional<Toss> thrown;
    if (step.thrown && !step.throws.empty())
        thrown = step.throws.front() == void_face ? Toss{void_face} : toss_of(step.throws.front(), faces_);
    table.reset(thrown);
    refresh();
}

void Exercise::refresh() {
    const auto way = attempt.solution();
    advised_ = way && !way->empty() ? std::optional(way->front()) : std::nullopt;
    rested_ = 0;
    // When the task is to try a blocked piece, previewing the one that can move would mislead.
    if (attempt.step().goal.kind != Goal::Kind::refused && !attempt.rivals_turn())
        table.choose_only_move(attempt.match());
}

bool Exercise::busy() const {
    return table.playing() || missed_ || (advised_ && (showing_ || attempt.rivals_turn()));
}

void Exercise::throw_next(const Context& context) {
    const Position position = attempt.match().position();
    const int face = attempt.next_throw().value_or(1);
    table.show_toss(position, face == void_face ? Toss{face} : toss_of(face, faces_),
                    position.turn == Side::cones ? Player::you : Player::spools, true, context);
}

void Exercise::perform(const Deed& deed, const Context& context) {
    const std::size_t played = attempt.match().record().size();
    if (deed.kind == Deed::Kind::throw_next)
        throw_next(context);
    else if (!attempt.rivals_turn())
        retry_ = {};
    attempt.perform(deed);
    if (attempt.match().record().size() > played)
        table.show_move(move_of(attempt.match().record().back()), attempt.match().rules(), false, context);

    const Attempt::Verdict verdict = attempt.verdict();
    if (deed.kind == Deed::Kind::touch) {
        table.mark(verdict == Attempt::Verdict::met ? 0 : only(deed.square));
        ticked = verdict == Attempt::Verdict::met ? only(deed.square) : 0;
    }
    missed_ = verdict == Attempt::Verdict::missed;
    refresh();
    table.advance(0, context);
}

void Exercise::act(const Action& action, const Context& context) {
    using Meaning = Touch::Meaning;
    if (!awaits_visitor()) {
        table.let_go();
        if (!busy() && action.verb == Verb::square && holds(marked_squares, action.number))
            context.open(house_overlay(action.number));
    } else if (action.verb == Verb::throw_now) {
        if (attempt.next_throw())
            perform({Deed::Kind::throw_next}, context);
    } else if (is_quiz()) {
        if (action.verb == Verb::square && action.number != off_board)
            perform({Deed::Kind::touch, action.number}, context);
    } else if (action.verb == Verb::drag) {
        table.drag(action.number, action.at, attempt.match());
    } else if (const Touch touch = action.verb == Verb::drop
                                       ? table.drop(action.number, action.onto, attempt.match(), context)
                                       : table.tap(action.number, attempt.match(), context);
               touch.meaning == Meaning::play) {
        perform({Deed::Kind::move, touch.square}, context);
    } else if (touch.meaning == Meaning::choose) {
        retry_ = {};
    } else if (touch.meaning == Meaning::house) {
        context.open(house_overlay(touch.square));
    } else if (touch.meaning == Meaning::refuse && attempt.match().pending() &&
               attempt.match().position().at(touch.square) == Side::cones) {
        perform({Deed::Kind::try_refused, touch.square}, context);
    }
}

void Exercise::show() {
    if (attempt.verdict() != Attempt::Verdict::open || !advised_)
        begin_again();
    retry_ = {};
    table.mark(0);
    showing_ = true;
}

void Exercise::advance(double seconds, const Context& context) {
    table.advance(seconds, context);
    if (table.playing() || !busy())
        return;

    if (missed_ && !consoled_) {
        const std::string& retry = attempt.step().retry;
        retry_ = {retry.empty() ? "lessons.retry" : retry};
        table.tell(retry_, context);
        table.pause(attempt.match().position(), is_quiz() ? consolation / 2 : consolation);
        consoled_ = true;
    } else if (missed_) {
        begin_again();
    } else if (advised_ && (rested_ += seconds) >= deliberation) {
        const Deed deed = *advised_;
        if (deed.kind == Deed::Kind::move)
            table.show_preview(attempt.match().position(), deed.square, deliberation);
        if (deed.kind == Deed::Kind::try_refused)
            table.refuse(deed.square, attempt.match(), context);
        perform(deed, context);
    }
}

Square Exercise::pointed() const {
    if (!advised_ || table.playing() || table.selection().held() || attempt.rivals_turn())
        return 0;
    if (showing_)
        return advised_->square;
    // In a challenge the hand shows how to play whichever piece is chosen, but not which to choose.
    const bool challenge = attempt.step().challenge;
    if (table.selection().chosen() != 0 &&
        (challenge || *advised_ == Deed{Deed::Kind::move, table.selection().chosen()}))
        return table.selection().chosen() + attempt.match().pending().value_or(0);
    return challenge ? 0 : advised_->square;
}

Line Exercise::remark() const {
    if (solved())
        return {};
    // What a move has just done is a cue.
    return table.narrator().news().empty() || table.narrator().news().kind == Line::Kind::event
               ? retry_
               : table.narrator().news();
}

Line Exercise::cue() const {
    const Match& match = attempt.match();
    if (showing_ && busy())
        return {"cue.watch"};
    if (awaits_throw())
        return {(match.record().empty() || match.record().back().before.turn != Side::cones ? "cue.throw.you."
                                                                                            : "cue.again.") +
                std::string(by_thrower(table.thrower(), "sticks", "die"))};
    if (awaits_move() && table.selection().chosen() != 0)
        return preview_line(
            move_of(match.position(), table.selection().chosen(), match.pending().value_or(0)));
    if (awaits_move() && attempt.step().goal.kind != Goal::Kind::refused)
        return {"cue.choose", match.pending().value_or(0)};
    return {};
}

} // namespace senet
