// A throw as it is seen, and the tape that fixes all the throws of a match in advance.
#pragma once

#include "engine/play/random.hpp"
#include "engine/rules/rule_set.hpp"

#include <cstddef>
#include <vector>

namespace senet {

struct Toss {
    Throw value = 1;
    /// With sticks: bit n says that stick n fell pale side up.
    unsigned pale_faces = 1;
    /// With the die: how often its spare face came, and was rolled again, before the value.
    int spares = 0;
};

Toss toss(const RuleSet& rules, Random& random);

/// A toss that shows `face`, which may be the die's spare one. Chance picks only which sticks are pale.
Toss toss_of(int face, const Throws& throws, Random& random);

/// The nth throw of a match depends on its seed and on n alone, so no level, hint or undo can
/// change what is thrown.
class ThrowTape {
public:
    ThrowTape(Thrower thrower, std::uint64_t seed, const Throws& throws = museum_rules.throws)
        : rules_{.thrower = thrower, .throws = throws}, seed_(seed) {}

    Toss at(std::size_t index) const;

    /// Fixes one throw, for real sticks and scripts. A spare face comes before the next value fixed there.
    void fix(std::size_t index, int face);

    /// Whether that throw has been given a value by fix().
    bool is_fixed(std::size_t index) const;

private:
    RuleSet rules_;
    std::uint64_t seed_;
    /// A value of 0 is not fixed.
    std::vector<Toss> fixed_;
};

} // namespace senet
