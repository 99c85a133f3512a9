// A throw as it is seen, and the tape that fixes all the throws of a match in advance.
#pragma once

#include "engine/play/random.hpp"
#include "engine/rules/throws.hpp"

#include <cstddef>
#include <vector>

namespace senet {

struct Toss {
    Throw value = 1;
    /// With sticks: bit n says that stick n fell pale side up.
    unsigned pale_faces = 1;
    /// With the die: how many fives came, and were rolled again, before the value.
    int fives = 0;
};

Toss toss(Thrower thrower, Random& random);

/// A toss that gives `value`. Chance picks only which sticks are pale.
Toss toss_of(Throw value, Random& random);

/// The nth throw of a match depends on its seed and on n alone, so no level, hint or undo can
/// change what is thrown.
class ThrowTape {
public:
    ThrowTape(Thrower thrower, std::uint64_t seed) : thrower_(thrower), seed_(seed) {}

    Toss at(std::size_t index) const;

    /// Fixes one throw, for real sticks and scripts. A 5 comes before the next value fixed there.
    void fix(std::size_t index, int face);

    /// Whether that throw has been given a value by fix().
    bool is_fixed(std::size_t index) const;

private:
    struct Fixed {
        Throw value = 0;
        int fives = 0;
    };

    Thrower thrower_;
    std::uint64_t seed_;
    std::vector<Fixed> fixed_;
};

} // namespace senet
