// The frames that screens without a board are poured into. They keep targets within a seated visitor's
// reach, put what is only read above it, and turn pages when there is too much.
#pragma once

#include "kiosk/exhibit/ui/bar.hpp"
#include "kiosk/exhibit/ui/layout/pages.hpp"

namespace senet {

/// What Previous on the first page and Next on the last do, for a page that is one of a series.
struct Series {
    Action previous;
    Action next;
    int number;
    int count;
};

/// Stands for the page with the thing to do on it.
inline constexpr int suggested_page = -1;

struct Page {
    /// Read, never touched. Without one the body is a sheet, which starts at the top of the screen.
    Box header;
    Pages body;
    /// Stays under the body on every page.
    Box footer;
    Bar bar;
    /// From 0. One that is past the last means the last.
    int page = 0;
    std::optional<Series> series;
    /// An overlay has no sky of its own, and may lie on an ivory panel.
    enum class Ground : std::uint8_t { sky, plain_sky, none, paper } ground = Ground::sky;
};

void draw_page(Canvas& canvas, Page page);

/// A panel no larger than its contents, over the bar if there is one. Its targets must come last.
void draw_dialog(Canvas& canvas, const Box& contents, const Bar& bar);

/// A panel that rises from the bottom of the screen, as far as its contents need.
void draw_sheet(Canvas& canvas, const Box& contents);

/// The night sky, and the frieze along its top if `header` leaves room for it in `area`. Returns what
/// is left of the area. `drift` slides the frieze sideways.
Rect draw_sky(Canvas& canvas, const Box& header, Rect area, float drift = 0);

/// The bar on its dark band, along the bottom of the screen.
void draw_bar(Canvas& canvas, const Box& bar);

/// A question beside or above its options, which take as many rows as their words need.
Boxes labelled_options(const Canvas& canvas, const Box& label, Boxes options);

/// A screen's title and one line under it, between lotuses.
Box heading(const Phrase& title, const Phrase& line);
/// The same on an ivory panel.
Box heading_on_paper(const Phrase& title, const Phrase& line);
/// The bar's note, for where the bar has no room for it.
Box note_line(Phrase note);
/// The exhibit's name in gold.
Box exhibit_name(const Words& words);
/// The box with a clump of lotus on each side, if there is room.
Box between_lotuses(const Box& box);

} // namespace senet
