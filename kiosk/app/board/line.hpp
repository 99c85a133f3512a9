// A sentence of narration, kept as its key so that it follows a change of language.
#pragma once

#include "kiosk/exhibit/names.hpp"
#include "kiosk/exhibit/words.hpp"

namespace senet {

struct Line {
    std::string key;
    /// Its `{count}`, `{from}` and `{to}`.
    int count = 0;
    Square from = 0;
    Square to = 0;

    bool empty() const { return key.empty(); }

    Phrase in(const Words& words) const {
        return empty() ? Phrase{} : words(key, {{"count", count}, {"from", from}, {"to", to}});
    }
};

inline std::string name_of(Side side) {
    return side == Side::cones ? "cones" : "spools";
}
inline std::string name_of(Thrower thrower) {
    return std::string(thrower_names[thrower]);
}
/// What one of a side's pieces is called in keys and picture names.
inline std::string piece_of(Side side) {
    return side == Side::cones ? "cone" : "spool";
}

} // namespace senet
