// The parts of the kits, and what they share. Each starts on a page of its own.
#pragma once

#include "kiosk/curator/print/booklet.hpp"

namespace senet {

/// `line` says what to do with it.
void add_board(Booklet& booklet, const Position& start, const Phrase& line);
void add_pieces(Booklet& booklet);
void add_sticks(Booklet& booklet);
void add_history(Booklet& booklet);
void add_worksheet(Booklet& booklet, bool with_answers);

/// Four sticks side by side. Bit N of `pale_faces` is set if stick N lies pale side up.
void draw_sticks(Pen& pen, unsigned pale_faces, Point centre, float scale = 1);

/// Whether the sentences that spell out the museum's throws are true of this booklet.
inline bool has_usual_throws(const Booklet& booklet) {
    return booklet.rules.throws == booklet.words.exhibit().rules.throws;
}

/// A number in a ring, as for a step or a question.
inline void draw_number(Booklet& booklet, int number, Point centre) {
    booklet.pen.disc(centre, 38, inks::ivory, {inks::gold, 3});
    booklet.pen.label(
        {booklet.words.literal(std::to_string(number)), {.size = 42, .bold = true}, inks::lapis},
        around(centre, 100, 100));
}

} // namespace senet
