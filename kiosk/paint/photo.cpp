#include "kiosk/paint/photo.hpp"
#include "kiosk/exhibit/content/tiles.hpp"
#include "kiosk/paint/pixel_rects.hpp"

#include <glib.h>
#include <turbojpeg.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <sstream>
#include <stdexcept>

namespace senet {
namespace {

Surface read_jpeg(const PhotoSize& size) {
    g_autofree char* bytes = nullptr;
    gsize length = 0;
    Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height));
    const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), tjDestroy);
    if (!g_file_get_contents(size.file.c_str(), &bytes, &length, nullptr) ||
        tjDecompress2(decoder.get(), reinterpret_cast<const unsigned char*>(bytes), length,
                      cairo_image_surface_get_data(surface.get()), size.width,
                      cairo_image_surface_get_stride(surface.get()), size.height, TJPF_BGRA, 0) != 0)
        return nullptr;
    cairo_surface_mark_dirty(surface.get());
    return surface;
}

/// Null if the file is damaged.
Surface read_photo(const PhotoSize& size) {
    if (size.file.extension() == ".jpg")
        return read_jpeg(size);
    Surface surface(cairo_image_surface_create_from_png(size.file.c_str()));
    return cairo_surface_status(surface.get()) == CAIRO_STATUS_SUCCESS ? std::move(surface) : nullptr;
}

/// How many of the device's pixels one pixel of a picture covers, along whichever side that is more.
double magnification(cairo_t* cairo) {
    cairo_matrix_t matrix;
    cairo_get_matrix(cairo, &matrix);
    return std::max(std::hypot(matrix.xx, matrix.yx), std::hypot(matrix.xy, matrix.yy));
}

/// Fills `area` from a file whose corner is at `left`, `top`. Returns false if it is damaged.
bool draw_part(cairo_t* cairo, const PhotoSize& file, int left, int top, PixelRect area) {
    const Surface photo = read_photo(file);
    if (!photo)
        return false;
    cairo_set_source_surface(cairo, photo.get(), left, top);
    if (cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_IMAGE) {
        // Bilinear is many times faster than Cairo's default, and good down to half the size.
        if (magnification(cairo) >= 0.49)
            cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR);
        cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    }
    cairo_rectangle(cairo, area.x, area.y, area.width, area.height);
    cairo_fill(cairo);
    return true;
}

bool draw_tiles(cairo_t* cairo, const PhotoSize& size) {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    cairo_clip_extents(cairo, &left, &top, &right, &bottom);
    // Smoothed edges would let the ground show through the joins.
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    const PixelRect whole{0, 0, size.width, size.height};
    const char* extension = size.file.stem().extension() == ".png" ? ".png" : ".jpg";
    const auto first = [](double edge) { return static_cast<int>(std::max(0.0, edge)) / tiles::side; };
    for (int row = first(top); row * tiles::side < std::min<double>(bottom, size.height); ++row)
        for (int column = first(left); column * tiles::side < std::min<double>(right, size.width); ++column) {
            const PixelRect own{column * tiles::side, row * tiles::side, tiles::side, tiles::side};
            constexpr int stored_side = tiles::side + 2 * tiles::overlap;
            const PixelRect stored = intersection(
                {own.x - tiles::overlap, own.y - tiles::overlap, stored_side, stored_side}, whole);
            const std::string name = std::to_string(column) + '_' + std::to_string(row) + extension;
            if (!draw_part(cairo, {stored.width, stored.height, size.file / name}, stored.x, stored.y,
                           intersection(own, whole)))
                return false;
        }
    return true;
}

} // namespace

std::vector<PhotoSize> sizes_of(const std::filesystem::path& prepared) {
    std::vector<PhotoSize> sizes;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(prepared, failure), end; entry != end;
         entry.increment(failure)) {
        PhotoSize size{.file = entry->path()};
        char cross = 0;
        if (std::istringstream(size.file.stem().string()) >> size.width >> cross >> size.height)
            sizes.push_back(size);
    }
    std::sort(sizes.begin(), sizes.end(),
              [](const PhotoSize& a, const PhotoSize& b) { return a.width + a.height < b.width + b.height; });
    return sizes;
}

std::string jpeg_of(const Pixels& pixels, int quality) {
    const std::unique_ptr<void, int (*)(tjhandle)> encoder(tjInitCompress(), tjDestroy);
    unsigned long length = tjBufSize(pixels.size.width, pixels.size.height, TJSAMP_444);
    std::string jpeg(length, '\0');
    auto* bytes = reinterpret_cast<unsigned char*>(jpeg.data());
    if (tjCompress2(encoder.get(), reinterpret_cast<const unsigned char*>(pixels.data), pixels.size.width,
                    4 * pixels.stride, pixels.size.height, TJPF_BGRX, &bytes, &length, TJSAMP_444, quality,
                    TJFLAG_NOREALLOC) != 0)
        throw std::runtime_error(tjGetErrorStr2(encoder.get()));
    return jpeg.substr(0, length);
}

std::string draw_photo(cairo_t* cairo, const std::vector<PhotoSize>& sizes, double detail) {
    const PhotoSize& largest = sizes.back();
    // Enlarging by a tenth does not show, and the next size takes four times as long to decode.
    const double width_needed = 0.9 * detail * largest.width * magnification(cairo);
    const PhotoSize& size = *std::find_if(sizes.begin(), sizes.end() - 1,
                                          [&](const PhotoSize& each) { return each.width >= width_needed; });
    cairo_scale(cairo, 1.0 * largest.width / size.width, 1.0 * largest.height / size.height);
    const bool drawn = size.file.extension() == ".tiles"
                           ? draw_tiles(cairo, size)
                           : draw_part(cairo, size, 0, 0, {0, 0, size.width, size.height});
    return drawn ? "" : size.file.string() + " is damaged";
}

} // namespace senet
