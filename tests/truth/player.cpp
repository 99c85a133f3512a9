#include "tests/truth/player.hpp"

#include "engine/play/toss.hpp"
#include "engine/rules/notation.hpp"

#include <doctest/doctest.h>

namespace senet::test {

void RandomPlayer::play(std::size_t most_plies) {
    for (int deeds = 0; is_playing() && witness_.now().match.record().size() < most_plies; ++deeds) {
        const Match& match = witness_.now().match;
        REQUIRE_MESSAGE(deeds < 10000, "stuck in game ", witness_.games(), " at ", to_text(match.position()),
                        ", throw ", static_cast<int>(match.pending().value_or(0)), ", ply ",
                        match.record().size());
        if (once_in(40))
            witness_.perform(action::DescribeBoard{});
        if (once_in(60))
            witness_.perform(action::Undo{});
        else if (witness_.now().match.pending())
            move(once_in(20));
        else
            throw_sticks();
    }
}

void RandomPlayer::examine_throw() {
    if (is_playing() && !witness_.now().match.pending())
        throw_sticks();
    if (is_playing() && witness_.now().match.pending())
        move(true);
}

void RandomPlayer::throw_sticks() {
    const Position position = witness_.now().match.position();
    if (const Square piece = lowest(position.occupied()); once_in(30) && !holds(marked_squares, piece))
        touch(piece);
    if (once_in(60))
        witness_.perform(action::AskForHint{});
    // Real throws that a move taken back has left behind are thrown again, not entered.
    if (!witness_.now().plan.real_throws || witness_.app().view().find("value:1") == nullptr)
        return witness_.perform(action::ThrowNow{});
    const int face = witness_.now().plan.thrower == Thrower::die
                         ? 1 + static_cast<int>(random_.below(die_face_count))
                         : toss(witness_.now().match.rules(), random_).value.number;
    witness_.perform(action::EnterThrow{face});
}

void RandomPlayer::move(bool examining) {
    const Match match = witness_.now().match;
    const std::vector<Move> moves = match.moves();
    if (examining) {
        for (const Square piece : listed(match.position().of(match.position().turn) & ~match.movable()))
            touch(piece);
        witness_.perform(action::AskForHint{});
    }
    // The first touch plays a piece that is already chosen, and otherwise chooses it.
    const Square from = moves.at(random_.below(static_cast<int>(moves.size()))).from;
    touch(from);
    if (is_playing() && witness_.now().match.record().size() == match.record().size())
        touch(from);
}

Position RandomPlayer::crowded_position(const RuleSet& rules) {
    const int pieces = 2 + static_cast<int>(random_.below(3));
    const int width = 2 * pieces + 3 + static_cast<int>(random_.below(4));
    const int last = once_in(4) ? width + static_cast<int>(random_.below(31 - width)) : 30;
    Position position;
    for (Squares& side : position.pieces)
        while (count(side) < pieces)
            side |= only(last - static_cast<int>(random_.below(width))) & resting_squares(rules) &
                    ~position.occupied();
    return position;
}

} // namespace senet::test
