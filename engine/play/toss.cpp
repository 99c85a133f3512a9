#include "engine/play/toss.hpp"

namespace senet {

Toss toss(Thrower thrower, Random& random) {
    if (thrower == Thrower::sticks) {
        const auto faces = static_cast<unsigned>(random.below(1 << stick_count));
        return {value_of_sticks(faces), faces, 0};
    }
    for (int fives = 0;; ++fives)
        if (const int face = 1 + random.below(6); face != void_face)
            return {face, 0, fives};
}

Toss toss_of(Throw value, Random& random) {
    for (;;)
        if (const Toss tried = toss(Thrower::sticks, random); tried.value == value)
            return tried;
}

Toss ThrowTape::at(std::size_t index) const {
    Random random(stream_seed(seed_, index));
    Toss result = is_fixed(index) ? toss_of(fixed_[index].value, random) : toss(thrower_, random);
    if (index < fixed_.size() && thrower_ == Thrower::die)
        result.fives += fixed_[index].fives;
    return result;
}

void ThrowTape::fix(std::size_t index, int face) {
    if (fixed_.size() <= index)
        fixed_.resize(index + 1);
    if (face == void_face)
        ++fixed_[index].fives;
    else
        fixed_[index].value = face;
}

bool ThrowTape::is_fixed(std::size_t index) const {
    return index < fixed_.size() && fixed_[index].value != 0;
}

} // namespace senet
