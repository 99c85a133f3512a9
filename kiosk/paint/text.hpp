// Shapes text with Pango: measures it for the layout, and draws the lines that the layout has chosen.
#pragma once

#include "kiosk/paint/cairo.hpp"
#include "kiosk/ui/text.hpp"

#include <pango/pango.h>

#include <string>
#include <vector>

namespace senet {

/// Use each one on a single thread.
class Typesetter {
public:
    Typesetter();

    TextMetrics measure(const std::string& text, const Font& font) const;

    /// Draws one line in the current colour. `start` is the left end of its baseline, in a strip `width`
    /// wide.
    void draw(cairo_t* cairo, const std::string& line, const Font& font, float size, Align align, Point start,
              float width) const;

    /// The characters of `text` that no installed font has.
    std::vector<char32_t> missing_characters(const std::string& text, const Font& font) const;

    bool has_family(const std::string& family) const;

    /// The family that the exhibit is set in.
    static constexpr const char* house_family = "Vollkorn";

private:
    Object<PangoLayout> shape(const std::string& text, const Font& font, float size) const;

    Object<PangoContext> left_to_right_;
    Object<PangoContext> right_to_left_;
};

/// Measures each text once for the whole process, on whichever thread first asks.
const TextMeasurer& text_measurer();

} // namespace senet
