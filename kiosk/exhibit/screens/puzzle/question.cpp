#include "kiosk/exhibit/screens/puzzle/question.hpp"

#include "kiosk/exhibit/screens/puzzle/puzzle_themes.hpp"
#include "kiosk/exhibit/screens/screens.hpp"

#include <algorithm>

namespace senet {
namespace {

/// How long a move that the visitor did not make is previewed, and how long a fault stays on the board.
constexpr double foreseen_seconds = 0.8;
constexpr double fault_seconds = 2.6;

Line threat_line(const Threat& threat) {
    // In the order of Threat::Kind.
    constexpr std::array keys{"puzzle.threat.barrier", "puzzle.threat.capture", "puzzle.threat.gate",
                              "puzzle.threat.leap"};
    const Move& reply = threat.reply;
    return {keys.at(static_cast<std::size_t>(threat.kind)), reply.value, reply.from, reply.rest};
}

} // namespace

PuzzleQuestion::PuzzleQuestion(const Position& position, Throw value, std::vector<Square> answers,
                               const RuleSet& rules)
    : best_(move_of(position, answers.at(0), value, rules)), answers_(std::move(answers)),
      match_(position, rules), board_(BoardUse::lesson, rules.thrower, rules.throws),
      toss_(toss_of(value, rules.throws, faces_)) {
    set_up();
}

void PuzzleQuestion::set_up() {
    match_ = Match(best_.before, match_.rules());
    match_.take_throw(best_.value);
    board_.reset(toss_, best_.side);
    stage_ = Stage::choosing;
}

void PuzzleQuestion::act(const Action& action, const Context& context) {
    if (busy())
        return;
    handle<action::OnBoard>(
        action, [](action::ThrowNow) {}, [](action::EnterThrow) {},
        [&](action::TouchSquare touched) {
            if (awaits_move())
                answer(board_.tap(touched.square, match_, context), context);
            else if (holds(marked_squares, touched.square))
                answer({Touch::Meaning::house, touched.square}, context);
        },
        [&](action::DragPiece dragged) {
            if (awaits_move())
                board_.drag(dragged.from, dragged.at, match_);
        },
        [&](action::DropPiece dropped) {
            if (awaits_move())
                answer(board_.drop(dropped.from, dropped.onto, match_, context), context);
        });
}

void PuzzleQuestion::answer(Touch touch, const Context& context) {
    if (touch.meaning == Touch::Meaning::play)
        play(touch.square, context);
    else if (touch.meaning == Touch::Meaning::choose)
        fault_ = {};
    else if (touch.meaning == Touch::Meaning::house)
        context.open(house_overlay(touch.square, match_.rules()));
}

void PuzzleQuestion::show(const Context& context) {
    set_up();
    shown_ = true;
    board_.show_preview(best_, foreseen_seconds);
    play(best_.from, context);
}

void PuzzleQuestion::play(Square from, const Context& context) {
    fault_ = {};
    match_.play(from);
    stage_ = std::ranges::count(answers_, from) > 0 ? Stage::right : Stage::wrong;
    board_.show_move(match_.record().back(), match_.rules(), LiveBoard::Telling::without_events, context);
    if (stage_ == Stage::wrong)
        board_.pause(match_.position(), foreseen_seconds);
    board_.advance(0, context);
}

void PuzzleQuestion::advance(double seconds, const Context& context) {
    board_.advance(seconds, context);
    if (board_.playing())
        return;
    if (stage_ == Stage::wrong)
        follow_wrong_move(context);
    else if (stage_ == Stage::answered && threat_)
        play_threat(*threat_, context);
    else if (stage_ == Stage::explained)
        put_back(context);
}

void PuzzleQuestion::put_back(const Context& context) {
    set_up();
    context.say(context.words()("say.put-back"));
}

void PuzzleQuestion::follow_wrong_move(const Context& context) {
    ++misses_;
    const Move played = match_.record().back();
    const auto missed = theme_against(best_, played);
    threat_ = threat_after(played, best_, match_.rules());
    if (missed == PuzzleTheme::water) {
        explain({texts_of(*missed).missed, played.value, played.from, played.rest}, context);
        board_.pause(played.after, fault_seconds);
    } else if (threat_) {
        const Throw value = threat_->reply.value;
        board_.show_toss(played.after, toss_of(value, match_.rules().throws, faces_),
                         played.side == Side::cones ? Player::spools : Player::cones, true);
        stage_ = Stage::answered;
    } else {
        set_up();
        explain(
            {missed ? texts_of(*missed).missed : "puzzle.missed.chance", best_.value, best_.from, best_.rest},
            context);
        board_.show_preview(best_, fault_seconds);
    }
}

void PuzzleQuestion::play_threat(const Threat& threat, const Context& context) {
    explain(threat_line(threat), context);
    match_.take_throw(threat.reply.value);
    match_.play(threat.reply.from);
    board_.show_preview(threat.reply, foreseen_seconds);
    board_.show_move(threat.reply, match_.rules(), LiveBoard::Telling::without_events, context);
    board_.pause(threat.reply.after, fault_seconds);
}

void PuzzleQuestion::explain(Line fault, const Context& context) {
    fault_ = std::move(fault);
    context.say(fault_.in(context.words()));
    stage_ = Stage::explained;
}

std::optional<PuzzleTheme> PuzzleQuestion::achievement() const {
    for (const Move& other : legal_moves(best_.before, best_.value, match_.rules()))
        if (const auto theme = theme_against(match_.record().front(), other))
            return theme;
    return std::nullopt;
}

Line PuzzleQuestion::remark() const {
    if (solved()) {
        const Move& played = match_.record().front();
        const auto theme = achievement();
        const char* praise = theme ? texts_of(*theme).solved : "puzzle.solved.chance";
        const char* plain = theme ? texts_of(*theme).shown : "puzzle.shown.chance";
        return {shown_ ? plain : praise, played.value, played.from, played.rest};
    }
    const Line& news = board_.narrator().news();
    return awaits_move() && news.kind == Line::Kind::advice && !news.empty() ? news : fault_;
}

Square PuzzleQuestion::pointed() const {
    if (!awaits_move() || misses_ < 2 || board_.selection().held())
        return 0;
    return board_.selection().chosen() == best_.from ? best_.landing : best_.from;
}

Square PuzzleQuestion::start_for_keys() const {
    // Someone who only presses select must not be led to the same wrong answer for ever.
    return awaits_move() && misses_ > 0 && board_.selection().chosen() == 0 ? best_.from : no_move;
}

} // namespace senet
