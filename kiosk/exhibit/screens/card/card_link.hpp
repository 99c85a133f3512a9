// The way to a card from another screen.
#pragma once

#include "kiosk/exhibit/ui/buttons.hpp"

namespace senet {

/// A card's small picture beside its title and one line, as a target.
Box card_link(const Canvas& canvas, const Card& card, const Phrase& line, Action action, Shape shape);

/// The ids of the cards that `is_tied` is true of.
std::vector<std::string> cards_where(const Exhibit& exhibit, const std::function<bool(const Card&)>& is_tied);

} // namespace senet
