// A card's pages: its picture beside its label and its words.
#pragma once

#include "kiosk/exhibit/screens/card/card_picture.hpp"
#include "kiosk/exhibit/ui/buttons.hpp"
#include "kiosk/exhibit/ui/layout/pages.hpp"

namespace senet {

/// A page for each part of the text that fits, or of the open hotspot's.
Pages card_pages(const Card& card, const CardReading& reading, const std::vector<Finger>& fingers);

/// The same with nothing to touch, for the attract loop.
Pages card_poster(const Card& card);

/// The works that the card cites.
Pages source_pages(std::vector<std::string> sources);

} // namespace senet
