// What a tap or a drag on the board means.
#include "kiosk/app/board/table.hpp"

namespace senet {

bool lands_on(const Position& position, Square from, Throw value, Square square) {
    return square == from + value || square == destination(position, from, value);
}

void Table::choose(Square from) {
    chosen = from;
    shaking = 0;
    marks = 0;
    waited = 0;
    if (news.key.starts_with("refuse.") || news.key.starts_with("hint."))
        news = {};
}

void Table::offer(const Match& match) {
    if (count(match.movable()) == 1)
        chosen = lowest(match.movable());
}

void Table::refuse(const Match& match, Square from, const Context& context) {
    const auto value = match.pending();
    const auto refused = value ? match.refusal(from) : std::nullopt;
    const bool own = match.position().at(from) == match.position().turn;
    marks = refused ? refused->squares : 0;
    shaking = from;
    shaken_for = waited = 0;
    context.sound(Sound::refusal);
    if (!own)
        tell({"refuse.not-own." + name_of(match.position().turn)}, context);
    else
        tell(refused && value ? refusal_line(*refused, from, *value) : Line{"refuse.throw-first"}, context);
}

Table::Touch Table::tap(Square square, const Match& match, const Context& context) {
    using Meaning = Touch::Meaning;
    const Position& position = match.position();
    const Throw value = match.pending().value_or(0);
    const Squares free = match.movable();
    const bool house = holds(marked_squares, square);

    if (holds(free, chosen) && (square == chosen || lands_on(position, chosen, value, square)))
        return {Meaning::play, chosen};
    if (holds(free, square)) {
        choose(square);
        context.sound(Sound::tap);
        if (context.visit.using_keys)
            context.say(context.words()("say.picked"));
        return {Meaning::chosen, square};
    }
    if (house && !(match.pending() && position.at(square) == position.turn))
        return {Meaning::house, square};
    // Pointing at where a piece could go chooses that piece.
    for (const Square from : listed(free))
        if (lands_on(position, from, value, square)) {
            choose(from);
            return {Meaning::chosen, from};
        }
    if (!position.at(square))
        return {};
    refuse(match, square, context);
    return {Meaning::refused, square};
}

Table::Touch Table::touch(const Action& action, const Match& match, const Context& context) {
    using Meaning = Touch::Meaning;
    const Square from = action.number;
    const bool free = holds(match.movable(), from) && !playing();
    if (action.verb == Verb::drag) {
        if (free)
            held = {from, action.at};
        return {};
    }
    if (action.verb == Verb::square)
        return tap(from, match, context);

    held.reset();
    if (playing() || action.onto == from || from == 0)
        return {};
    if (free && lands_on(match.position(), from, match.pending().value_or(0), action.onto))
        return {Meaning::play, from};
    if (free) {
        choose(from);
        return {Meaning::chosen, from};
    }
    if (match.position().at(from) != match.position().turn)
        return {};
    refuse(match, from, context);
    return {Meaning::refused, from};
}

} // namespace senet
