#include "kiosk/helpers/picture/picture.hpp"

#include <librsvg/rsvg.h>
#include <libxml/xmlreader.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <ctime>
#include <iostream>
#include <string_view>

namespace senet::helper {
namespace {

namespace fs = std::filesystem;

/// The processor time that the larger size may be expected to take.
constexpr double budget_seconds = 2;

void check_embedded(std::string_view address, Picture& picture) {
    const std::size_t start = address.find(";base64,");
    if (start == std::string_view::npos || address.starts_with("data:image/svg") ||
        address.starts_with("data:image/gif"))
        return;
    gsize size = 0;
    g_autofree guchar* bytes = g_base64_decode(std::string(address.substr(start + 8)).c_str(), &size);
    const Image header(size == 0 ? nullptr : vips_image_new_from_buffer(bytes, size, "", nullptr));
    if (header)
        require_within_limit(header.get(), "an image inside it");
    const char* loader = "";
    if (header)
        vips_image_get_string(header.get(), VIPS_META_LOADER, &loader);
    if (!std::string_view(loader).starts_with("jpeg") && !std::string_view(loader).starts_with("png"))
        picture.warnings.emplace_back(
            "an image inside this drawing is damaged, or is neither JPEG nor PNG; export the drawing as PNG");
}

/// librsvg follows a link only into the drawing's own folder, and says nothing when it cannot.
void check_linked(const std::string& address, const fs::path& file, Picture& picture) {
    g_autofree char* unescaped = g_uri_unescape_string(address.c_str(), nullptr);
    const fs::path link = fs::path(unescaped != nullptr ? unescaped : address).lexically_normal();
    const bool inside = link.is_relative() && *link.begin() != "..";
    if (inside)
        picture.links.push_back(link);
    if (std::error_code absent; !inside || !fs::is_regular_file(file.parent_path() / link, absent))
        picture.warnings.push_back("this drawing links to the image \"" + address.substr(0, 200) +
                                   "\", which is not in its folder; export it again with images embedded");
}

void check_images(const fs::path& file, Picture& picture) {
    const std::unique_ptr<xmlTextReader, void (*)(xmlTextReaderPtr)> reader(
        xmlReaderForFile(file.c_str(), nullptr, XML_PARSE_NONET | XML_PARSE_HUGE), xmlFreeTextReader);
    const auto text = [](const xmlChar* letters) {
        return std::string_view(letters != nullptr ? reinterpret_cast<const char*>(letters) : "");
    };
    while (reader && xmlTextReaderRead(reader.get()) == 1) {
        const std::string_view element = text(xmlTextReaderConstLocalName(reader.get()));
        if (xmlTextReaderNodeType(reader.get()) != XML_READER_TYPE_ELEMENT ||
            (element != "image" && element != "feImage"))
            continue;
        while (xmlTextReaderMoveToNextAttribute(reader.get()) == 1) {
            const std::string_view address = text(xmlTextReaderConstValue(reader.get()));
            if (text(xmlTextReaderConstLocalName(reader.get())) != "href" || address.empty())
                continue;
            if (address.starts_with("data:"))
                check_embedded(address, picture);
            else if (!address.starts_with('#'))
                check_linked(std::string(address), file, picture);
        }
    }
    picture.warnings.erase(std::unique(picture.warnings.begin(), picture.warnings.end()),
                           picture.warnings.end());
}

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
        throw Failure("its page has no size; export it again");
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
        throw Failure(std::string("it cannot be drawn (") +
                      (error != nullptr ? error->message : "no cause given") + "); export it as PNG");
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
    const std::unique_ptr<RsvgHandle, Unref> drawing(
        rsvg_handle_new_from_gfile_sync(source, RSVG_HANDLE_FLAGS_NONE, nullptr, nullptr));
    if (!drawing)
        throw Failure("this is not an SVG drawing that can be read; export it again", picture_invalid);
    Picture picture{.crisp = true};
    check_images(file, picture);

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
