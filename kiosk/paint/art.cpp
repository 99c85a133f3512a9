#include "kiosk/paint/art.hpp"

#include "kiosk/paint/photo.hpp"

#include <librsvg/rsvg.h>
#include <qrencode.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdio>

namespace senet {
namespace {

void print_failure(const std::string& message, const std::filesystem::path&) {
    std::fprintf(stderr, "senet: %s\n", message.c_str());
}

std::atomic<PictureFailureHandler> failure_handler{print_failure};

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

std::string draw_prepared(cairo_t* cairo, const std::filesystem::path& folder, Rect box, Fit fit,
                          double detail) {
    const std::vector<PhotoSize> sizes = sizes_of(folder);
    if (sizes.empty())
        return "its prepared files are gone";
    place(cairo, sizes.back().width, sizes.back().height, box, fit);
    return draw_photo(cairo, sizes, detail);
}

} // namespace

void set_picture_failure_handler(PictureFailureHandler handler) {
    failure_handler = handler;
}

std::string Art::draw_vector(cairo_t* cairo, const std::filesystem::path& file, Rect box, Fit fit) {
    GError* error = nullptr;
    // A large drawing is seldom wanted again, and its tree takes megabytes.
    constexpr std::uintmax_t largest_kept = 12'000;
    Object<void> used_once;
    std::error_code unknown;
    Object<void>& parsed =
        std::filesystem::file_size(file, unknown) > largest_kept ? used_once : parsed_[file];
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

std::string Art::draw(cairo_t* cairo, std::string_view name, Rect box, Fit fit, double detail) {
    const auto found = exhibit_->pictures.find(name);
    const std::filesystem::path source = found != exhibit_->pictures.end() ? found->second : "";
    std::string problem;
    if (source.empty()) {
        problem = "there is no picture of that name";
    } else if (box.w > 0 && box.h > 0) {
        cairo_save(cairo);
        problem = source.extension() == ".svg" ? draw_vector(cairo, source, box, fit)
                                               : draw_prepared(cairo, source, box, fit, detail);
        cairo_restore(cairo);
    }
    if (!problem.empty() && failed_.emplace(name).second)
        failure_handler.load()("cannot draw the picture \"" + std::string(name) + "\": " + problem, source);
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
