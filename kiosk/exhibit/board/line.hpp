// A sentence of narration, kept as its key so that it follows a change of language.
#pragma once

#include "kiosk/exhibit/content/words.hpp"

#include <string>

namespace senet {

struct Line {
    /// What it is about, which decides when it gives way to another.
    enum class Kind : std::uint8_t {
        plain,
        event,     ///< what a move has just done
        advice,    ///< a refusal or a hint, which stays until another piece is chosen
        lost_turn, ///< it goes once it has had its time, so that it never stands beside the next throw
        no_value   ///< the die's spare face, which stays until the next roll lands
    };

    std::string key;
    /// Its `{count}`, `{from}` and `{to}`.
    int count = 0;
    Square from = 0;
    Square to = 0;
    Kind kind = Kind::plain;
    /// The key of its `{name}`, or null.
    const char* name = nullptr;
    /// The key of its `{sides}`, or null.
    const char* sides = nullptr;

    bool empty() const { return key.empty(); }

    Phrase in(const Words& words) const;
};

/// A side as narration speaks of it.
enum class Player : std::uint8_t { you, computer, cones, spools };

/// Whose throw a sentence is about.
struct Voice {
    Player player = Player::you;
    /// The key of the computer's name, or null.
    const char* rival = nullptr;
};

// These choose among whole keys or names, which can be searched for and are checked by a test.

constexpr const char* by_side(Side side, const char* cones, const char* spools) {
    return side == Side::cones ? cones : spools;
}

constexpr const char* by_thrower(Thrower thrower, const char* sticks, const char* die) {
    return thrower == Thrower::sticks ? sticks : die;
}

constexpr const char* by_player(Player player, const char* you, const char* computer, const char* cones,
                                const char* spools) {
    return std::array{you, computer, cones, spools}.at(static_cast<std::size_t>(player));
}

/// As item ids and statistics spell it.
inline std::string name_of(Side side) {
    return by_side(side, "cones", "spools");
}

} // namespace senet
