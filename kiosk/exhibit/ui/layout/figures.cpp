#include "kiosk/exhibit/ui/layout/figures.hpp"

#include "kiosk/exhibit/ui/layout/flow.hpp"

namespace senet {
namespace {

void draw_on_painting(Canvas& canvas, const Tableau& tableau, Rect room) {
    const Placement at{largest_within(room, tableau.size.w / tableau.size.h), tableau.size};
    tableau.paint(canvas, at.whole);
    const auto caption = [&](TypeSize size) { return tableau.caption(size, Ink::heading, Ink::ebony); };
    // Words stand on the painting where they fit, and on a panel where they do not or must be plainer.
    const Box usual = caption(TypeSize::heading);
    const Rect panel = at(tableau.panel_part);
    if (!canvas.aids.high_contrast && canvas.exhibit.colours == canvas.exhibit.staff_colours &&
        usual.fits(canvas, at(tableau.pale_part).size()))
        first_that_fits({caption(tableau.largest_title), usual}).place(canvas, at(tableau.pale_part));
    else
        first_that_fits({usual, caption(TypeSize::title)})
            .padded(space::gap, space::tight)
            .on(Shape::paper)
            .shrunk(Align::centre, Align::start)
            .place(canvas, {panel.x, room.y, room.right() - panel.x, panel.bottom() - room.y});
    const Rect left = at(tableau.leading.place);
    const float edge = std::min(left.x, room.x + space::gap);
    tableau.leading.on_painting.place(canvas, {edge, left.y, left.right() - edge, left.h});
    tableau.trailing.on_painting.unmirrored().place(canvas, at(tableau.trailing.place));
}

} // namespace

Pages with_figure(Box figure, Pages words) {
    return [figure = std::move(figure), words = std::move(words)](const Canvas& canvas, Size room) {
        const bool larger = canvas.aids.large_text;
        const float share = canvas.sizes.phone      ? 0.52F
                            : larger                ? 0.48F
                            : canvas.sizes.portrait ? 0.44F
                                                    : 0.39F;
        // A figure's own targets stand along its foot in two rows, which must be within reach.
        const float under_figure = room.h - canvas.sizes.reach - 2 * canvas.sizes.target - space::gap;
        const Size told = figure.empty()          ? Size{std::min(room.w, extent::paragraph), room.h}
                          : canvas.sizes.portrait ? Size{room.w, std::min(room.h * share, under_figure)}
                                                  : Size{room.w * share, room.h};
        Boxes pages = words(canvas, told);
        for (Box& page : pages) {
            const Box sized = page.at_least(told).at_most(told.w);
            // The words come first, so that speech starts with them.
            page = figure.empty() ? sized : drawing(room, [sized, figure, told](Canvas& on, Rect rect) {
                const bool first = on.right_to_left;
                const float rest = rect.w - told.w - space::wide;
                sized.place(on, rect.part(first ? 0 : rect.w - told.w, rect.h - told.h, told.w, told.h));
                figure.place(on, on.sizes.portrait ? rect.part(0, 0, rect.w, rect.h - told.h - space::gap)
                                                   : rect.part(first ? rect.w - rest : 0, 0, rest, rect.h));
            });
        }
        return pages;
    };
}

Pages with_small_figure(Box figure, Pages words) {
    figure = figure.growing();
    return [figure = std::move(figure), words = std::move(words)](const Canvas& canvas, Size room) {
        const Size told = canvas.sizes.portrait ? Size{room.w, room.h * 7 / 8 - figure.height(canvas, room.w)}
                                                : Size{room.w * 0.52F, room.h};
        Boxes pages = words(canvas, told);
        for (Box& page : pages)
            page = wide_or_narrow(row({figure, page.at_least({told.w, 0}).at_most(told.w)}, space::wide),
                                  column({figure, page}));
        return pages;
    };
}

Box tableau_box(const Canvas& canvas, const Tableau& tableau) {
    const float aspect = tableau.size.w / tableau.size.h;
    const auto painting = [&](float height) {
        return drawing({0, height}, [paint = tableau.paint, aspect](Canvas& on, Rect rect) {
            paint(on, largest_within(rect, aspect));
        });
    };
    if (canvas.aids.large_text)
        return column({tableau.caption(tableau.largest_title, Ink::text, Ink::text),
                       row({tableau.leading.apart.at_most(extent::paragraph / 2), painting(160).growing(),
                            tableau.trailing.apart})
                           .growing()
                           .optional()},
                      space::tight);
    return drawing({900, 500}, [tableau](Canvas& on, Rect rect) { draw_on_painting(on, tableau, rect); });
}

} // namespace senet
