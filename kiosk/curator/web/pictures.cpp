#include "kiosk/curator/web/pictures.hpp"

#include "kiosk/curator/web/shown.hpp"
#include "kiosk/paint/art.hpp"
#include "kiosk/paint/photo.hpp"

#include <cairo-svg.h>

#include <algorithm>

namespace senet::web {
namespace {

namespace fs = std::filesystem;

/// A logo, or the picture of a lesson or a format, takes fewer pixels than this on a 4K screen.
constexpr int small_picture_side = 720;

/// Neither the menu nor the attract loop shows these.
bool can_wait(std::string_view name) {
    return std::ranges::any_of(
        std::array{"cards/", "lessons/", "choices/", "people/", "scenes/ending", "scenes/journey"},
        [&](const char* start) { return name.starts_with(start); });
}

std::string qr_drawing(const std::string& link) {
    constexpr float side = 1000;
    std::string svg;
    const Surface surface(cairo_svg_surface_create_for_stream(append_to_string, &svg, side, side));
    draw_qr_code(Cairo(cairo_create(surface.get())).get(), link, {0, 0, side, side});
    cairo_surface_finish(surface.get());
    return svg;
}

/// The tiles of one size share a hash.
std::string add_tiles(Files& files, const fs::path& folder) {
    const std::set<fs::path> tiles(fs::directory_iterator(folder), {});
    std::string hashes;
    for (const fs::path& tile : tiles)
        hashes += hash_of(bytes_of(tile));
    const std::string start = std::string(hashed_folder) + hash_of(hashes) + '-';
    for (const fs::path& tile : tiles)
        files.all[start + tile.filename().string()] = tile;
    return start + "{column}_{row}" + folder.stem().extension().string();
}

nlohmann::json add_photo(Files& files, const fs::path& prepared, bool is_small) {
    nlohmann::json sizes;
    for (const PhotoSize& size : sizes_of(prepared)) {
        sizes.push_back({{"width", size.width}, {"height", size.height}});
        if (const std::string extension = size.file.extension(); extension == ".tiles") {
            sizes.back()["tiles"] = add_tiles(files, size.file);
        } else {
            const std::string path = std::string(hashed_folder) + hash_of(bytes_of(size.file)) + extension;
            files.all[path] = size.file;
            sizes.back()["file"] = path;
        }
        if (is_small && std::max(size.width, size.height) >= small_picture_side)
            break;
    }
    if (sizes.empty())
        throw std::runtime_error("the prepared picture " + prepared.string() + " is gone; try again");
    return sizes;
}

} // namespace

nlohmann::json add_pictures(Files& files, const Exhibit& exhibit, const fs::path& assets) {
    nlohmann::json first = nlohmann::json::object();
    nlohmann::json later = first;
    nlohmann::json photos = first;
    for (const auto& [name, source] : exhibit.pictures) {
        const bool is_on_card = std::ranges::count(exhibit.cards, name, &Card::picture) > 0;
        if (source.extension() == ".svg")
            (can_wait(name) ? later : first)[name] = bytes_of(source);
        else
            photos[name] = add_photo(files, source, !is_on_card && !is_shipped_art(name, assets));
    }
    if (!exhibit.take_home_link.empty())
        later["take-home-code"] = qr_drawing(exhibit.take_home_link);
    return {{"art", files.add_carried(first.dump())},
            {"laterArt", files.add_carried(later.dump())},
            {"photos", std::move(photos)}};
}

std::string add_icon(Files& files, const Exhibit& exhibit, int side) {
    const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, side));
    const Cairo cairo(cairo_create(surface.get()));
    set_colour(cairo.get(), colour_of(exhibit.colours, "lapis"));
    cairo_paint(cairo.get());
    cairo_scale(cairo.get(), side / 100.0, side / 100.0);
    // A phone may cut the icon to a circle of four fifths of its width.
    Art art(exhibit);
    art.draw(cairo.get(), "pieces/cone", {11, 22, 46, 52});
    art.draw(cairo.get(), "pieces/spool", {43, 22, 46, 52});
    std::string png;
    cairo_surface_write_to_png_stream(surface.get(), append_to_string, &png);
    return files.add_hashed(std::move(png), ".png");
}

} // namespace senet::web
