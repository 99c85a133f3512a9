// What a museum can switch off with <offer>.
#pragma once

#include <array>
#include <string_view>

namespace senet {

struct Offer {
    /// Without it the loader leaves out every card.
    bool explore = true;
    /// Without it the loader leaves out every puzzle.
    bool puzzles = true;
    /// Matches for four players. Without it the loader leaves out the lesson on them.
    bool pairs = true;
    /// Throwing real sticks, or a real die, and touching the number.
    bool real_throws = true;
    /// Hint and Undo in a match. Lessons and puzzles keep Show me, so that nobody is stuck.
    bool hints = true;
    bool undo = true;
};

struct OfferSwitch {
    /// Its attribute of `<offer>`.
    std::string_view name;
    bool Offer::* is_on;
    /// Ends the key of a text's variant for when it is off.
    std::string_view suffix;
};

inline constexpr std::array offer_switches{
    OfferSwitch{"explore", &Offer::explore, ".no-explore"},
    OfferSwitch{"puzzles", &Offer::puzzles, ".no-puzzles"},
    OfferSwitch{"pairs", &Offer::pairs, ".no-pairs"},
    OfferSwitch{"real-throws", &Offer::real_throws, ".no-real-throws"},
    OfferSwitch{"hints", &Offer::hints, ".no-hints"},
    OfferSwitch{"undo", &Offer::undo, ".no-undo"},
};

} // namespace senet
