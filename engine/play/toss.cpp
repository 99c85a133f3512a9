#include "engine/play/toss.hpp"

namespace senet {

Toss toss(const RuleSet& rules, Random& random) {
    if (rules.thrower == Thrower::sticks) {
        const auto faces = static_cast<unsigned>(random.below(1 << stick_count));
        return {rules.throws.of_sticks(faces), faces, 0};
    }
    for (int spares = 0;; ++spares)
        if (const int face = 1 + random.below(die_face_count); rules.throws.has(face))
            return {face, 0, spares};
}

Toss toss_of(int face, const Throws& throws, Random& random) {
    while (throws.has(face))
        if (const Toss tried = toss({.throws = throws}, random); tried.value == face)
            return tried;
    return {face};
}

Toss ThrowTape::at(std::size_t index) const {
    Random random(stream_seed(seed_, index));
    Toss result =
        is_fixed(index) ? toss_of(fixed_[index].value, rules_.throws, random) : toss(rules_, random);
    if (index < fixed_.size() && rules_.thrower == Thrower::die)
        result.spares += fixed_[index].spares;
    return result;
}

void ThrowTape::fix(std::size_t index, int face) {
    if (fixed_.size() <= index)
        fixed_.resize(index + 1, {.value = 0});
    if (face == rules_.throws.spare_face)
        ++fixed_[index].spares;
    else
        fixed_[index].value = face;
}

bool ThrowTape::is_fixed(std::size_t index) const {
    return index < fixed_.size() && fixed_[index].value != 0;
}

} // namespace senet
