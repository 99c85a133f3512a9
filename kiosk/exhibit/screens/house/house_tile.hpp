// A house's square by itself.
#pragma once

#include "kiosk/exhibit/board/houses.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

namespace senet {

/// Its number in that type, above its sign of that size.
inline Box house_tile(const Canvas& canvas, const House& house, TypeSize type, float sign) {
    const Box number = text(canvas.words.literal(std::to_string(house.square)),
                            {.size = type, .ink = Ink::ebony, .bold = true})
                           .named("house");
    return stack({picture("pieces/square-house", {}, Fit::stretch),
                  column({number.shrunk(Align::start), picture(house.sign, {sign, sign})}, 0)
                      .padded(sign / 5, sign / 12)})
        .unmirrored()
        .shrunk();
}

} // namespace senet
