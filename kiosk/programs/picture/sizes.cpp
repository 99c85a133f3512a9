#include "kiosk/exhibit/content/tiles.hpp"
#include "kiosk/programs/picture/picture.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>

namespace senet::helper {
namespace {

namespace fs = std::filesystem;

constexpr int smallest_side = 128;
constexpr int jpeg_quality = 92;

int longer_side(VipsImage* image) {
    return std::max(image->Xsize, image->Ysize);
}

bool is_opaque(VipsImage* image) {
    if (image->Bands < 4)
        return true;
    const VipsPel* pixels = VIPS_IMAGE_ADDR(image, 0, 0);
    const std::size_t size = VIPS_IMAGE_SIZEOF_IMAGE(image);
    for (std::size_t alpha = 3; alpha < size; alpha += 4)
        if (pixels[alpha] != 255)
            return false;
    return true;
}

/// It is a mark's outline that meets the ground, so only the pixels beside clear ones count.
bool needs_dark_ground(VipsImage* image) {
    constexpr int clear = 32;
    constexpr double pale_from = 190;
    constexpr double dark_below = 90;
    if (image->Bands < 4)
        return false;
    const auto is_clear = [&](int x, int y) {
        return x >= 0 && y >= 0 && x < image->Xsize && y < image->Ysize &&
               VIPS_IMAGE_ADDR(image, x, y)[3] < clear;
    };
    int outline = 0;
    int pale = 0;
    int dark = 0;
    for (int y = 0; y < image->Ysize; ++y)
        for (int x = 0; x < image->Xsize; ++x) {
            if (is_clear(x, y) ||
                !(is_clear(x - 1, y) || is_clear(x + 1, y) || is_clear(x, y - 1) || is_clear(x, y + 1)))
                continue;
            const VipsPel* pixel = VIPS_IMAGE_ADDR(image, x, y);
            const double luma = 0.2126 * pixel[0] + 0.7152 * pixel[1] + 0.0722 * pixel[2];
            ++outline;
            pale += luma >= pale_from ? 1 : 0;
            dark += luma < dark_below ? 1 : 0;
        }
    return pale > dark && 4 * pale >= outline;
}

fs::path save(VipsImage* image, bool as_png, const fs::path& folder) {
    fs::path file = folder / (std::to_string(image->Xsize) + 'x' + std::to_string(image->Ysize) +
                              (as_png ? ".png" : ".jpg"));
    if ((as_png ? vips_pngsave(image, file.c_str(), "compression", 1, "strip", TRUE, nullptr)
                : vips_jpegsave(image, file.c_str(), "Q", jpeg_quality, "strip", TRUE, nullptr)) != 0)
        throw Failure({.sentence = "the prepared picture cannot be written: " + last_error()}, cannot_write);
    return file;
}

} // namespace

Image shrunk_copy(VipsImage* image, int side) {
    VipsImage* made = nullptr;
    if (vips_thumbnail_image(image, &made, side, "size", VIPS_SIZE_DOWN, "no_rotate", TRUE, nullptr) != 0)
        throw std::runtime_error(last_error());
    Image copy(vips_image_copy_memory(Image(made).get()));
    if (!copy)
        throw std::runtime_error(last_error());
    return copy;
}

nlohmann::json write_sizes(const Picture& picture, const fs::path& folder) {
    VipsImage* image = picture.image.get();
    if (vips_image_wio_input(image) != 0)
        throw std::runtime_error(last_error());
    nlohmann::json manifest{{"aspect", static_cast<double>(image->Xsize) / image->Ysize},
                            {"width", image->Xsize},
                            {"links", picture.links},
                            {"unread_images", picture.unread_images}};
    const bool as_png = picture.crisp || !is_opaque(image);
    for (Image smaller;; image = smaller.get()) {
        const fs::path file = save(image, as_png, folder);
        manifest["files"][file.filename().string()] = fs::file_size(file);
        constexpr int measured_side = 512;
        if (!manifest.contains("light") && longer_side(image) <= measured_side)
            manifest["light"] = needs_dark_ground(image);
        if (longer_side(image) <= smallest_side)
            break;
        smaller = shrunk_copy(image, (longer_side(image) + 1) / 2);
    }
    return manifest;
}

void write_tiles(VipsImage* image, const fs::path& folder, nlohmann::json& manifest) {
    if (longer_side(image) <= tiles::largest_whole_side)
        return;
    const bool as_png = manifest.at("files").begin().key().ends_with(".png");
    const fs::path pyramid = folder / "pyramid";
    if (vips_dzsave(image, pyramid.c_str(), "tile_size", tiles::side, "overlap", tiles::overlap, "suffix",
                    as_png ? ".png[compression=1,strip]" : ".jpg[Q=88,strip]", nullptr) != 0)
        throw Failure({.sentence = "the picture cannot be cut into tiles: " + last_error()}, cannot_write);
    // libvips numbers the sizes from that of a single pixel.
    const fs::path levels = pyramid.string() + "_files";
    int width = image->Xsize;
    int height = image->Ysize;
    for (int level = std::bit_width(static_cast<unsigned>(longer_side(image) - 1));
         std::max(width, height) > tiles::largest_whole_side; --level) {
        const std::string name =
            std::to_string(width) + 'x' + std::to_string(height) + (as_png ? ".png.tiles" : ".jpg.tiles");
        fs::rename(levels / std::to_string(level), folder / name);
        for (const fs::directory_entry& tile : fs::directory_iterator(folder / name))
            manifest["files"][name + '/' + tile.path().filename().string()] = tile.file_size();
        width = (width + 1) / 2;
        height = (height + 1) / 2;
    }
    fs::remove_all(levels);
    fs::remove(pyramid.string() + ".dzi");
    manifest["width"] = image->Xsize;
}

} // namespace senet::helper
