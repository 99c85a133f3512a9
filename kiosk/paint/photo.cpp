#include "kiosk/paint/photo.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <png.h>

#include <csetjmp>
#include <utility>

namespace senet {
namespace {

std::uint32_t* row_of(const Surface& surface, int y) {
    return reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()) +
                                            y * cairo_image_surface_get_stride(surface.get()));
}

/// Makes each `block` by `block` pixels one, taking RGB or RGBA rows from the top.
class Shrinker {
public:
    Shrinker(int width, int height, int block)
        : block_(block), width_(width / block), sums_(width_),
          surface_(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width_, height / block)) {}

    void add_row(const std::uint8_t* pixel, int channels) {
        if (rows_ / block_ >= cairo_image_surface_get_height(surface_.get()))
            return;
        for (auto& sum : sums_)
            for (int across = 0; across < block_; ++across, pixel += channels) {
                const std::uint32_t alpha = channels == 4 ? pixel[3] : 255;
                sum[0] += alpha;
                for (int colour = 0; colour < 3; ++colour)
                    sum[colour + 1] += pixel[colour] * alpha / 255;
            }
        if (++rows_ % block_ != 0)
            return;
        std::uint32_t* to = row_of(surface_, rows_ / block_ - 1);
        for (auto& sum : sums_) {
            for (const std::uint32_t part : std::exchange(sum, {}))
                *to = *to << 8 | part / (block_ * block_);
            ++to;
        }
    }

    Surface finish() && {
        cairo_surface_mark_dirty(surface_.get());
        return std::move(surface_);
    }

private:
    int block_;
    int width_;
    int rows_ = 0;
    /// Premultiplied alpha, red, green and blue, for each pixel of the row being made.
    std::vector<std::array<std::uint32_t, 4>> sums_;
    Surface surface_;
};

/// libpng leaves by longjmp, so nothing in here may need destroying.
bool read_rows(png_structp png, png_infop info, std::vector<std::uint8_t>& row, Shrinker& shrinker) {
    if (setjmp(png_jmpbuf(png)) != 0)
        return false;
    png_read_info(png, info);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    png_read_update_info(png, info);
    if (png_get_interlace_type(png, info) != PNG_INTERLACE_NONE || png_get_rowbytes(png, info) != row.size())
        return false;
    for (png_uint_32 y = 0; y < png_get_image_height(png, info); ++y) {
        png_read_row(png, row.data(), nullptr);
        shrinker.add_row(row.data(), 4);
    }
    return true;
}

/// GdkPixbuf scales only a JPEG as it loads. Null unless the file is a sound PNG that is not interlaced.
Surface stream_png(const std::filesystem::path& file, int width, int height, int block) {
    std::FILE* stream = std::fopen(file.c_str(), "rbe");
    const auto fail = [](png_structp png, png_const_charp) { png_longjmp(png, 1); };
    const auto pass_over = [](png_structp, png_const_charp) {};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, pass_over);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    std::vector<std::uint8_t> row(std::size_t{4} * width);
    Shrinker shrinker(width, height, block);
    const bool whole = stream != nullptr && info != nullptr && read_rows(png, info, row, shrinker);
    png_destroy_read_struct(&png, &info, nullptr);
    if (stream != nullptr)
        std::fclose(stream);
    return whole ? std::move(shrinker).finish() : nullptr;
}

} // namespace

Photo read_photo(const std::filesystem::path& file, double side) {
    int width = 0;
    int height = 0;
    if (gdk_pixbuf_get_file_info(file.c_str(), &width, &height) == nullptr || std::min(width, height) < 1)
        return {nullptr, "it is not a JPEG or PNG picture"};

    constexpr double longest_side = 4096;
    const int shorter = std::min(width, height);
    const double shrink = std::min({1.0, side / shorter, longest_side / std::max(width, height)});
    if (const int block = static_cast<int>(std::min({1 / shrink, 1.0 * shorter, 256.0})); block > 1)
        if (Surface surface = stream_png(file, width, height, block))
            return {std::move(surface)};

    GError* error = nullptr;
    const Object<GdkPixbuf> stored(
        gdk_pixbuf_new_from_file_at_scale(file.c_str(), std::max(1, static_cast<int>(width * shrink)),
                                          std::max(1, static_cast<int>(height * shrink)), FALSE, &error));
    if (!stored)
        return {nullptr, message_of(error)};
    const Object<GdkPixbuf> owner(gdk_pixbuf_apply_embedded_orientation(stored.get()));
    const GdkPixbuf* upright = owner.get();
    Shrinker copy(gdk_pixbuf_get_width(upright), gdk_pixbuf_get_height(upright), 1);
    for (int y = 0; y < gdk_pixbuf_get_height(upright); ++y)
        copy.add_row(gdk_pixbuf_read_pixels(upright) + y * gdk_pixbuf_get_rowstride(upright),
                     gdk_pixbuf_get_n_channels(upright));
    return {std::move(copy).finish()};
}

} // namespace senet
