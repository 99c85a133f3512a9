// A card's pages: its picture beside its label and its words.
#pragma once

#include "kiosk/app/screens/card_picture.hpp"
#include "kiosk/ui/buttons.hpp"
#include "kiosk/ui/layout/pages.hpp"

namespace senet {

/// A page for each part of the text that fits, or of the open hotspot's.
Pages card_pages(const Card& card, const CardReading& reading, const std::vector<Finger>& fingers);

/// The same with nothing to touch, for the attract loop.
Pages card_poster(const Card& card);

/// The works that the card cites.
Pages source_pages(const Card& card);

/// A card's small picture beside its title and one line, as a target.
Box card_link(const Canvas& canvas, const Card& card, const Phrase& line, Action action, Shape shape);

/// The ids of the cards that `is_tied` is true of.
std::vector<std::string> cards_where(const Exhibit& exhibit, const std::function<bool(const Card&)>& is_tied);

} // namespace senet
