#include "kiosk/paint/art.hpp"

#include "kiosk/paint/photo.hpp"

#include <librsvg/rsvg.h>
#include <qrencode.h>

namespace senet {
namespace {

/// Clips to `box` and sets the coordinates so that a picture of that size, drawn at 0, 0, lies in it.
void place(cairo_t* cairo, double width, double height, Rect box, Fit fit) {
    double across = box.w / width;
    double down = box.h / height;
    if (fit == Fit::contain)
        across = down = std::min(across, down);
    if (fit == Fit::cover) {
        across = down = std::max(across, down);
        cairo_rectangle(cairo, box.x, box.y, box.w, box.h);
        cairo_clip(cairo);
    }
    cairo_translate(cairo, box.centre().x - width * across / 2, box.centre().y - height * down / 2);
    cairo_scale(cairo, across, down);
}

std::string draw_photo(cairo_t* cairo, const std::filesystem::path& file, Rect box, Fit fit) {
    // Enough pixels to cover the box whichever way up the camera was held.
    double across = std::max(box.w, box.h);
    double down = 0;
    cairo_user_to_device_distance(cairo, &across, &down);
    const Photo photo = read_photo(file, std::hypot(across, down));
    if (cairo_surface_t* surface = photo.surface.get()) {
        place(cairo, cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface), box,
              fit);
        cairo_set_source_surface(cairo, surface, 0, 0);
        cairo_paint(cairo);
    }
    return photo.problem;
}

} // namespace

std::string Art::draw_vector(cairo_t* cairo, const std::filesystem::path& file, Rect box, Fit fit) {
    GError* error = nullptr;
    // A large drawing is seldom wanted again, and its tree takes megabytes.
    constexpr std::uintmax_t largest_kept = 12'000;
    Object<void> passing;
    std::error_code unknown;
    Object<void>& parsed = std::filesystem::file_size(file, unknown) > largest_kept ? passing : parsed_[file];
    if (!parsed)
        parsed.reset(rsvg_handle_new_from_file(file.c_str(), &error));
    if (!parsed)
        return message_of(error);
    auto* handle = static_cast<RsvgHandle*>(parsed.get());

    RsvgRectangle page{0, 0, box.w, box.h};
    gboolean has_view_box = FALSE;
    RsvgRectangle view_box{};
    rsvg_handle_get_intrinsic_dimensions(handle, nullptr, nullptr, nullptr, nullptr, &has_view_box,
                                         &view_box);
    if (has_view_box)
        page = {0, 0, view_box.width, view_box.height};
    else if (double width = 0, height = 0; rsvg_handle_get_intrinsic_size_in_pixels(handle, &width, &height))
        page = {0, 0, width, height};
    if (page.width <= 0 || page.height <= 0)
        return "it has no size";

    place(cairo, page.width, page.height, box, fit);
    return rsvg_handle_render_document(handle, cairo, &page, &error) ? "" : message_of(error);
}

std::string Art::draw(cairo_t* cairo, std::string_view name, Rect box, Fit fit) {
    const auto found = exhibit_->pictures.find(name);
    if (found == exhibit_->pictures.end())
        return "there is no picture of that name";
    if (box.w <= 0 || box.h <= 0)
        return {};
    const std::filesystem::path& file = found->second;
    const bool vector = g_ascii_strcasecmp(file.extension().c_str(), ".svg") == 0;
    cairo_save(cairo);
    std::string problem = vector ? draw_vector(cairo, file, box, fit) : draw_photo(cairo, file, box, fit);
    cairo_restore(cairo);
    return problem;
}

void draw_qr_code(cairo_t* cairo, const std::string& text, Rect box) {
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_M), QRcode_free);
    if (!code)
        return;
    constexpr int margin = 4;
    const double module = box.w / (code->width + 2.0 * margin);
    cairo_save(cairo);
    // Black on white in every theme: cameras need it.
    set_colour(cairo, {1, 1, 1});
    cairo_rectangle(cairo, box.x, box.y, box.w, box.h);
    cairo_fill(cairo);
    set_colour(cairo, {0, 0, 0});
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    for (int y = 0; y < code->width; ++y)
        for (int x = 0; x < code->width; ++x)
            if ((code->data[y * code->width + x] & 1) != 0)
                cairo_rectangle(cairo, box.x + (x + margin) * module, box.y + (y + margin) * module, module,
                                module);
    cairo_fill(cairo);
    cairo_restore(cairo);
}

} // namespace senet
