// One page of the staff screen, and the rows that its settings are made of.
#pragma once

#include "kiosk/exhibit/app/screen.hpp"
#include "kiosk/exhibit/ui/buttons.hpp"
#include "kiosk/exhibit/ui/page.hpp"

namespace senet {

/// What a page gives the staff screen, which adds the title and the tabs.
struct StaffContents {
    /// Only read, so it stands under the title, out of reach.
    Box notice;
    Pages body;
    Box footer;
};

class StaffPanel {
public:
    virtual ~StaffPanel() = default;
    virtual StaffContents contents(const Canvas& canvas, const Facts& facts) const = 0;
    virtual void act(const Action& action, const Context& context) = 0;
    /// Returns whether it has taken the key for itself.
    virtual bool take_key(const std::string& /*name*/, const Context&) { return false; }
    /// Returns whether it has drawn the whole screen itself.
    virtual bool draw_alone(Canvas&, const Facts&) const { return false; }
};

using PanelPtr = std::unique_ptr<StaffPanel>;

PanelPtr status_page();
PanelPtr visitors_page();
PanelPtr rules_page();
PanelPtr screen_page();
PanelPtr statistics_page();
PanelPtr content_page();
PanelPtr studio_page();

/// A setting's name, and its controls on as many rows as they need.
Boxes staff_rows(const Canvas& canvas, const char* key, const Boxes& controls);

enum class Stepping : std::uint8_t {
    amount, ///< Less and More
    list,   ///< Previous and Next
};

/// A value between the buttons `NAME:less` and `NAME:more`.
Boxes stepper(const Canvas& canvas, const std::string& name, const Phrase& value, const Action& less,
              const Action& more, Stepping stepping = Stepping::amount);

/// Lines of plain text, `line:1` and on, each on a strip of paper.
Boxes staff_lines(const Canvas& canvas, const std::vector<StaffLine>& lines);

/// For an action that writes to the first stick, or the outbox.
template <typename Export>
Box export_button(const Canvas& canvas, const StaffReport& report, const char* id, const char* key,
                  Export action) {
    const bool usable = !report.working && !report.export_folders.empty();
    action.folder = usable ? report.export_folders.front() : "";
    return wide_button(canvas, {id, canvas.words(key), "icons/usb", action, usable ? Tone::plain : Tone::off},
                       TypeSize::label);
}

void save_settings(const Context& context, Settings settings);

} // namespace senet
