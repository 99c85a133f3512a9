#include "kiosk/programs/picture/picture.hpp"

#include <librsvg/rsvg.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <ctime>
#include <iostream>

namespace senet::helper {
namespace {

namespace fs = std::filesystem;

/// The processor time that the larger size may be expected to take.
constexpr double budget_seconds = 2;

RsvgRectangle page_of(RsvgHandle* drawing) {
    gboolean has_view_box = FALSE;
    RsvgRectangle page{};
    rsvg_handle_get_intrinsic_dimensions(drawing, nullptr, nullptr, nullptr, nullptr, &has_view_box, &page);
    if (!has_view_box && !rsvg_handle_get_intrinsic_size_in_pixels(drawing, &page.width, &page.height)) {
        // It states no page, so the page ends where the ink does.
        const RsvgRectangle viewport{0, 0, trial_side, trial_side};
        RsvgRectangle ink{};
        rsvg_handle_get_geometry_for_layer(drawing, nullptr, &viewport, &ink, nullptr, nullptr);
        page = {0, 0, ink.x + ink.width, ink.y + ink.height};
    }
    if (const bool has_size = page.width > 0 && page.height > 0; !has_size)
        throw Failure({Fault::damaged, "its page has no size; export it again"});
    return {0, 0, page.width, page.height};
}

Image render(RsvgHandle* drawing, const RsvgRectangle& page, int side) {
    const double scale = side / std::max(page.width, page.height);
    const int width = std::max(1, static_cast<int>(std::lround(page.width * scale)));
    const int height = std::max(1, static_cast<int>(std::lround(page.height * scale)));
    const std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface(
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height), cairo_surface_destroy);
    const std::unique_ptr<cairo_t, void (*)(cairo_t*)> cairo(cairo_create(surface.get()), cairo_destroy);
    cairo_scale(cairo.get(), width / page.width, height / page.height);
    g_autoptr(GError) error = nullptr;
    if (!rsvg_handle_render_document(drawing, cairo.get(), &page, &error))
        throw Failure({Fault::damaged, std::string("it cannot be drawn (") +
                                           (error != nullptr ? error->message : "no cause given") +
                                           "); export it as PNG"});
    cairo_surface_flush(surface.get());

    // Cairo's premultiplied words become plain RGBA bytes, in place.
    unsigned char* bytes = cairo_image_surface_get_data(surface.get());
    const std::size_t size = std::size_t{4} * width * height;
    for (unsigned char* pixel = bytes; pixel != bytes + size; pixel += 4) {
        const std::uint32_t word = *reinterpret_cast<const std::uint32_t*>(pixel);
        const std::uint32_t alpha = word >> 24;
        if (alpha == 0)
            continue;
        for (int channel = 0; channel < 3; ++channel) {
            const std::uint32_t value = word >> (16 - 8 * channel) & 0xFF;
            pixel[channel] = alpha == 255 ? value : (value * 255 + alpha / 2) / alpha;
        }
        pixel[3] = alpha;
    }
    Image image(vips_image_new_from_memory_copy(bytes, size, width, height, 4, VIPS_FORMAT_UCHAR));
    if (!image)
        throw std::runtime_error(last_error());
    image->Type = VIPS_INTERPRETATION_sRGB;
    return image;
}

} // namespace

Picture render_drawing(const fs::path& file, int side) {
    g_autoptr(GFile) source = g_file_new_for_path(file.c_str());
    std::unique_ptr<RsvgHandle, Unref> drawing(
        rsvg_handle_new_from_gfile_sync(source, RSVG_HANDLE_FLAGS_NONE, nullptr, nullptr));
    Picture picture{.crisp = true};
    if (const std::string mended = drawing ? check_images(file, picture) : ""; !mended.empty()) {
        g_autoptr(GInputStream) stream =
            g_memory_input_stream_new_from_data(mended.data(), std::ssize(mended), nullptr);
        drawing.reset(
            rsvg_handle_new_from_stream_sync(stream, source, RSVG_HANDLE_FLAGS_NONE, nullptr, nullptr));
    }
    if (!drawing)
        throw Failure({Fault::not_a_picture, "this is not an SVG drawing that can be read; export it again"});

    const RsvgRectangle page = page_of(drawing.get());
    const std::clock_t start = std::clock();
    const int rendered = std::min(side, trial_side);
    picture.image = render(drawing.get(), page, rendered);
    std::cout << trial_passed << std::endl;
    // At worst the time grows with the number of pixels.
    const double seconds = static_cast<double>(std::clock() - start + 1) / CLOCKS_PER_SEC;
    const double affordable = rendered * std::sqrt(budget_seconds / seconds);
    if (const int larger = static_cast<int>(std::min<double>(side, affordable)); larger > rendered)
        picture.image = render(drawing.get(), page, larger);
    return picture;
}

} // namespace senet::helper
