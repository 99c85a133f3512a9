#include "kiosk/app/board/narration.hpp"

namespace senet {
namespace {

using Kind = Event::Kind;

std::string name_of(Refusal::Reason reason) {
    return std::string(reason_names[reason]);
}

Line move_line(const std::string& family, const Position& position, Square from, Throw value) {
    return {family + consequence_of(events_of(position, from, value)), value, from,
            destination(position, from, value)};
}

} // namespace

std::string consequence_of(const Events& events) {
    if (find(events, Kind::advanced) != nullptr)
        return find(events, Kind::captured) != nullptr ? "happiness-capture" : "happiness";
    for (const auto& [kind, name] :
         {std::pair{Kind::sank, "water"}, std::pair{Kind::borne_off, "home"},
          std::pair{Kind::captured, "capture"}, std::pair{Kind::made_barrier, "barrier"},
          std::pair{Kind::made_pair, "pair"}})
        if (find(events, kind) != nullptr)
            return name;
    return "move";
}

std::optional<Topic> topic_of(const Event& event) {
    switch (event.kind) {
    case Kind::advanced:
        return Topic{"happiness", event.to};
    case Kind::captured:
        return Topic{"capture", event.to};
    case Kind::sank:
        return Topic{event.to == house_of_rebirth ? "water" : "water-taken", event.to};
    case Kind::borne_off:
        return Topic{"home", event.from};
    default:
        return std::nullopt;
    }
}

std::vector<Topic> afterthoughts(const Ply& ply, const Events& events, const RuleSet& rules) {
    const Side side = ply.before.turn;
    const Position next = after(ply.before, ply.from, ply.value);
    const Square rest = destination(ply.before, ply.from, ply.value);
    const Square landing = ply.from + ply.value;
    std::vector<Topic> topics;
    if (find(events, Kind::made_barrier) != nullptr)
        topics.push_back({"barrier", rest});
    if (landing <= last_square && holds(marked_squares, landing) && rest == landing)
        topics.push_back({"house-" + std::to_string(landing), rest, false});
    if (find(events, Kind::made_pair) != nullptr)
        topics.push_back({"pair", rest});
    if (stragglers(ply.before.of(side), rules) != 0 && stragglers(next.of(side), rules) == 0)
        topics.push_back({"last-row", rest});
    if (find(events, Kind::throws_again) != nullptr)
        topics.push_back({"again", rest});
    if (ply.value > 1 && (ply.before.occupied() & span_of(ply.from + 1, landing - 1)) != 0)
        topics.push_back({"jump", rest, false});
    if ((ply.from - 1) / 10 != (landing - 1) / 10 && landing <= last_square)
        topics.push_back({"path", rest, false});
    return topics;
}

Line refusal_line(const Refusal& refusal, Square from, Throw value) {
    std::string key = "refuse." + name_of(refusal.reason);
    if (refusal.through_happiness)
        key += "-on-30";
    if (refusal.reason == Refusal::Reason::exact_throw && from >= house_of_three_truths)
        return {"refuse.needs", off_board - from, from};
    return {key, value, from, refusal.squares != 0 ? lowest(refusal.squares) : 0};
}

LostTurn explain_lost_turn(const Position& position, Throw value, const RuleSet& rules) {
    LostTurn lost;
    for (const Square from : listed(position.of(position.turn)))
        if (const auto refused = refusal(position, from, value, rules)) {
            const std::string key = "lost." + name_of(refused->reason);
            lost.line = {lost.line.empty() || lost.line.key == key ? key : "lost.mixed", value};
            lost.causes |= refused->squares;
        }
    return lost;
}

Line preview_line(const Position& position, Square from, Throw value) {
    return move_line("cue.preview.", position, from, value);
}

Line hint_line(const ai::Hint& hint) {
    // In the order of ai::Reason.
    constexpr std::array reasons{"only-move",    "wins",          "bears-off",  "captures",
                                 "happiness",    "makes-barrier", "makes-pair", "safe-house",
                                 "avoids-water", "escapes",       "keeps-pair", "reaches-exit",
                                 "last-row",     "rearmost",      "best-chance"};
    static_assert(reasons.size() == static_cast<std::size_t>(ai::Reason::best_chance) + 1);
    return {std::string("hint.") + reasons.at(static_cast<std::size_t>(hint.reason)), 0, hint.from};
}

std::vector<Phrase> describe_square(const Words& words, const Position& position, Square square,
                                    std::optional<Throw> value, const RuleSet& rules) {
    const std::optional<Side> side = position.at(square);
    std::vector<Phrase> phrases{
        Line{"say.square." + (side ? piece_of(*side) : "empty"), 0, square}.in(words)};
    if (side == position.turn && value) {
        const bool free = holds(movable(position, *value, rules), square);
        phrases.push_back(
            (free ? move_line("say.can.", position, square, *value) : Line{"say.blocked"}).in(words));
    } else if (side && holds(safe(position.of(*side)), square)) {
        phrases.push_back(
            words(holds(barriers(position.of(*side)), square) ? "say.in-barrier" : "say.protected"));
    }
    if (holds(marked_squares, square))
        phrases.push_back(words("house." + std::to_string(square) + ".name"));
    return phrases;
}

std::vector<Phrase> describe_board(const Words& words, const Match& match) {
    std::vector<Phrase> phrases;
    for (const Side side : both_sides) {
        std::string squares;
        for (const Square square : listed(match.position().of(side)))
            squares += (squares.empty() ? "" : ", ") + std::to_string(square);
        if (!squares.empty())
            phrases.push_back(words("say.board." + name_of(side), {{"squares", squares}}));
        phrases.push_back(
            words("match.score", {{"home", match.borne_off(side)}, {"pieces", match.pieces()}}));
    }
    if (!match.result())
        phrases.push_back(words("say.turn." + name_of(match.position().turn)));
    if (const auto value = match.pending())
        phrases.push_back(words("say.pending", {{"count", *value}}));
    return phrases;
}

} // namespace senet
