// Deals out more than a screen can hold into pages, so that nothing has to shrink or scroll.
#pragma once

#include "kiosk/exhibit/ui/layout/box.hpp"

namespace senet {

/// Gives the pages for that much room. There is always at least one.
using Pages = std::function<Boxes(const Canvas&, Size)>;

Pages one_page(Box box);

/// Boxes one above another, as many to a page as fit, and at most `most`.
Pages list_pages(Boxes rows, float gap = space::gap, std::size_t most = 100);

/// Each page within a frame, such as a title or a panel, which takes the height that it needs round nothing,
/// and `across` of the width.
Pages framed_pages(Pages pages, std::function<Box(const Box&)> frame, float across = 0);

/// The same pages, each starting at the top of its room and not in the middle.
Pages from_the_top(Pages pages);

struct GridShape {
    /// It has this many columns unless another number needs fewer pages.
    ByShape<int> columns = 3;
    /// Cells grow to fill the page, up to this height.
    ByShape<float> tallest = 160;
    ByShape<int> most_rows = 100;
    float gap = space::gap;
};

/// An optional cell only fills a gap in the columns of a wide screen, and a narrow one leaves it out.
Pages grid_pages(Boxes boxes, GridShape shape);

} // namespace senet
