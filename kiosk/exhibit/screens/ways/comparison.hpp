// What each rule set does in the same few situations, found by playing them.
#pragma once

#include "engine/rules/move.hpp"
#include "engine/rules/refusals.hpp"
#include "kiosk/exhibit/board/line.hpp"

#include <array>

namespace senet {

struct Ruling {
    Line line;
    /// Nothing where only the throw matters, which is then the line's `count`.
    std::optional<Move> move;
    /// What keeps this piece from going further, or a rival from capturing it.
    std::optional<Refusal> obstacle;

    bool reads_like(const Ruling& other) const {
        return line.key == other.line.key && line.count == other.line.count && line.to == other.line.to;
    }
};

struct ComparedPoint {
    const char* id;
    const char* key;
    Ruling (*under)(const RuleSet&);
};

extern const std::array<ComparedPoint, 5> compared_points;

} // namespace senet
