// The quiet row of buttons along the bottom of every screen.
#pragma once

#include "kiosk/exhibit/ui/buttons.hpp"

namespace senet {

struct Bar {
    /// At the start of the row, and at its end.
    std::vector<Button> leading;
    std::vector<Button> trailing;
    /// Between them: the buttons that turn pages with the page's number, or else a note if there is room.
    std::vector<Button> pager;
    Phrase page_number;
    Phrase note;
    /// Ends every id, to tell the far side of a table from the near.
    std::string id_suffix;
};

Button menu_button(const Words& words);
Button languages_button(const Words& words);
Button access_button(const Words& words);
Button rules_button(const Words& words);
/// Has the board read out.
Button describe_button(const Words& words, const Action& action);
Button back_button(const Words& words, Tone tone = Tone::plain);

/// Menu, Language and Access, which are in the same places on every screen, and then the screen's own.
Bar usual_bar(const Words& words, std::vector<Button> trailing, std::vector<Button> more_leading = {});

/// On one row, with icons beside the words or failing that above them.
Box bar_in_one_row(const Canvas& canvas, const Bar& bar);

/// Whether that row has room for the bar's note.
bool shows_note(const Canvas& canvas, const Bar& bar);

/// A phone's three buttons at most. The last is Menu, which opens the rest.
std::vector<Button> buttons_in_view(const Words& words, const Bar& bar, bool back_first);

/// On as many rows as it needs, or on a phone those three. Nothing, if it has no buttons.
Box bar_box(const Canvas& canvas, const Bar& bar);

/// Buttons with their icons above their words, in as few even rows as the width allows.
Box button_rows(const Canvas& canvas, const std::vector<Button>& buttons, const std::string& id_suffix = {});

} // namespace senet
