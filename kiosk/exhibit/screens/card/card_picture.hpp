// A card's picture, with its zoom buttons and its numbered hotspots.
#pragma once

#include "kiosk/exhibit/ui/contacts.hpp"
#include "kiosk/exhibit/ui/layout/box.hpp"

namespace senet {

/// What a visitor has done with the card that is open.
struct CardReading {
    Framing framing;
    /// The index of the hotspot that is open.
    std::optional<std::size_t> hotspot;
};

/// The picture above a row with the `caption` and the zoom buttons. Nothing, if the card has no picture.
Box card_picture(const Canvas& canvas, const Card& card, const CardReading& reading,
                 const std::vector<Finger>& fingers, const Box& caption);

/// What lies round a hotspot, enlarged.
Box hotspot_detail(const Card& card, const Hotspot& spot);

/// A hotspot's number, from 1, on a disc.
Box hotspot_number(const Canvas& canvas, std::size_t index, bool open);

} // namespace senet
