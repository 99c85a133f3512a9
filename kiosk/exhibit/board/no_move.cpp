#include "kiosk/exhibit/board/no_move.hpp"

#include <algorithm>

namespace senet {
namespace {

/// One reason, as it is told in each place.
struct NoMoveKeys {
    /// To a player who has touched the piece.
    const char* refused;
    /// Of one piece in a lost turn. Null for what only stops a piece while another can move.
    const char* piece = nullptr;
    /// Of a whole lost turn, in the order of Player. Null where pieces cannot all share the reason.
    std::array<const char*, 4> turn{};
};

constexpr std::array lost_for_several_reasons{"lost.mixed.you", "lost.mixed.computer.named",
                                              "lost.mixed.cones", "lost.mixed.spools"};
constexpr std::array lost_for_too_high_a_throw{"lost.exact-throw.you", "lost.exact-throw.computer.named",
                                               "lost.exact-throw.cones", "lost.exact-throw.spools"};

/// The throw that would take the piece off, if that is what it is waiting for, or 0.
Throw awaited_throw(const Refusal& refusal, Square from, const RuleSet& rules) {
    return refusal.reason == Refusal::Reason::exact_throw ? throw_to_leave(from, rules) : Throw{0};
}

NoMoveKeys no_move_keys(const Refusal& refusal, Square from, const RuleSet& rules) {
    using Reason = Refusal::Reason;
    switch (refusal.reason) {
    case Reason::not_own:
    case Reason::first_move:
        return {"refuse.first-move"};
    case Reason::own_piece:
        return refusal.through_happiness ? NoMoveKeys{"refuse.own-piece-on-30", "lost.piece.own-piece-on-30"}
                                         : NoMoveKeys{"refuse.own-piece", "lost.piece.own-piece"};
    case Reason::protected_pair:
        if (refusal.through_happiness)
            return {"refuse.protected-pair-on-30", "lost.piece.protected-pair-on-30"};
        return {"refuse.protected-pair",
                "lost.piece.protected-pair",
                {"lost.protected-pair.you", "lost.protected-pair.computer.named", "lost.protected-pair.cones",
                 "lost.protected-pair.spools"}};
    case Reason::safe_house:
        if (refusal.squares != only(house_of_re_atoum))
            return {"refuse.safe-square", "lost.piece.safe-square"};
        return {"refuse.safe-house",
                "lost.piece.safe-square",
                {"lost.safe-house.you", "lost.safe-house.computer.named", "lost.safe-house.cones",
                 "lost.safe-house.spools"}};
    case Reason::barrier:
        return {
            "refuse.barrier",
            "lost.piece.barrier",
            {"lost.barrier.you", "lost.barrier.computer.named", "lost.barrier.cones", "lost.barrier.spools"}};
    case Reason::not_last_row:
        return {"refuse.not-last-row", "lost.piece.not-last-row"};
    case Reason::must_stop:
        return {"refuse.must-stop", "lost.piece.must-stop"};
    case Reason::before_start:
        return {"refuse.before-start"};
    case Reason::not_empty:
        return {"refuse.not-empty"};
    case Reason::exact_throw:
        break;
    }
    if (awaited_throw(refusal, from, rules) == 0)
        return {"refuse.exact-throw", "lost.piece.no-way-out"};
    return {"refuse.needs",
            "lost.piece.needs",
            {"lost.needs.you", "lost.needs.computer.named", "lost.needs.cones", "lost.needs.spools"}};
}

} // namespace

Line refusal_line(const Refusal& refusal, Square from, Throw value, const RuleSet& rules) {
    const Throw awaited = awaited_throw(refusal, from, rules);
    return {no_move_keys(refusal, from, rules).refused, awaited != 0 ? awaited : value, from,
            refusal.squares != 0 ? lowest(refusal.squares) : no_move, Line::Kind::advice};
}

std::vector<LostTurnPart> explain_lost_turn(const Move& move, const RuleSet& rules, Voice voice) {
    const auto player = static_cast<std::size_t>(voice.player);
    const auto told = [&](const char* key, Throw value, Square from = 0) {
        return Line{key, value, from, from + move.value.number, Line::Kind::lost_turn, voice.rival};
    };
    const Squares own = move.before.of(move.side);

    std::vector<LostTurnPart> parts{{told(lost_for_several_reasons.at(player), move.value)}};
    std::optional<Line> shared;
    Squares causes = 0;
    for (const Square from : listed(own)) {
        const Refusal refused = refusal(move.before, from, move.value, rules).value();
        const NoMoveKeys keys = no_move_keys(refused, from, rules);
        const Throw awaited = awaited_throw(refused, from, rules);
        const Throw value = awaited != 0 ? awaited : move.value;
        parts.push_back({told(keys.piece, value, from), refused.squares | only(from), from});
        causes |= refused.squares;

        // Pieces that wait for different throws have one reason only if this throw is too high for them all.
        const bool with_others = awaited != 0 && count(own) > 1;
        const char* whole = !with_others           ? keys.turn.at(player)
                            : move.value > awaited ? lost_for_too_high_a_throw.at(player)
                                                   : nullptr;
        if (whole != nullptr && (from == lowest(own) || (shared && shared->key == whole)))
            shared = told(whole, with_others ? move.value : value, from);
        else
            shared.reset();
    }
    if (shared)
        parts = {{*shared, causes}};
    if (rules.blocked != Blocked::loses_turn && (own & ~rules.houses.final) != 0)
        parts.push_back({told("lost.backwards", move.value)});
    return parts;
}

} // namespace senet
