#include "kiosk/exhibit/board/narration.hpp"

#include "kiosk/exhibit/board/houses.hpp"

#include <algorithm>

namespace senet {
namespace {

struct MoveKeys {
    const char* preview;
    const char* spoken;
};

MoveKeys keys_of(Consequence consequence) {
    // In the order of Consequence.
    constexpr auto keys = std::to_array<MoveKeys>({
        {"cue.preview.move", "say.can.move"},
        {"cue.preview.pair", "say.can.pair"},
        {"cue.preview.barrier", "say.can.barrier"},
        {"cue.preview.capture", "say.can.capture"},
        {"cue.preview.water", "say.can.water"},
        {"cue.preview.happiness", "say.can.happiness"},
        {"cue.preview.happiness-capture", "say.can.happiness-capture"},
        {"cue.preview.home", "say.can.home"},
    });
    return keys.at(static_cast<std::size_t>(consequence));
}

struct RefusalKeys {
    const char* refused;
    /// For a turn that is lost because every piece is refused for this reason.
    const char* lost = nullptr;
};

RefusalKeys keys_of(const Refusal& refusal, Side side = Side::cones) {
    using Reason = Refusal::Reason;
    const bool on_30 = refusal.through_happiness;
    switch (refusal.reason) {
    case Reason::not_own:
    case Reason::first_move:
        return {"refuse.first-move"};
    case Reason::own_piece:
        return {on_30 ? "refuse.own-piece-on-30" : "refuse.own-piece",
                by_side(side, "lost.own-piece.cones", "lost.own-piece.spools")};
    case Reason::protected_pair:
        return {on_30 ? "refuse.protected-pair-on-30" : "refuse.protected-pair",
                by_side(side, "lost.protected-pair.cones", "lost.protected-pair.spools")};
    case Reason::safe_house:
        return {"refuse.safe-house", by_side(side, "lost.safe-house.cones", "lost.safe-house.spools")};
    case Reason::barrier:
        return {"refuse.barrier", by_side(side, "lost.barrier.cones", "lost.barrier.spools")};
    case Reason::not_last_row:
        return {"refuse.not-last-row", by_side(side, "lost.not-last-row.cones", "lost.not-last-row.spools")};
    case Reason::must_stop:
    case Reason::before_start:
    case Reason::not_empty:
        return {"say.blocked"};
    case Reason::exact_throw:
        break;
    }
    return {"refuse.exact-throw", by_side(side, "lost.exact-throw.cones", "lost.exact-throw.spools")};
}

/// In the order of ai::Reason.
constexpr std::array hint_keys{
    "hint.only-move",    "hint.wins",          "hint.bears-off",   "hint.captures",
    "hint.happiness",    "hint.makes-barrier", "hint.makes-pair",  "hint.safe-house",
    "hint.avoids-water", "hint.escapes",       "hint.keeps-pair",  "hint.reaches-exit",
    "hint.last-row",     "hint.rearmost",      "hint.best-chance", "hint.keeps-barrier",
    "hint.lines-up",     "hint.leaves-danger", "hint.threatens",   "hint.waits-safely"};
static_assert(hint_keys.size() == static_cast<std::size_t>(ai::Reason::waits_safely) + 1);

void describe_side(const Words& words, const Position& position, Side side, std::vector<Phrase>& phrases) {
    std::string squares;
    for (const Square square : listed(position.of(side)))
        squares += (squares.empty() ? "" : ", ") + std::to_string(square);
    if (!squares.empty())
        phrases.push_back(
            words(by_side(side, "say.board.cones", "say.board.spools"), {{"squares", squares}}));
}

} // namespace

Consequence consequence_of(const Move& move) {
    if (move.has(Event::Kind::advanced))
        return move.has(Event::Kind::captured) ? Consequence::happiness_capture : Consequence::happiness;
    for (const auto& [kind, consequence] : {std::pair{Event::Kind::sank, Consequence::water},
                                            std::pair{Event::Kind::borne_off, Consequence::off},
                                            std::pair{Event::Kind::captured, Consequence::capture},
                                            std::pair{Event::Kind::made_barrier, Consequence::barrier},
                                            std::pair{Event::Kind::made_pair, Consequence::pair}})
        if (move.has(kind))
            return consequence;
    return Consequence::none;
}

std::optional<Topic> topic_of(const Event& event) {
    switch (event.kind) {
    case Event::Kind::advanced:
        return Topic{by_side(event.side, "first.happiness.cones", "first.happiness.spools"),
                     by_side(event.side, "tell.happiness.cones", "tell.happiness.spools"), event.to};
    case Event::Kind::captured:
        return Topic{by_side(event.side, "first.capture.cones", "first.capture.spools"),
                     by_side(event.side, "tell.capture.cones", "tell.capture.spools"), event.to};
    case Event::Kind::sank:
        return event.to == house_of_rebirth
                   ? Topic{by_side(event.side, "first.water.cones", "first.water.spools"),
                           by_side(event.side, "tell.water.cones", "tell.water.spools"), event.to}
                   : Topic{"first.water-taken",
                           by_side(event.side, "tell.water-taken.cones", "tell.water-taken.spools"),
                           event.to};
    case Event::Kind::borne_off:
        return Topic{by_side(event.side, "first.home.cones", "first.home.spools"),
                     by_side(event.side, "tell.home.cones", "tell.home.spools"), event.from};
    default:
        return std::nullopt;
    }
}

std::vector<Topic> lesser_topics(const Move& move, const RuleSet& rules) {
    std::vector<Topic> topics;
    const auto add = [&](bool happened, const char* first, const char* later = nullptr) {
        if (happened)
            topics.push_back({first, later, move.rest});
    };
    add(move.has(Event::Kind::made_barrier),
        by_side(move.side, "first.barrier.cones", "first.barrier.spools"),
        by_side(move.side, "tell.barrier.cones", "tell.barrier.spools"));
    if (const House* house = house_on(move.rest))
        add(move.rest == move.landing && house->arrival != nullptr, house->arrival);
    add(move.has(Event::Kind::made_pair), by_side(move.side, "first.pair.cones", "first.pair.spools"),
        by_side(move.side, "tell.pair.cones", "tell.pair.spools"));
    add(move.frees_bearing_off(rules), "first.last-row",
        by_side(move.side, "tell.last-row.cones", "tell.last-row.spools"));
    add(move.has(Event::Kind::throws_again), "first.again",
        by_side(move.side, "tell.again.cones", "tell.again.spools"));
    add(move.jumped != 0, "first.jump");
    add(move.turns_a_corner(), "first.path");
    return topics;
}

Line refusal_line(const Refusal& refusal, Square from, Throw value, const RuleSet& rules) {
    if (refusal.reason == Refusal::Reason::exact_throw && throw_to_leave(from, rules) != 0)
        return {"refuse.needs", throw_to_leave(from, rules), from, 0, Line::Kind::advice};
    return {keys_of(refusal).refused, value, from, refusal.squares != 0 ? lowest(refusal.squares) : no_move,
            Line::Kind::advice};
}

LostTurn explain_lost_turn(const Move& move, const RuleSet& rules) {
    LostTurn lost;
    for (const Square from : listed(move.before.of(move.side)))
        if (const auto refused = refusal(move.before, from, move.value, rules)) {
            const char* key = keys_of(*refused, move.side).lost;
            const bool alike = key != nullptr && (lost.line.empty() || lost.line.key == key);
            lost.line = {.key = alike ? key : by_side(move.side, "lost.mixed.cones", "lost.mixed.spools"),
                         .count = move.value,
                         .kind = Line::Kind::lost_turn};
            lost.causes |= refused->squares;
        }
    return lost;
}

Line threw_line(Player player, Throw value, const char* rival) {
    return {.key = by_player(player, "cue.threw.you", "cue.threw.computer.named", "cue.threw.cones",
                             "cue.threw.spools"),
            .count = value,
            .name = rival};
}

std::vector<Line> brief_lines(const Move& move) {
    if (move.is_lost_turn())
        return {{"say.brief.lost"}};
    std::vector<Line> lines{
        {move.landing == off_board ? "say.brief.off" : "say.brief.move", 0, move.from, move.landing}};
    for (const auto& [kind, key] : {std::pair{Event::Kind::advanced, "say.brief.happiness"},
                                    std::pair{Event::Kind::captured, "say.brief.capture"},
                                    std::pair{Event::Kind::sank, "say.brief.water"},
                                    std::pair{Event::Kind::made_barrier, "say.brief.barrier"},
                                    std::pair{Event::Kind::made_pair, "say.brief.pair"}})
        if (move.has(kind))
            lines.push_back({key, 0, move.from, move.rest});
    return lines;
}

Line preview_line(const Move& move) {
    return {keys_of(consequence_of(move)).preview, move.value, move.from, move.rest};
}

Line hint_line(const ai::Hint& hint) {
    return {hint_keys.at(static_cast<std::size_t>(hint.reason)), 0, hint.from, 0, Line::Kind::advice};
}

std::vector<Phrase> describe_square(const Words& words, const Position& position, Square square,
                                    const std::vector<Move>& moves, const RuleSet& rules) {
    const std::optional<Side> side = position.at(square);
    std::vector<Phrase> phrases{
        Line{side ? by_side(*side, "say.square.cone", "say.square.spool") : "say.square.empty", 0, square}.in(
            words)};
    if (side == position.turn && !moves.empty()) {
        const auto move = std::find_if(moves.begin(), moves.end(),
                                       [square](const Move& each) { return each.from == square; });
        phrases.push_back(
            move == moves.end()
                ? words("say.blocked")
                : Line{keys_of(consequence_of(*move)).spoken, move->value, square, move->rest}.in(words));
    } else if (side && holds(safe(position.of(*side), rules), square)) {
        phrases.push_back(
            words(holds(barriers(position.of(*side)), square) ? "say.in-barrier" : "say.protected"));
    }
    if (const House* house = house_on(square))
        phrases.push_back(words(house->name));
    return phrases;
}

std::vector<Phrase> describe_pieces(const Words& words, const Position& position) {
    std::vector<Phrase> phrases;
    for (const Side side : both_sides)
        describe_side(words, position, side, phrases);
    return phrases;
}

std::vector<Phrase> describe_board(const Words& words, const Match& match) {
    std::vector<Phrase> phrases;
    for (const Side side : both_sides) {
        describe_side(words, match.position(), side, phrases);
        phrases.push_back(
            words("match.score", {{"home", match.borne_off(side)}, {"pieces", match.pieces()}}));
    }
    if (!match.result())
        phrases.push_back(words(by_side(match.position().turn, "say.turn.cones", "say.turn.spools")));
    if (const auto value = match.pending())
        phrases.push_back(words("say.pending", {{"count", *value}}));
    return phrases;
}

} // namespace senet
