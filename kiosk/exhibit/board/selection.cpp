#include "kiosk/exhibit/board/selection.hpp"

#include <algorithm>

namespace senet {

Touch Selection::meaning_of_tap(Square square, const Match& match) const {
    const Position& position = match.position();
    if (const auto move = match.move_from(chosen_); move && (square == chosen_ || move->ends_on(square)))
        return {Touch::Meaning::play, chosen_};
    if (match.move_from(square))
        return {Touch::Meaning::choose, square};
    if (holds(marked_squares, square) && !(match.pending() && position.at(square) == position.turn))
        return {Touch::Meaning::house, square};
    // Pointing at where a piece could go chooses that piece.
    for (const Move& move : match.moves())
        if (move.ends_on(square))
            return {Touch::Meaning::choose, move.from};
    return position.at(square) ? Touch{Touch::Meaning::refuse, square} : Touch{};
}

Touch Selection::meaning_of_drop(Square from, Square onto, const Match& match) {
    if (from == 0 || onto == from)
        return {};
    if (const auto move = match.move_from(from))
        return {move->ends_on(onto) ? Touch::Meaning::play : Touch::Meaning::choose, from};
    return match.position().at(from) == match.position().turn ? Touch{Touch::Meaning::refuse, from} : Touch{};
}

void Selection::choose(Square from) {
    chosen_ = from;
    refused_ = 0;
    marks_ = 0;
}

void Selection::refuse(Square from, Squares causes) {
    marks_ = causes;
    refused_ = from;
    refused_for_ = 0;
}

float Selection::shake() const {
    constexpr double shake_seconds = 0.45;
    return refused_ == 0 ? 1 : static_cast<float>(std::min(refused_for_ / shake_seconds, 1.0));
}

} // namespace senet
