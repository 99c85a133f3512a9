// Draws the exhibit's pictures by name: SVG through librsvg, at the size wanted, and photos.
#pragma once

#include "kiosk/paint/cairo.hpp"
#include "kiosk/ui/view.hpp"

#include <map>

namespace senet {

class Art {
public:
    /// The exhibit must outlive this.
    explicit Art(const Exhibit& exhibit) : exhibit_(&exhibit) {}

    /// Draws the picture in `box`; Fit::repeat draws one stretched copy. Returns why it could not,
    /// or nothing: a bad picture leaves a gap and stops nothing.
    std::string draw(cairo_t* cairo, std::string_view name, Rect box, Fit fit = Fit::contain);

private:
    std::string draw_vector(cairo_t* cairo, const std::filesystem::path& file, Rect box, Fit fit);

    const Exhibit* exhibit_;
    /// The small SVG files, parsed, as RsvgHandle.
    std::map<std::filesystem::path, Object<void>> parsed_;
};

/// Draws a QR code of `text` that fills a square `box`, with its white margin.
void draw_qr_code(cairo_t* cairo, const std::string& text, Rect box);

} // namespace senet
