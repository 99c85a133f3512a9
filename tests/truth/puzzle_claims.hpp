// What a puzzle, or a move that is tried again, says of each try.
#pragma once

#include "tests/truth/witness.hpp"

namespace senet::test {

ClaimsByKey claims_of_puzzles();

/// On a puzzle's screen: plays one move after another, the worst first, until one solves it. Then Show me.
void try_every_move(Witness& witness);

} // namespace senet::test
