// The parts of the kit that are made into a game, and what they share. Each starts on a page of its own.
#pragma once

#include "kiosk/print/booklet.hpp"

namespace senet {

void add_board(Booklet& booklet);
void add_pieces(Booklet& booklet);
void add_sticks(Booklet& booklet);

inline std::string_view picture_of_piece(Side side) {
    return side == Side::cones ? "pieces/cone-body" : "pieces/spool-body";
}

/// A number in a ring, as for a step or a rule.
inline void draw_number(Booklet& booklet, int number, Point centre) {
    booklet.pen.disc(centre, 38, inks::ivory, {inks::gold, 3});
    booklet.pen.label(
        {booklet.words.literal(std::to_string(number)), {.size = 42, .bold = true}, inks::lapis},
        around(centre, 100, 100));
}

} // namespace senet
