// The few parts that every screen is made of: sky, headings, buttons and the bar along the bottom.
#pragma once

#include "kiosk/ui/canvas.hpp"

namespace senet {

/// A button's standing.
enum class Tone : std::uint8_t {
    plain,
    gold,   ///< the thing to do now
    chosen, ///< the option in force
    off,    ///< cannot be used just now
};

struct Button {
    std::string id;
    Phrase text;
    std::string art;
    Action action;
    Tone tone = Tone::plain;
};

/// The night sky and its frieze, which larger text does without. `drift` slides the ornament sideways.
void draw_sky(Canvas& canvas, float drift = 0);
/// A tall clump of lotus standing on that point, with a shorter one on its inner side.
void draw_lotus(Canvas& canvas, Point foot, float height);
/// Such a clump under the stars on each side of the stage. `foot` is the left one's.
void draw_garden(Canvas& canvas, Point foot, float height);
/// A screen's title and one line under it, between lotuses, in the space above `body`.
void draw_heading(Canvas& canvas, Phrase title, Phrase line);
/// The word SENET in gold.
Item& draw_title(Canvas& canvas, Rect rect);

/// The part of the stage between a seated visitor's highest reach and the bar.
Rect body(const Canvas& canvas);
/// The whole stage above the bar, for a panel that is read rather than touched.
Rect sheet(const Canvas& canvas);

/// The places in the bar: four at the start, one wide in the middle, three at the end.
Rect lead_slot(const Canvas& canvas, int index);
Rect middle_slot(const Canvas& canvas);
Rect trail_slot(const Canvas& canvas, int index);

/// An icon above a word.
Item& bar_button(Canvas& canvas, Rect rect, Button button);
/// An icon, if any, beside the words.
Item& wide_button(Canvas& canvas, Rect rect, Button button, float size = 40);
/// A picture beside the words, ticked when chosen, with a smaller second line if `detail` is given.
void option_button(Canvas& canvas, Rect rect, Button button, Phrase detail = {});
/// A medallion with a tick, on the corner of `rect`.
void draw_tick(Canvas& canvas, Rect rect);

/// Menu, Language and Access, in the same places on every screen.
void draw_bar(Canvas& canvas);
void draw_language_button(Canvas& canvas, Rect rect);
/// A language under its own name.
void draw_language_choice(Canvas& canvas, Rect rect, const Language& language);
void draw_access_button(Canvas& canvas, Rect rect);
void draw_back_button(Canvas& canvas, Rect rect, Tone tone = Tone::plain);

/// Buttons to turn pages, with the page's number between them, in the middle of the bar.
void draw_pager(Canvas& canvas, int page, int pages);
int pages_for(std::size_t things, int per_page);
/// The page `by` pages on, going round at the ends.
int turned(int page, int by, int pages);

} // namespace senet
