// What a visitor has pointed at on the board: the chosen piece, the piece in hand, and the marks of a
// refusal. None of it is part of the game.
#pragma once

#include "engine/play/match.hpp"
#include "kiosk/exhibit/ui/geometry.hpp"

#include <optional>

namespace senet {

/// What a tap or a drop on the board comes to.
struct Touch {
    enum class Meaning : std::uint8_t { none, choose, play, refuse, house };

    Meaning meaning = Meaning::none;
    /// The piece's square, or the house.
    Square square = 0;
};

class Selection {
public:
    struct Held {
        Square from;
        Point at;
    };

    Touch meaning_of_tap(Square square, const Match& match) const;
    /// `onto` is 0 for anywhere off the board.
    static Touch meaning_of_drop(Square from, Square onto, const Match& match);

    void choose(Square from);
    void hold(Square from, Point at) { held_ = {from, at}; }
    void let_go() { held_.reset(); }
    /// Shakes that piece, and marks the squares that stop it.
    void refuse(Square from, Squares causes);
    void mark(Squares squares) { marks_ = squares; }
    void advance(double seconds) { refused_for_ += seconds; }

    /// 0 if none is.
    Square chosen() const { return chosen_; }
    const std::optional<Held>& held() const { return held_; }
    Squares marks() const { return marks_; }
    /// The piece that was last refused, or 0, and how far its shake has got, 0 to 1.
    Square refused() const { return refused_; }
    float shake() const;

private:
    Square chosen_ = 0;
    std::optional<Held> held_;
    Squares marks_ = 0;
    Square refused_ = 0;
    double refused_for_ = 0;
};

} // namespace senet
