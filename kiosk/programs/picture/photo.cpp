#include "kiosk/programs/picture/picture.hpp"

#include <libexif/exif-data.h>

#include <algorithm>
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

/// From iOS 18 on, a photo may hold a tone-mapped version of itself. These are the words in which libheif
/// refuses that, before its version 1.18.
bool is_too_new_for_libheif(std::string_view errors) {
    constexpr std::array refusals{"Metadata not correctly assigned to image",
                                  "Too many auxiliary image references",
                                  "Non-existing depth image referenced", "Non-existing aux image referenced"};
    return std::ranges::any_of(refusals,
                               [&](const char* words) { return errors.find(words) != errors.npos; });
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
    const Image plain = loader_of(header).starts_with("tiff") ? plain_tiff(file) : nullptr;
    // Given a HEIC's name, libvips takes any preview in it that is large enough. Sony's have black bars, or
    // lie the wrong way round.
    VipsImage* source = plain ? plain.get() : loader_of(header).starts_with("heif") ? header : nullptr;
    VipsImage* made = nullptr;
    const auto shrink = [&](auto... options) {
        return source != nullptr
                   ? vips_thumbnail_image(source, &made, side, "size", VIPS_SIZE_DOWN, options..., nullptr)
                   : vips_thumbnail(file.c_str(), &made, side, "size", VIPS_SIZE_DOWN, "fail_on",
                                    VIPS_FAIL_ON_TRUNCATED, options..., nullptr);
    };
    // With no profile, or one that does not fit it, a picture counts as sRGB already.
    if ((vips_image_get_interpretation(header) == VIPS_INTERPRETATION_CMYK ||
         vips_image_get_typeof(plain ? plain.get() : header, VIPS_META_ICC_NAME) != 0) &&
        shrink("export_profile", "srgb") == 0)
        return Image(made);
    vips_error_clear();
    return result_of(shrink(), made);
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
    if (const int orientation = png_orientation(file);
        orientation > 1 && vips_image_get_orientation(header) == 1) {
        image = result_of(vips_copy(in_memory(image.get()).get(), &made, nullptr), made);
        vips_image_set_int(image.get(), VIPS_META_ORIENTATION, orientation);
        image = result_of(vips_autorot(image.get(), &made, nullptr), made);
    }
    return image;
}

} // namespace

Image result_of(int failed, VipsImage* const& result) {
    if (failed == 0)
        return Image(result);
    const std::string errors = vips_error_buffer();
    if (errors.find("tiff2vips: samples out of range") != errors.npos ||
        errors.find("tiff2vips: unsupported") != errors.npos)
        throw Failure(
            {Fault::deep_colours,
             "it stores its colours in a way that cannot be read; save it with 8 or 16 bits a channel"});
    if (is_too_new_for_libheif(errors))
        throw Failure({Fault::newer_heic,
                       "it is a newer kind of HEIC, as from iOS 18, than this computer's libheif can read; "
                       "export it as JPEG, or set the phone's Camera, Formats to Most Compatible"});
    throw Failure(
        {Fault::damaged, "the file is damaged or cut short (" + last_error() + "); copy or export it again"});
}

std::string loader_of(VipsImage* image) {
    const char* loader = "";
    vips_image_get_string(image, VIPS_META_LOADER, &loader);
    return loader;
}

Image header_of(const std::filesystem::path& file) {
    VipsImage* made = vips_image_new_from_file(file.c_str(), "access", VIPS_ACCESS_SEQUENTIAL, "fail_on",
                                               VIPS_FAIL_ON_TRUNCATED, nullptr);
    Image header = result_of(made == nullptr, made);
    require_within_limit(header.get(), "it");
    if (const VipsBandFormat format = vips_image_get_format(header.get());
        format == VIPS_FORMAT_UINT || format == VIPS_FORMAT_INT)
        throw Failure({Fault::deep_colours,
                       "it has 32-bit whole numbers for colours; save it with 8 or 16 bits a channel"});
    return header;
}

void require_within_limit(VipsImage* image, const std::string& subject) {
    if (pixels_in(image) <= most_megapixels * 1'000'000)
        return;
    const std::string width = std::to_string(vips_image_get_width(image));
    const std::string height = std::to_string(vips_image_get_height(image));
    const std::string limit = std::to_string(most_megapixels);
    throw Failure({Fault::too_many_pixels,
                   subject + " is " + width + " by " + height + " pixels, more than the limit of " + limit +
                       " megapixels; save a smaller copy",
                   {{"width", width}, {"height", height}, {"megapixels", limit}}});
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
