// Draws the exhibit's pictures by name: the shipped SVG art through librsvg, at the size wanted, and the
// museum's own pictures from the sizes that the check has prepared.
#pragma once

#include "kiosk/exhibit/ui/view.hpp"
#include "kiosk/paint/cairo.hpp"

#include <filesystem>
#include <map>
#include <set>
#include <string>

namespace senet {

/// `source` is the picture's file or prepared folder, and empty if there is none of that name.
using PictureFailureHandler = void (*)(const std::string& message, const std::filesystem::path& source);

/// Every Art tells the handler of each picture that it cannot draw, once, on the thread that draws. Until
/// one is set, the message goes to standard error.
void set_picture_failure_handler(PictureFailureHandler handler);

class Art {
public:
    /// The exhibit must outlive this.
    explicit Art(const Exhibit& exhibit) : exhibit_(&exhibit) {}

    /// Draws the picture in `box`; Fit::repeat draws one stretched copy. Returns why it could not,
    /// or nothing: a bad picture leaves a gap and stops nothing. With `detail` under 1, a photo is drawn from
    /// fewer pixels.
    std::string draw(cairo_t* cairo, std::string_view name, Rect box, Fit fit = Fit::contain,
                     double detail = 1);

private:
    std::string draw_vector(cairo_t* cairo, const std::filesystem::path& file, Rect box, Fit fit);

    const Exhibit* exhibit_;
    /// The small SVG files, parsed, as RsvgHandle.
    std::map<std::filesystem::path, Object<void>> parsed_;
    /// The names of the pictures whose failure has been told.
    std::set<std::string, std::less<>> failed_;
};

/// Draws a QR code of `text` that fills a square `box`, with its white margin.
void draw_qr_code(cairo_t* cairo, const std::string& text, Rect box);

} // namespace senet
