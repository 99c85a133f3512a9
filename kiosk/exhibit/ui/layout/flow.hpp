// Boxes made of other boxes.
#pragma once

#include "kiosk/exhibit/ui/layout/box.hpp"

namespace senet {

/// Side by side in the order of reading, all as tall as the row. Each gets its natural width if there
/// is room. What is left goes to those that grow or, if none does, to both ends.
Box row(Boxes boxes, float gap = space::gap);

/// A row in which all grow alike, so they are equally wide unless a word needs more.
Box even_row(Boxes boxes, float gap = space::gap);

/// One above another, all as wide as the column. Spare height is shared out as a row's width is.
Box column(Boxes boxes, float gap = space::gap);

/// Rows of equal cells. The last row keeps the same cells, however few it has.
Box grid(const Boxes& cells, ByShape<int> columns, float gap = space::gap);

/// Lists of boxes, end to end.
Boxes joined(const std::vector<Boxes>& lists);

/// One over another, back to front.
Box stack(Boxes boxes);

/// The first of these that fits the room, or failing that the one that needs least.
Box first_that_fits(Boxes boxes);

/// The first on a screen that lies across, and the second on one that stands upright.
Box wide_or_narrow(Box wide, Box narrow);

/// The second on a phone, and the first on any larger screen. Either may be nothing.
Box full_or_brief(Box full, Box brief);

} // namespace senet
