#include "kiosk/exhibit/screens/lesson/exercise.hpp"

#include "kiosk/exhibit/screens/screens.hpp"

namespace senet {
namespace {

/// Between the actions of the rival and of "show me".
constexpr double rival_pause_seconds = 0.7;
/// How long a wrong move's outcome stays on the board.
constexpr double wrong_move_seconds = 1.8;

} // namespace

Exercise::Exercise(LessonStep step, const RuleSet& rules)
    : attempt_(std::move(step), rules), board_(BoardUse::lesson, attempt_.step().thrower, rules.throws) {
    begin();
}

void Exercise::begin_again() {
    attempt_ = Attempt(attempt_.step(), match().rules());
    begin();
}

void Exercise::begin() {
    const LessonStep& step = attempt_.step();
    ticked_ = 0;
    deeds_ = 0;
    missed_ = consoled_ = false;
    std::optional<Toss> thrown;
    if (step.thrown && !step.throws.empty())
        thrown = toss_of(step.throws.front(), board_.throws(), faces_);
    board_.reset(thrown, step.position.turn);
    refresh();
}

void Exercise::refresh() {
    const auto way = attempt_.solution();
    advised_ = way && !way->empty() ? std::optional(way->front()) : std::nullopt;
    rested_ = 0;
    // When the task is to try a blocked piece, previewing the one that can move would mislead.
    if (attempt_.step().goal.kind == Goal::Kind::refused || attempt_.rivals_turn())
        return;
    board_.choose_only_move(attempt_.match());
    // Where the hand gives the answer, that move alone is gold.
    if (!attempt_.step().challenge && advised_ && advised_->kind == LessonAction::Kind::move &&
        board_.selection().chosen() == 0)
        board_.choose(advised_->square);
}

bool Exercise::concluded() const {
    const Goal::Kind goal = attempt_.step().goal.kind;
    const bool by_throw = goal == Goal::Kind::throw_all || goal == Goal::Kind::lose_turn;
    return solved() || (attempt_.verdict() == Attempt::Verdict::met && !by_throw &&
                        !board_.timeline().is_playing(Beat::Kind::preview));
}

void Exercise::forget_remark() {
    retry_ = {};
    board_.mark(0);
}

bool Exercise::busy() const {
    return board_.playing() || missed_ || (advised_ && (showing_ || attempt_.rivals_turn()));
}

void Exercise::perform(const LessonAction& lesson_action, const Context& context) {
    const std::size_t played = attempt_.match().record().size();
    if (lesson_action.kind == LessonAction::Kind::throw_next)
        board_.show_toss(match().position(), toss_of(attempt_.next_throw().value(), board_.throws(), faces_),
                         attempt_.rivals_turn() ? Player::spools : Player::you, true,
                         !is_blocked(match().position(), attempt_.next_throw().value(), match().rules()));
    else if (!attempt_.rivals_turn())
        retry_ = {};
    if (!attempt_.rivals_turn() && lesson_action.kind != LessonAction::Kind::try_refused)
        ++deeds_;
    attempt_.perform(lesson_action);
    const Attempt::Verdict verdict = attempt_.verdict();
    if (match().record().size() > played) {
        const bool has_praise = !attempt_.step().success.empty();
        const bool praised = verdict == Attempt::Verdict::met && has_praise;
        board_.show_move(match().record().back(), match().rules(),
                         praised ? LiveBoard::Telling::without_events : LiveBoard::Telling::usual, context);
    }

    if (lesson_action.kind == LessonAction::Kind::touch) {
        board_.mark(verdict == Attempt::Verdict::met ? 0 : only(lesson_action.square));
        ticked_ = verdict == Attempt::Verdict::met ? only(lesson_action.square) : 0;
    }
    missed_ = verdict == Attempt::Verdict::missed;
    refresh();
    board_.advance(0, context);
}

void Exercise::answer(Touch touch, const Context& context) {
    using Meaning = Touch::Meaning;
    if (touch.meaning == Meaning::play)
        perform({LessonAction::Kind::move, touch.square}, context);
    else if (touch.meaning == Meaning::choose)
        retry_ = {};
    else if (touch.meaning == Meaning::house)
        context.open(house_overlay(touch.square, match().rules()));
    else if (touch.meaning == Meaning::refuse && match().pending() &&
             match().position().at(touch.square) == Side::cones)
        perform({LessonAction::Kind::try_refused, touch.square}, context);
}

void Exercise::act(const Action& action, const Context& context) {
    const bool moving = awaits_visitor() && !is_quiz();
    handle<action::OnBoard>(
        action,
        [&](action::ThrowNow) {
            if (awaits_throw())
                perform({LessonAction::Kind::throw_next}, context);
        },
        [](action::EnterThrow) {},
        [&](action::TouchSquare touched) {
            if (moving)
                answer(board_.tap(touched.square, match(), context), context);
            else if (awaits_visitor() && touched.square != off_board)
                perform({LessonAction::Kind::touch, touched.square}, context);
            else if (!busy() && holds(marked_squares, touched.square))
                context.open(house_overlay(touched.square, match().rules()));
        },
        [&](action::DragPiece dragged) {
            if (moving)
                board_.drag(dragged.from, dragged.at, match());
        },
        [&](action::DropPiece dropped) {
            board_.let_go();
            if (moving)
                answer(board_.drop(dropped.from, dropped.onto, match(), context), context);
        });
}

void Exercise::show() {
    if (attempt_.verdict() != Attempt::Verdict::open || !advised_)
        begin_again();
    forget_remark();
    showing_ = shown_ = true;
}

void Exercise::advance(double seconds, const Context& context) {
    board_.advance(seconds, context);
    if (board_.playing() || !busy())
        return;

    if (missed_ && !consoled_) {
        const std::string& retry = attempt_.step().retry;
        retry_ = {retry.empty() ? "lessons.retry" : retry};
        ++misses_;
        board_.tell(retry_, context);
        board_.pause(attempt_.match().position(), is_quiz() ? wrong_move_seconds / 2 : wrong_move_seconds);
        consoled_ = true;
    } else if (missed_) {
        if (match().position() != attempt_.step().position)
            context.say(context.words()("say.put-back"));
        begin_again();
    } else if (advised_ && (rested_ += seconds) >= rival_pause_seconds) {
        const LessonAction lesson_action = *advised_;
        if (lesson_action.kind == LessonAction::Kind::move)
            board_.show_preview(match().move_from(lesson_action.square).value(), rival_pause_seconds);
        if (lesson_action.kind == LessonAction::Kind::try_refused)
            board_.refuse(lesson_action.square, attempt_.match(), context);
        perform(lesson_action, context);
    }
}

Square Exercise::pointed() const {
    if (!advised_ || board_.playing() || board_.selection().held() || attempt_.rivals_turn())
        return 0;
    if (showing_)
        return advised_->square;
    // In a challenge the hand keeps out of the choice, until it has twice gone wrong.
    if (attempt_.step().challenge && misses_ < 2 && (is_quiz() || count(match().movable()) > 1))
        return 0;
    const auto chosen = match().move_from(board_.selection().chosen());
    return chosen && *advised_ == LessonAction{LessonAction::Kind::move, chosen->from} ? chosen->landing
                                                                                       : advised_->square;
}

Square Exercise::start_for_keys() const {
    if (!advised_ || busy() || advised_->square == 0 || board_.selection().chosen() != 0)
        return 0;
    // Someone who only presses select must not be led to the same wrong answer for ever.
    return misses_ > 0 || pointed() != 0 ? advised_->square : is_quiz() ? first_square : no_move;
}

Line Exercise::remark() const {
    if (solved())
        return {};
    // What a move has just done is a cue.
    return board_.narrator().news().empty() || board_.narrator().news().kind == Line::Kind::event
               ? retry_
               : board_.narrator().news();
}

Line Exercise::cue() const {
    const Match& match = attempt_.match();
    if (showing_ && busy())
        return {"cue.watch"};
    const Thrower thrower = board_.thrower();
    if (awaits_throw())
        return {match.throws_again() ? by_thrower(thrower, "cue.again.sticks", "cue.again.die")
                                     : by_thrower(thrower, "cue.throw.you.sticks", "cue.throw.you.die")};
    return awaits_move() ? how_to_move() : Line{};
}

Line Exercise::as_throw_lands() const {
    // A visitor's own throw lies large too briefly for a sentence about it to be read.
    const bool chooses = attempt_.verdict() == Attempt::Verdict::open && !showing_ && !attempt_.rivals_turn();
    return chooses ? how_to_move() : board_.threw();
}

Line Exercise::how_to_move() const {
    if (const auto chosen = match().move_from(board_.selection().chosen()))
        return preview_line(*chosen);
    return attempt_.step().goal.kind == Goal::Kind::refused ? Line{} : choose_line(match());
}

} // namespace senet
