#include "kiosk/exhibit/screens/story/moment.hpp"

#include "engine/ai/puzzle.hpp"

#include <algorithm>

namespace senet {
namespace {

/// In chance of winning. Both are far above the error of the opponent's estimates.
constexpr double clear_difference = 0.03;
constexpr double no_difference = 0.01;
/// A difference that cannot be seen on the board counts for this much of one that can.
constexpr double unseen_share = 0.5;

} // namespace

BigMoment moment_of(const Match& match, const ai::Story& story, bool against_computer) {
    BigMoment moment{story.big_moment.value_or(0)};
    double most = 0;
    for (const auto& [ply, moves] : story.decisions) {
        const Move& move = match.record().at(ply);
        if (against_computer && move.side == Side::spools)
            continue;
        const double best = moves.front().chance;
        const bool found = moves.front().from == move.from;
        const auto compared =
            found ? moves.begin() + 1 : std::ranges::find(moves, move.from, &ai::Advice::from);
        const auto made_from = [&](Square from) {
            return move_of(move.before, from, move.value, match.rules());
        };
        const bool seen = theme_against(made_from(moves.front().from), made_from(compared->from)).has_value();
        const double stake = (best - compared->chance) * (seen ? 1 : unseen_share);
        // A winner would rather hear what went right, and anyone else what to do next time.
        const bool won = match.result() && match.result()->winner == move.side;
        const double weight = stake * (found == won ? 2 : 1);
        // The least bad way into the water is nothing to cheer.
        if (stake < clear_difference || weight <= most || (found && move.has(Event::Kind::sank)))
            continue;
        most = weight;
        moment = {ply, found ? compared->from : no_move};
        for (const ai::Advice& other : moves)
            if (!found && best - other.chance < no_difference)
                moment.better.push_back(other.from);
    }
    return moment;
}

Line deed_line(const Move& move, bool against_computer) {
    const auto told = [&](const char* you, const char* cones, const char* spools) {
        return Line{by_side(move.side, against_computer ? you : cones, spools), move.value, move.from,
                    move.rest};
    };
    if (move.is_lost_turn())
        return told("story.deed.lost.you", "story.deed.lost.cones", "story.deed.lost.spools");
    if (move.has(Event::Kind::sank))
        return told("story.deed.water.you", "story.deed.water.cones", "story.deed.water.spools");
    if (move.has(Event::Kind::captured))
        return told("story.deed.capture.you", "story.deed.capture.cones", "story.deed.capture.spools");
    if (move.has(Event::Kind::advanced))
        return told("story.deed.leap.you", "story.deed.leap.cones", "story.deed.leap.spools");
    if (move.has(Event::Kind::borne_off))
        return told("story.deed.gate.you", "story.deed.gate.cones", "story.deed.gate.spools");
    return told("story.deed.move.you", "story.deed.move.cones", "story.deed.move.spools");
}

Line judgement_line(const BigMoment& moment) {
    if (moment.beaten != no_move)
        return {"story.choice.good", 0, moment.beaten};
    return moment.better.empty() ? Line{} : Line{"story.choice.poor"};
}

} // namespace senet
