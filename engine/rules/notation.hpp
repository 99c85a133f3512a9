// Positions and throws as text: `SCSCSCSCSC/........../.......... C CS`.
#pragma once

#include "engine/rules/moves.hpp"

#include <stdexcept>
#include <string>
#include <string_view>

namespace senet {

/// Text that is not a position or a throw. what() names the cause.
struct NotationError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Reads a position, in either case and with any spacing between its three parts. It may be a
/// finished game.
Position parse_position(std::string_view text, const RuleSet& rules = museum_rules);

/// As parse_position, but refuses a game that is already won.
Position parse_open_position(std::string_view text, const RuleSet& rules);

Throw parse_throw(std::string_view text, const RuleSet& rules);

/// A position and the throw to play in it.
struct Situation {
    Position position;
    Throw value;
};

/// Reads `POSITION THROW`.
Situation parse_situation(std::string_view text, const RuleSet& rules);

std::string to_text(const Position& position);
/// Such as `1, 2, 3, 4 or 6`.
std::string to_text(const Throws& throws);
char letter_of(Side side);

/// Every legal move as `FROM=POSITION`, joined by `; `, or `pass=POSITION`.
std::string moves_as_text(const Situation& situation, const RuleSet& rules);

} // namespace senet
