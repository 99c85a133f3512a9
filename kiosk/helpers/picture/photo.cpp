#include "kiosk/helpers/picture/picture.hpp"

#include <libexif/exif-data.h>

#include <array>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <string_view>
#include <utility>

namespace senet::helper {
namespace {

constexpr std::int64_t most_megapixels = 250;
/// A picture under this size is most likely a logo or a diagram, and is cheap to keep without loss.
constexpr std::int64_t most_crisp_pixels = 1'000'000;

std::int64_t pixels_in(VipsImage* image) {
    return std::int64_t{vips_image_get_width(image)} * vips_image_get_height(image);
}

/// Takes the result of a libvips operation, whose status is `failed`.
Image result_of(int failed, VipsImage* const& result) {
    if (failed != 0)
        throw Failure("the file is damaged or cut short (" + last_error() + "); copy or export it again");
    return Image(result);
}

/// The orientation in a PNG's EXIF chunk, or 1. Many programs write that chunk after the pixels, where
/// libvips does not look.
int png_orientation(const std::filesystem::path& file) {
    constexpr std::uint32_t largest_exif = 1 << 20;
    std::ifstream png(file, std::ios::binary);
    std::array<char, 8> head{};
    if (!png.read(head.data(), head.size()) || std::string_view(head.data(), 4) != "\x89PNG")
        return 1;
    while (png.read(head.data(), head.size())) {
        const std::uint32_t length =
            exif_get_long(reinterpret_cast<const unsigned char*>(head.data()), EXIF_BYTE_ORDER_MOTOROLA);
        if (std::string_view(&head[4], 4) != "eXIf" || length > largest_exif) {
            png.seekg(std::streamoff{length} + 4, std::ios::cur);
            continue;
        }
        std::string bytes(length, '\0');
        png.read(bytes.data(), length);
        if (!bytes.starts_with("Exif"))
            bytes.insert(0, "Exif\0\0", 6);
        const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
            exif_data_new_from_data(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()),
            exif_data_unref);
        const ExifEntry* tag =
            exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
        return tag != nullptr && tag->size >= 2
                   ? exif_get_short(tag->data, exif_data_get_byte_order(exif.get()))
                   : 1;
    }
    return 1;
}

/// Upright and no larger than `side`. Its pixels have not been read yet.
Image shrunk(const std::filesystem::path& file, VipsImage* header, int side) {
    VipsImage* made = nullptr;
    const bool is_cmyk = vips_image_get_interpretation(header) == VIPS_INTERPRETATION_CMYK;
    // libvips would take a fifth channel for more ink.
    if (is_cmyk && vips_image_get_bands(header) > 4) {
        const Image inks = result_of(vips_extract_band(header, &made, 0, "n", 4, nullptr), made);
        return result_of(vips_thumbnail_image(inks.get(), &made, side, "size", VIPS_SIZE_DOWN,
                                              "export_profile", "srgb", nullptr),
                         made);
    }
    // With no profile, or one that does not fit it, a picture counts as sRGB already.
    if ((is_cmyk || vips_image_get_typeof(header, VIPS_META_ICC_NAME) != 0) &&
        vips_thumbnail(file.c_str(), &made, side, "size", VIPS_SIZE_DOWN, "fail_on", VIPS_FAIL_ON_TRUNCATED,
                       "export_profile", "srgb", nullptr) == 0)
        return Image(made);
    vips_error_clear();
    return result_of(vips_thumbnail(file.c_str(), &made, side, "size", VIPS_SIZE_DOWN, "fail_on",
                                    VIPS_FAIL_ON_TRUNCATED, nullptr),
                     made);
}

Image header_of(const std::filesystem::path& file) {
    VipsImage* made = vips_image_new_from_file(file.c_str(), "fail_on", VIPS_FAIL_ON_TRUNCATED, nullptr);
    Image header = result_of(made == nullptr, made);
    require_within_limit(header.get(), "it");
    if (const VipsBandFormat format = vips_image_get_format(header.get());
        format == VIPS_FORMAT_UINT || format == VIPS_FORMAT_INT)
        throw Failure("it has 32-bit whole numbers for colours; save it with 8 or 16 bits a channel");
    return header;
}

/// Only now are the pixels read.
Image in_memory(VipsImage* image) {
    VipsImage* made = vips_image_copy_memory(image);
    return result_of(made == nullptr, made);
}

/// As Picture holds it.
Image converted(const std::filesystem::path& file, VipsImage* header, int side) {
    VipsImage* made = nullptr;
    Image image = shrunk(file, header, side);
    image = result_of(vips_colourspace(image.get(), &made, VIPS_INTERPRETATION_sRGB, nullptr), made);
    image = result_of(vips_cast_uchar(image.get(), &made, nullptr), made);
    // A TIFF can carry further channels, such as saved selections.
    if (vips_image_get_bands(image.get()) > 4)
        image = result_of(vips_extract_band(image.get(), &made, 0, "n", 3, nullptr), made);
    if (const int orientation = png_orientation(file);
        orientation > 1 && vips_image_get_orientation(header) == 1) {
        image = result_of(vips_copy(in_memory(image.get()).get(), &made, nullptr), made);
        vips_image_set_int(image.get(), VIPS_META_ORIENTATION, orientation);
        image = result_of(vips_autorot(image.get(), &made, nullptr), made);
    }
    return image;
}

} // namespace

void require_within_limit(VipsImage* image, const std::string& subject) {
    if (pixels_in(image) > most_megapixels * 1'000'000)
        throw Failure(subject + " is " + std::to_string(vips_image_get_width(image)) + " by " +
                      std::to_string(vips_image_get_height(image)) + " pixels, more than the limit of " +
                      std::to_string(most_megapixels) + " megapixels; save a smaller copy");
}

Picture read_photo(const std::filesystem::path& file, int side) {
    const Image header = header_of(file);
    return {.image = in_memory(converted(file, header.get(), side).get()),
            .crisp = pixels_in(header.get()) <= most_crisp_pixels};
}

Image stream_photo(const std::filesystem::path& file) {
    // A photo that lies on its side is turned in memory, which holds about this much.
    constexpr double most_pixels = 150e6;
    const Image header = header_of(file);
    const double scale = std::min(1.0, std::sqrt(most_pixels / static_cast<double>(pixels_in(header.get()))));
    return converted(file, header.get(),
                     std::min(zoom_side, static_cast<int>(std::max(header->Xsize, header->Ysize) * scale)));
}

} // namespace senet::helper
