// The frame of a screen with a board: lying across a wide screen, standing on a tall one, or between two
// players at a table.
#pragma once

#include "kiosk/exhibit/ui/bar.hpp"

namespace senet {

/// What one player has in front of them.
struct Edge {
    /// Who they are. Only a table shows it.
    Box badge;
    /// The one sentence, with no panel round it, and the button that reads it aloud.
    Box sentence;
    Box speaker;
    /// The sentence is for this player, so its panel is lit.
    bool lit = true;
    /// The sticks, or whatever gold button takes their place.
    Box action;
    Bar bar;
};

inline constexpr float board_frame = 22;

/// Where the board and its gate have been given room.
struct BoardRoom {
    /// The thirty squares, without the frame round them.
    Rect squares;
    Rect gate;
    /// Three squares across and ten down.
    bool upright = false;
    /// It is seen from both sides.
    bool shared = false;
    float frame = board_frame;
};

inline constexpr float gate_aspect = 320.F / 520;

/// The length of a board with that many squares of that side along it.
constexpr float board_length(int squares, float side) {
    return squares * side + 2 * board_frame;
}

struct BoardPage {
    /// Above the board, out of reach. At a table it is above the gate, so it must be small.
    Box header;
    std::function<void(Canvas&, const BoardRoom&)> draw_board;
    /// Takes the room of the board and its gate, if it is given.
    Box figure;
    Edge near;
    /// At a table, the second player's.
    std::optional<Edge> far;
    /// What a phone has room for of the header: a narrow column beside a standing board, or a low row above a
    /// lying one. The rest of the header is only spoken.
    Box brief;
};

void draw_board_page(Canvas& canvas, const BoardPage& page);

/// A board that is only watched, as large as fits, with its gate beside it.
Box board_box(const std::function<void(Canvas&, const BoardRoom&)>& draw_board);

} // namespace senet
