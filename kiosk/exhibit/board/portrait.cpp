#include "kiosk/exhibit/board/portrait.hpp"

#include "kiosk/exhibit/ui/layout/flow.hpp"

#include <algorithm>
#include <cmath>

namespace senet {

Box portrait(const Words& words, const Rival& rival, Mood mood, float least) {
    constexpr float usual = 250;
    const Box face = drawing({least, least}, [art = rival.face(mood)](Canvas& canvas, Rect rect) {
        // In steps, so that it does not change size with every sentence beside it.
        const float side = std::floor(std::min({rect.w, rect.h, 340.F}) / 20) * 20;
        canvas.add(around(rect.centre(), side, side)).showing(art).look.flipped = canvas.right_to_left;
    });
    return face.at_least({usual, 0})
        .known_as({.id = "opponent", .label = {words(rival.name), words(rival.description)}});
}

Box speaking(const Box& face, const Box& words) {
    const Box tail = drawing({22, 40}, [](Canvas& canvas, Rect rect) {
        const Point base = canvas.along(rect, rect.w + 4);
        canvas.add_path(Shape::polygon, Ink::lapis,
                        {canvas.along(rect, 0), {base.x, base.y - 20}, {base.x, base.y + 20}});
    });
    const Box bubble =
        row({tail, words.padded(space::wide, space::tight * 1.5F).on(Shape::bubble).growing()}, 0);
    return row({face, bubble.shrunk(Align::start).growing()}, space::tight);
}

} // namespace senet
