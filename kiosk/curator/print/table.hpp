// A ruled table to write in.
#pragma once

#include "kiosk/curator/print/booklet.hpp"

namespace senet {

/// The first row is the heading. `shares` are the columns' parts of the width.
void add_table(Booklet& booklet, const std::vector<std::vector<Paragraph>>& rows,
               const std::vector<float>& shares, float row_height);

/// A few words and then a line to write on.
void add_blank(Booklet& booklet, const Phrase& words);

} // namespace senet
