#include "engine/rules/events.hpp"

namespace senet {

Events events_of(const Position& position, Square from, Throw value, const RuleSet& rules) {
    using Kind = Event::Kind;
    const Side side = position.turn;
    if (from == no_move)
        return {{Kind::turn_lost, side}};

    const Square landing = landing_of(position, from, value, rules);
    const Square rest = rest_of(position, landing, rules);
    const Position next = after(position, from, value, rules);

    Events events{{Kind::moved, side, from, landing}};
    if (rest != landing)
        events.push_back({landing == house_of_water ? Kind::sank : Kind::advanced, side, landing, rest});
    if (landing == off_board)
        events.push_back({Kind::borne_off, side, from, off_board});
    if (position.at(rest) == rival_of(side))
        events.push_back({Kind::captured, side, rest, retreat_of(position, from, rules)});

    if (holds(barriers(next.of(side)), rest))
        events.push_back({Kind::made_barrier, side, from, rest});
    else if (holds(paired(next.of(side)), rest))
        events.push_back({Kind::made_pair, side, from, rest});

    if (next.winner())
        events.push_back({Kind::won, side});
    else if (rules.throws.earns_another(value))
        events.push_back({Kind::throws_again, side});
    return events;
}

const Event* find(const Events& events, Event::Kind kind) {
    for (const Event& event : events)
        if (event.kind == kind)
            return &event;
    return nullptr;
}

} // namespace senet
