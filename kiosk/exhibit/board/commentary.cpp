#include "kiosk/exhibit/board/commentary.hpp"

#include "kiosk/exhibit/board/narration.hpp"

namespace senet {
namespace {

constexpr double reaction_seconds = 6;
/// Each later move takes this off a reaction, which is then just long enough to be read.
constexpr double overtaken_seconds = 3;
constexpr double meaning_seconds = 9;

struct Reaction {
    Occasion occasion;
    Mood mood;
};

/// The rival plays the spools, and is sorry for the visitor's bad luck as well as for their own. They speak
/// of what happened and never of skill, of a wall only if it holds someone back, and of the visitor's piece
/// at the gate only if it puts the visitor ahead.
std::optional<Reaction> reaction_to(const Move& move) {
    using enum Occasion;
    const bool own = move.side == Side::spools;
    if (move.is_lost_turn())
        return own ? Reaction{stuck, Mood::dismayed} : Reaction{sees_stuck, Mood::calm};
    switch (consequence_of(move)) {
    case Consequence::capture:
    case Consequence::happiness_capture:
        // A capture made backwards helps the captured piece on, which is nothing to gloat or grieve over.
        if (goes_backwards(move))
            break;
        return own ? Reaction{captures, Mood::pleased} : Reaction{captured, Mood::dismayed};
    case Consequence::water:
        return own ? Reaction{sinks, Mood::dismayed} : Reaction{sees_sink, Mood::calm};
    case Consequence::happiness:
        return Reaction{own ? leaps : sees_leap, Mood::pleased};
    case Consequence::barrier:
        if (lowest(move.after.of(rival_of(move.side))) > move.rest)
            break;
        return own ? Reaction{builds, Mood::pleased} : Reaction{sees_wall, Mood::thinking};
    case Consequence::off:
        if (!own && count(move.after.of(Side::cones)) >= count(move.after.of(Side::spools)))
            break;
        return own ? Reaction{passes, Mood::pleased} : Reaction{sees_pass, Mood::dismayed};
    case Consequence::none:
    case Consequence::pair:
        break;
    }
    return std::nullopt;
}

} // namespace

void Commentary::follow(const Game& game, const Context& context) {
    const std::vector<Move>& record = game.match().record();
    if (record.size() < plies_seen_) {
        // What was said of a move that has been taken back is no longer true.
        plies_seen_ = record.size();
        remark_seconds_ = mood_seconds_ = 0;
        std::erase_if(said_, [&](const auto& remark) { return remark.second > plies_seen_; });
    }
    const Beat* beat = game.board().timeline().beat();
    if (beat != nullptr && beat->kind <= Beat::Kind::hop && beat->news.kind != Line::Kind::lost_turn &&
        beat->position != game.match().position())
        return;
    while (plies_seen_ < record.size())
        react_to(record[plies_seen_++], context);
}

void Commentary::react_to(const Move& move, const Context& context) {
    remark_seconds_ -= overtaken_seconds;
    mood_seconds_ -= overtaken_seconds;
    for (const House* house : {house_on(move.landing), house_on(move.rest)})
        if (house != nullptr && context.visit.explained.insert(house->meaning).second) {
            meaning_ = house;
            meaning_seconds_ = meaning_seconds;
            context.say_aside(context.words()(house->meaning));
            break;
        }

    // The last move is left to the ending.
    auto reaction = move.after.winner() ? std::nullopt : reaction_to(move);
    if (!reaction)
        return;
    if (said_.contains(reaction->occasion) && reaction->occasion == Occasion::captures)
        reaction->occasion = Occasion::captures_again;
    if (said_.contains(reaction->occasion) && reaction->occasion == Occasion::captured)
        reaction->occasion = Occasion::captured_again;
    remark_on(reaction->occasion, reaction->mood, context);
}

void Commentary::remark_on(Occasion occasion, Mood mood, const Context& context) {
    if (rival_ == nullptr)
        return;
    mood_ = mood;
    mood_seconds_ = reaction_seconds;
    remark_ = {rival_->line(occasion)};
    remark_seconds_ = said_.emplace(occasion, plies_seen_).second ? reaction_seconds : 0;
    if (remark_seconds_ > 0)
        context.say_aside(remark_.in(context.words()));
}

void Commentary::advance(double seconds) {
    mood_seconds_ -= seconds;
    remark_seconds_ -= seconds;
    meaning_seconds_ -= seconds;
}

Mood Commentary::mood(const Game& game) const {
    if (mood_seconds_ > 0)
        return mood_;
    return game.is_computer(game.board().shown_side(game.match())) ? Mood::thinking : Mood::calm;
}

} // namespace senet
