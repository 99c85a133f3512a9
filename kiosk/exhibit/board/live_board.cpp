#include "kiosk/exhibit/board/live_board.hpp"

#include "kiosk/exhibit/board/beats.hpp"
#include "kiosk/exhibit/board/narration.hpp"
#include "kiosk/exhibit/board/no_move.hpp"

namespace senet {

void LiveBoard::pause(const Position& position, double seconds) {
    timeline_.add({.seconds = seconds, .position = position, .side = position.turn});
}

void LiveBoard::show_toss(const Position& position, const Toss& toss, Player player, bool tumbled,
                          bool goes_forwards) {
    selection_ = {};
    tumbled_ = tumbled;
    const Voice voice{player, rival_};
    narrator_.set_voice(position.turn, voice);
    if (player != Player::computer)
        narrator_.forget();
    threw_ = throw_line(voice, toss, thrower_, goes_forwards);
    for (Beat& beat : beats_of({position, toss, thrower_, throws_, voice, threw_, tumbled}))
        timeline_.add(std::move(beat));
}

void LiveBoard::show_preview(const Move& move, double seconds) {
    timeline_.add({.kind = Beat::Kind::preview,
                   .seconds = seconds,
                   .position = move.before,
                   .side = move.side,
                   .origin = move.from,
                   .previewed = move,
                   .large_throw = tumbled_});
}

void LiveBoard::show_move(const Move& move, const RuleSet& rules, Telling telling, const Context& context) {
    selection_ = {};
    for (Beat& beat : beats_of(move, rules, telling == Telling::before_computer, narrator_, context)) {
        if (telling == Telling::without_events && beat.news.kind == Line::Kind::event)
            beat.news = {};
        timeline_.add(std::move(beat));
    }
    if (!move.is_lost_turn())
        last_move_ = move;
}

void LiveBoard::reset(std::optional<Toss> toss, Side side) {
    LiveBoard fresh(use_, thrower_, throws_, rival_);
    fresh.narrator_ = narrator_;
    fresh.narrator_.clear();
    if (toss)
        fresh.threw_ = threw_line(narrator_.voice(side).player, toss->value, rival_);
    *this = std::move(fresh);
    toss_ = toss;
}

void LiveBoard::start(const Beat& beat, bool audible, const Context& context) {
    if (beat.kind == Beat::Kind::hop && beat.from == beat.origin)
        narrator_.forget();
    if (beat.kind == Beat::Kind::toss || beat.news.kind == Line::Kind::lost_turn)
        selection_.mark(beat.marks);
    if (beat.refused != 0)
        selection_.refuse(beat.refused, beat.marks);
    if (!beat.news.empty())
        narrator_.show(beat.news);
    if (use_ == BoardUse::demonstration)
        return;
    if (audible && beat.sound)
        context.sound(*beat.sound);
    if (context.is_heard())
        for (const Line& line : context.visit.aids.brief ? beat.brief : std::vector{beat.spoken, beat.news})
            context.say(line.in(context.words()));
}

void LiveBoard::end(const Beat& beat) {
    if (beat.kind == Beat::Kind::toss) {
        toss_ = beat.toss;
        if (throws_.has(beat.toss.value))
            narrator_.forget();
    }
    if (beat.news.kind == Line::Kind::lost_turn) {
        narrator_.forget(Line::Kind::lost_turn);
        selection_.mark(0);
    }
    waited_ = 0;
}

Timeline::Listener LiveBoard::listener(const Context& context) {
    return {[this, &context](const Beat& beat, bool audible) { start(beat, audible, context); },
            [this](const Beat& beat) { end(beat); }};
}

void LiveBoard::advance(double seconds, const Context& context) {
    waited_ += seconds;
    narrator_.advance(seconds);
    selection_.advance(seconds);
    timeline_.advance(seconds, context.environment.speaking, listener(context));
}

bool LiveBoard::skip(bool on_sticks, const Context& context) {
    // Whoever taps at nothing in particular sees the hand beckon again.
    waited_ = 0;
    const bool was_playing = playing();
    timeline_.skip(on_sticks, listener(context));
    return was_playing;
}

Touch LiveBoard::answer(Touch touch, const Match& match, const Context& context) {
    if (touch.meaning == Touch::Meaning::choose)
        choose(touch.square);
    if (touch.meaning == Touch::Meaning::refuse)
        refuse(touch.square, match, context);
    return touch;
}

Touch LiveBoard::tap(Square square, const Match& match, const Context& context) {
    const Touch touch = answer(selection_.meaning_of_tap(square, match), match, context);
    if (touch.meaning == Touch::Meaning::choose && touch.square == square) {
        context.sound(Sound::tap);
        if (context.visit.using_keys) {
            const bool knows_how =
                context.visit.aids.brief && !context.visit.explained.insert("say.picked").second;
            context.say(context.words()(knows_how ? "say.chosen" : "say.picked"));
        }
    }
    return touch;
}

void LiveBoard::drag(Square from, Point at, const Match& match) {
    if (!playing() && match.move_from(from))
        selection_.hold(from, at);
}

Touch LiveBoard::drop(Square from, Square onto, const Match& match, const Context& context) {
    selection_.let_go();
    return playing() ? Touch{} : answer(Selection::meaning_of_drop(from, onto, match), match, context);
}

void LiveBoard::choose(Square from) {
    selection_.choose(from);
    // The sentence now says how to play it.
    narrator_.forget();
    waited_ = 0;
}

void LiveBoard::choose_only_move(const Match& match) {
    if (count(match.movable()) == 1)
        selection_.choose(lowest(match.movable()));
}

void LiveBoard::refuse(Square from, const Match& match, const Context& context) {
    const Side side = match.position().turn;
    const auto value = match.pending();
    const auto refused = value ? match.refusal(from) : std::nullopt;
    selection_.refuse(from, refused ? refused->squares : 0);
    waited_ = 0;
    context.sound(Sound::refusal);
    if (match.position().at(from) != side)
        tell({.key = by_side(side, "refuse.not-own.cones", "refuse.not-own.spools"),
              .kind = Line::Kind::advice},
             context);
    else if (refused && value)
        tell(refusal_line(*refused, from, *value, match.rules()), context);
    else
        tell({.key = "refuse.throw-first", .kind = Line::Kind::advice}, context);
}

void LiveBoard::mark(Squares squares) {
    selection_.mark(squares);
    narrator_.forget();
    waited_ = 0;
}

void LiveBoard::explain(Line line, const Context& context) {
    if (!narrator_.take_if_new(line.key, context))
        return;
    if (context.visit.aids.brief)
        narrator_.show(std::move(line));
    else
        tell(std::move(line), context);
}

Position LiveBoard::shown_position(const Match& match) const {
    return playing() ? timeline_.beat()->position : match.position();
}

Side LiveBoard::shown_side(const Match& match) const {
    return playing() ? timeline_.beat()->side : match.position().turn;
}

} // namespace senet
