// One page of the staff screen, and the rows that its settings are made of.
#pragma once

#include "kiosk/app/screen.hpp"
#include "kiosk/ui/widgets.hpp"

namespace senet {

/// A page is a screen of its own, drawn between the staff screen's title and its tabs.
ScreenPtr status_page();
ScreenPtr visitors_page();
ScreenPtr rules_page();
ScreenPtr screen_page();
ScreenPtr statistics_page();
ScreenPtr content_page();

/// The room above a seated visitor's reach, for what is only read.
Rect staff_notice_area(const Canvas& canvas);

/// Draws the name of setting number `row`, and returns the room for its controls.
Rect staff_row(Canvas& canvas, int row, const std::string& key, int rows = 4);

enum class Stepping : std::uint8_t {
    amount, ///< Less and More
    list,   ///< Previous and Next
};

/// A value between two buttons, whose actions are `choose` with `name` and -1 or 1.
void staff_stepper(Canvas& canvas, Rect area, const std::string& name, Phrase value,
                   Stepping stepping = Stepping::amount);

/// Lines of plain text on a panel, as many as `rows`, from line `first`.
void staff_lines(Canvas& canvas, Rect area, const std::vector<std::string>& lines, int first, int rows);

void save_settings(const Context& context, Settings settings);

} // namespace senet
