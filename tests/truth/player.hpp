// A restless visitor, who plays at random, and now and then asks for a hint, takes a move back or touches a
// piece that cannot move.
#pragma once

#include "tests/truth/witness.hpp"

namespace senet::test {

class RandomPlayer {
public:
    RandomPlayer(Witness& witness, std::uint64_t seed) : witness_(witness), random_(seed) {}

    /// Plays until the match ends, or the record has `most_plies`.
    void play(std::size_t most_plies = 5000);
    /// Throws and, if there is a move, touches every piece, asks for a hint and plays it.
    void examine_throw();

    /// Two to four pieces a side, close together, so that they get in each other's way.
    Position crowded_position(const RuleSet& rules);

private:
    bool once_in(int times) { return random_.below(times) == 0; }
    bool is_playing() const { return witness_.app().place() == ScreenId::match; }
    void touch(Square square) { witness_.perform(action::TouchSquare{square}); }
    void throw_sticks();
    void move(bool examining);

    Witness& witness_;
    Random random_;
};

} // namespace senet::test
