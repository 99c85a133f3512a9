// Sets words with a large picture: on it, beside it or under it, as the screen's shape allows.
#pragma once

#include "kiosk/exhibit/ui/layout/pages.hpp"

namespace senet {

/// Each page of `words` with the figure, which gets the larger part of the room. It may be empty.
Pages with_figure(Box figure, Pages words);

/// The same, with the larger part for the words.
Pages with_small_figure(Box figure, Pages words);

/// Something that stands on a painting, or else next to it.
struct Inset {
    Rect place;
    Box on_painting;
    Box apart;
};

/// A painting with a caption and two insets. Places are in the painting's own coordinates.
struct Tableau {
    Size size;
    /// Is given the rectangle that the whole painting fills.
    std::function<void(Canvas&, Rect)> paint;
    /// Is given the size and the ink of its title, and the ink of the rest.
    std::function<Box(TypeSize, Ink, Ink)> caption;
    TypeSize largest_title = TypeSize::heading;
    /// Where the painting is pale and plain, and how far a panel may reach that covers more.
    Rect pale_part;
    Rect panel_part;
    Inset leading;
    Inset trailing;
};

Box tableau_box(const Canvas& canvas, const Tableau& tableau);

} // namespace senet
