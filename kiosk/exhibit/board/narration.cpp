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

Line possible_move_line(const Move& move) {
    const Consequence consequence = consequence_of(move);
    const char* key = keys_of(consequence).spoken;
    if (goes_backwards(move) && consequence != Consequence::water)
        key = consequence == Consequence::capture ? "say.can.backwards-capture" : "say.can.backwards";
    return {key, move.value, move.from, move.rest};
}

/// In the order of ai::Reason.
constexpr std::array hint_keys{
    "hint.only-move",    "hint.wins",          "hint.bears-off",   "hint.captures",
    "hint.happiness",    "hint.makes-barrier", "hint.makes-pair",  "hint.safe-square",
    "hint.avoids-water", "hint.escapes",       "hint.keeps-pair",  "hint.reaches-exit",
    "hint.last-row",     "hint.rearmost",      "hint.best-chance", "hint.keeps-barrier",
    "hint.lines-up",     "hint.leaves-danger", "hint.threatens",   "hint.waits-safely"};
static_assert(hint_keys.size() == static_cast<std::size_t>(ai::Reason::waits_safely) + 1);

void describe_side(const Words& words, const Position& position, Side side, Player cones,
                   std::vector<Phrase>& phrases) {
    std::string squares;
    for (const Square square : listed(position.of(side)))
        squares += (squares.empty() ? "" : ", ") + std::to_string(square);
    if (!squares.empty())
        phrases.push_back(words(
            by_side(side, cones == Player::you ? "say.board.you" : "say.board.cones", "say.board.spools"),
            {{"squares", squares}}));
}

} // namespace

bool goes_backwards(const Move& move) {
    return move.landing < move.from;
}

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

std::optional<Topic> topic_of(const Event& event, const Move& move, const RuleSet& rules) {
    switch (event.kind) {
    case Event::Kind::advanced:
        return Topic{by_side(event.side, "first.happiness.cones", "first.happiness.spools"),
                     by_side(event.side, "tell.happiness.cones", "tell.happiness.spools"), event.to};
    case Event::Kind::captured:
        if (rules.capture_restarts)
            return Topic{"first.capture-restarts",
                         by_side(event.side, "tell.capture-restarts.cones", "tell.capture-restarts.spools"),
                         event.to};
        return Topic{by_side(event.side, "first.capture.cones", "first.capture.spools"),
                     by_side(event.side, "tell.capture.cones", "tell.capture.spools"), event.to};
    case Event::Kind::sank:
        if (rules.houses.water_restarts)
            return Topic{"first.water-restarts", "tell.water-restarts", event.to};
        return event.to == house_of_rebirth
                   ? Topic{by_side(event.side, "first.water.cones", "first.water.spools"),
                           by_side(event.side, "tell.water.cones", "tell.water.spools"), event.to}
                   : Topic{"first.water-taken",
                           by_side(event.side, "tell.water-taken.cones", "tell.water-taken.spools"),
                           event.to};
    case Event::Kind::borne_off:
        return Topic{throw_to_leave(move.from, rules) == 0
                         ? "first.any-throw"
                         : by_side(event.side, "first.home.cones", "first.home.spools"),
                     by_side(event.side, "tell.home.cones", "tell.home.spools"), event.from};
    default:
        return std::nullopt;
    }
}

std::vector<Topic> lesser_topics(const Move& move, const RuleSet& rules, const RuleBook& book, Voice voice) {
    std::vector<Topic> topics;
    const auto add = [&](bool happened, const char* first, const char* later = nullptr) {
        if (happened)
            topics.push_back({first, later, move.rest});
    };
    add(goes_backwards(move), "first.backwards", "tell.backwards");
    add(move.has(Event::Kind::made_barrier),
        by_side(move.side, "first.barrier.cones", "first.barrier.spools"),
        by_player(voice.player, "tell.barrier.you", "tell.barrier.spools", "tell.barrier.cones",
                  "tell.barrier.spools"));
    // An exit's sentence says which throw passes the gate, and none does while the gate is shut.
    const bool shut =
        holds(rules.houses.exits, move.rest) && stragglers(move.after.of(move.side), rules) != 0;
    if (const RuleBook::House* house = book.house(move.rest))
        add(move.rest == move.landing && !house->arrival.empty() && !shut, house->arrival.c_str());
    add(move.has(Event::Kind::made_pair), by_side(move.side, "first.pair.cones", "first.pair.spools"),
        by_side(move.side, "tell.pair.cones", "tell.pair.spools"));
    add(move.frees_bearing_off(rules), "first.last-row",
        by_player(voice.player, "tell.last-row.you", "tell.last-row.spools", "tell.last-row.cones",
                  "tell.last-row.spools"));
    add(move.has(Event::Kind::throws_again),
        rules.throws.has(die_face_count) ? "first.again" : "first.turn-ends",
        by_player(voice.player, "tell.again.you", "cue.again.computer.named", "tell.again.cones",
                  "tell.again.spools"));
    add(move.jumped != 0, "first.jump");
    add(move.turns_a_corner(), "first.path");
    return topics;
}

Line threw_line(Player player, Throw value, const char* rival) {
    return {.key = by_player(player, "cue.threw.you", "cue.threw.computer.named", "cue.threw.cones",
                             "cue.threw.spools"),
            .count = value,
            .name = rival};
}

Line throw_line(Voice voice, const Toss& toss, Thrower thrower, bool goes_forwards) {
    if (thrower == Thrower::die || !goes_forwards)
        return threw_line(voice.player, toss.value, voice.rival);
    constexpr std::array pale_sides{"sticks.pale.0", "sticks.pale.1", "sticks.pale.2", "sticks.pale.3",
                                    "sticks.pale.4"};
    return {.key = by_player(voice.player, "cue.pale.you", "cue.pale.computer.named", "cue.pale.cones",
                             "cue.pale.spools"),
            .count = toss.value,
            .name = voice.rival,
            .sides = pale_sides.at(static_cast<std::size_t>(std::popcount(toss.pale_faces)))};
}

Line brief_throw_line(Player player, Throw value) {
    return {by_player(player, "say.brief.threw.you", "say.brief.threw.spools", "say.brief.threw.cones",
                      "say.brief.threw.spools"),
            value};
}

Line spare_line(const Throws& throws, bool brief) {
    const bool five = throws.spare_face == 5;
    const char* whole = five ? "tell.five" : "tell.spare";
    const char* shortened = five ? "say.brief.five" : "say.brief.spare";
    return {.key = brief ? shortened : whole, .count = throws.spare_face, .kind = Line::Kind::no_value};
}

Line choose_line(const Match& match) {
    const Throw value = match.pending().value_or(1);
    return {is_blocked(match.position(), value, match.rules()) ? "cue.choose-backwards" : "cue.choose",
            value};
}

Line moved_line(const Move& move) {
    const char* key = by_side(move.side, "say.moved.cone", "say.moved.spool");
    if (move.landing == off_board)
        key = by_side(move.side, "say.left.cone", "say.left.spool");
    else if (goes_backwards(move))
        key = by_side(move.side, "say.moved.backwards.cone", "say.moved.backwards.spool");
    return {key, 0, move.from, move.landing};
}

std::vector<Line> brief_lines(const Move& move) {
    if (move.is_lost_turn())
        return {{"say.brief.lost"}};
    const char* on_the_board = goes_backwards(move) ? "say.brief.backwards" : "say.brief.move";
    std::vector<Line> lines{
        {move.landing == off_board ? "say.brief.off" : on_the_board, 0, move.from, move.landing}};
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
    const Consequence consequence = consequence_of(move);
    const Event* capture = find(move.events, Event::Kind::captured);
    const char* key = keys_of(consequence).preview;
    if (consequence == Consequence::capture && capture->to != move.from)
        key = "cue.preview.capture-restarts";
    else if (goes_backwards(move) && consequence != Consequence::water)
        key = capture != nullptr ? "cue.preview.backwards-capture" : "cue.preview.backwards";
    return {key, move.value, move.from, move.rest};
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
        phrases.push_back(move == moves.end() ? words("say.blocked") : possible_move_line(*move).in(words));
    } else if (side && holds(safe(position.of(*side), rules), square)) {
        phrases.push_back(
            words(holds(barriers(position.of(*side)), square) ? "say.in-barrier" : "say.protected"));
    }
    if (const House* house = house_on(square))
        phrases.push_back(words(house->name));
    return phrases;
}

std::vector<Phrase> describe_pieces(const Words& words, const Position& position, Player cones) {
    std::vector<Phrase> phrases;
    for (const Side side : both_sides)
        describe_side(words, position, side, cones, phrases);
    return phrases;
}

std::vector<Phrase> describe_board(const Words& words, const Match& match, Player cones) {
    std::vector<Phrase> phrases;
    for (const Side side : both_sides) {
        describe_side(words, match.position(), side, cones, phrases);
        phrases.push_back(
            words("match.score", {{"home", match.borne_off(side)}, {"pieces", match.pieces()}}));
    }
    if (!match.result())
        phrases.push_back(
            words(by_side(match.position().turn, cones == Player::you ? "say.turn.you" : "say.turn.cones",
                          "say.turn.spools")));
    if (const auto value = match.pending())
        phrases.push_back(words("say.pending", {{"count", *value}}));
    return phrases;
}

} // namespace senet
