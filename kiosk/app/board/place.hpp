// Where the board and its parts lie on the stage. The art's own coordinates are those of the landscape
// stage; on a portrait stage the whole box is made smaller.
#pragma once

#include "engine/rules/position.hpp"
#include "kiosk/ui/canvas.hpp"

namespace senet {

class BoardPlace {
public:
    explicit BoardPlace(const Canvas& canvas)
        : scale_(canvas.pick(1.F, 0.582F)), corner_{canvas.pick(0.F, -46.F), canvas.pick(0.F, 640.F)} {}

    float scale() const { return scale_; }

    /// From the art's coordinates to the stage's.
    Rect operator()(Rect art) const {
        return {corner_.x + art.x * scale_, corner_.y + art.y * scale_, art.w * scale_, art.h * scale_};
    }

    Rect box() const { return (*this)({98, 328, 1724, 582}); }

    /// A square, or for off_board the doorway beside 30.
    Rect square(Square number) const {
        if (number == off_board)
            return (*this)({1768, 668, 148, 142});
        return (*this)({164.F + 160 * column_of(number), 368.F + 150 * row_of(number), 152, 142});
    }

    /// A part of a square, given in the square's own art coordinates.
    Rect within(Square number, Rect part) const {
        return square(number).part(part.x * scale_, part.y * scale_, part.w * scale_, part.h * scale_);
    }

    Point point(Square number, float x, float y) const { return within(number, {x, y, 0, 0}).centre(); }

    /// A piece stands right of centre, clear of the square's number.
    Rect piece(Square number) const { return within(number, {26, 14, 128, 128}); }

    static int row_of(Square number) { return (number - 1) / 10; }
    static int column_of(Square number) {
        const int along = (number - 1) % 10;
        return row_of(number) == 1 ? 9 - along : along;
    }

private:
    float scale_;
    Point corner_;
};

} // namespace senet
