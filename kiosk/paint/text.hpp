// Shapes text with Pango: measures it for the layout, and draws the lines that the layout has chosen.
#pragma once

#include "kiosk/exhibit/ui/text_run.hpp"
#include "kiosk/paint/cairo.hpp"

#include <pango/pango.h>

#include <array>
#include <string>
#include <vector>

namespace senet {

/// Use each one on a single thread.
class Typesetter {
public:
    TextMetrics measure(const std::string& text, const Font& font) const;

    /// Draws one line in the current colour. `start` is the left end of its baseline, in a strip `width`
    /// wide.
    void draw(cairo_t* cairo, const std::string& line, const Font& font, float size, Align align, Point start,
              float width) const;

    /// The characters of `text` that no installed font has.
    std::vector<char32_t> missing_characters(const std::string& text, const Font& font) const;

    /// `files` is as in Font.
    bool has_family(const std::string& family, const std::string& files) const;

private:
    Object<PangoLayout> shape(const std::string& text, const Font& font) const;

    PangoContext* context_for(const std::string& files, bool right_to_left) const;

    /// Left to right and right to left, for some font files.
    struct Contexts {
        std::string files;
        std::array<Object<PangoContext>, 2> directions;
    };
    /// Without a museum's fonts, and with the last that were asked for.
    mutable std::array<Contexts, 2> contexts_;
};

/// Measures each text once for the whole process, on whichever thread first asks.
const TextMeasurer& text_measurer();

} // namespace senet
