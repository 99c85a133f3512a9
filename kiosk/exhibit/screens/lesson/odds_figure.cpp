#include "kiosk/exhibit/screens/lesson/odds_figure.hpp"

#include "kiosk/exhibit/board/tray.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include <algorithm>

namespace senet {
namespace {

/// Each way of falling is one brick, so the likelier throws pile higher, or lie in a longer line.
Box bricks_of(const Throws& throws, Throw value, bool in_a_line) {
    constexpr int most = 6;
    return drawing(in_a_line ? Size{420, 90} : Size{84, 150}, [=](Canvas& on, Rect area) {
        const float brick = std::min(area.h / most, 80.F);
        int ways = 0;
        for (unsigned faces = 0; faces < 1U << stick_count; ++faces) {
            if (throws.of_sticks(faces) != value)
                continue;
            const Rect rect = in_a_line ? area.cell(ways, most, 1, space::tight)
                                        : around({area.centre().x, area.bottom() - (ways + 0.5F) * brick},
                                                 std::min(area.w, 200.F), brick - 4);
            ++ways;
            on.add(rect).shaped(Shape::tile, Ink::cedar);
            for (int stick = 0; stick < stick_count; ++stick)
                on.add(around(rect.inset(rect.w * 0.08F, 0).cell(stick, stick_count, 1, 0).centre(),
                              rect.w / 8, rect.h - 6))
                    .showing(stick_art((faces >> stick & 1U) != 0), Fit::stretch);
        }
    });
}

} // namespace

Box odds_figure(const Canvas& canvas, const Throws& throws) {
    Boxes columns;
    Boxes rows;
    for (const Throw value : throws.values) {
        const Box odds = text(canvas.words("lessons.odds", {{"ways", throws.stick_ways(value)}}),
                              {.size = TypeSize::small});
        const Box number = coin(canvas, value, TypeSize::small);
        const Box label = row({number, odds.unwrapped()}, space::tight);
        columns.push_back(column(
            {bricks_of(throws, value, false).growing(),
             first_that_fits(
                 {label,
                  column({number, full_or_brief(odds, odds.unwrapped().padded(space::tight, 0))}, 0)})},
            space::tight));
        rows.push_back(
            column({label.shrunk(Align::start), bricks_of(throws, value, true)}, space::tight).growing());
    }
    return first_that_fits({even_row(columns, space::tight), column(rows, space::tight), grid(columns, 3)})
        .padded(space::gap, space::tight)
        .on(Shape::plaque)
        .known_as({.id = "odds", .label = {canvas.words("say.odds")}, .announced = true})
        .unmirrored();
}

} // namespace senet
