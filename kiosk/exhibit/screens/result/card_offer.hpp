// Chooses the card that an ending offers, with a reason that is true of the game.
#pragma once

#include "kiosk/exhibit/app/visit.hpp"

namespace senet {

struct CardOffer {
    /// The card's id.
    std::string card;
    /// The key of why it was chosen.
    const char* because;
};

/// One of the cards not yet `offered`, to which it is added. Once all have had a turn, they start again.
std::optional<CardOffer> offer_card(const Match& match, const MatchPlan& plan, const Exhibit& exhibit,
                                    std::set<std::string>& offered);

} // namespace senet
