// The report's two kinds of chart. Each fills its box, under its title.
#pragma once

#include "kiosk/curator/print/booklet.hpp"

namespace senet {

struct ChartBar {
    Phrase label;
    /// The amount in words.
    Phrase figure;
    double amount = 0;
    /// If larger, a pale bar of this length lies behind it.
    double out_of = 0;
};

/// A labelled bar on each row.
void draw_bars(Booklet& booklet, const Phrase& title, const std::vector<ChartBar>& bars, int rows, Rect box);

/// Upright bars over time, from the left in every language. Labels are left out where they would collide.
void draw_columns(Booklet& booklet, const Phrase& title, const std::vector<ChartBar>& bars, Rect box);

} // namespace senet
