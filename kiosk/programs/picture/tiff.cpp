// What a TIFF may hold that libvips would misread: channels that are neither colour nor transparency, and
// floating-point numbers on any scale.
#include "kiosk/programs/picture/picture.hpp"

#include <tiffio.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace senet::helper {
namespace {

struct Channels {
    int colours = 0;
    /// The index of the one that holds transparency.
    std::optional<int> alpha;
};

/// libvips takes the first channel after the colours for transparency, even if it is a saved selection.
Channels channels_in(const std::filesystem::path& file, VipsImage* header) {
    // It would take a fifth channel for more ink.
    if (vips_image_get_interpretation(header) == VIPS_INTERPRETATION_CMYK)
        return {4};
    const std::unique_ptr<TIFF, void (*)(TIFF*)> tiff(TIFFOpen(file.c_str(), "r"), TIFFClose);
    std::uint16_t count = 0;
    const std::uint16_t* meanings = nullptr;
    if (tiff)
        TIFFGetField(tiff.get(), TIFFTAG_EXTRASAMPLES, &count, &meanings);
    Channels channels{header->Bands - count >= 3 ? 3 : 1};
    for (int index = 0; index < count && count < header->Bands && !channels.alpha; ++index)
        if (meanings[index] != EXTRASAMPLE_UNSPECIFIED)
            channels.alpha = header->Bands - count + index;
    return channels;
}

Image bands_of(VipsImage* image, int first, int count) {
    VipsImage* made = nullptr;
    return result_of(vips_extract_band(image, &made, first, "n", count, nullptr), made);
}

Image labelled(VipsImage* image, VipsInterpretation meaning) {
    VipsImage* made = nullptr;
    return result_of(vips_copy(image, &made, "interpretation", meaning, nullptr), made);
}

/// The number that stands for white, or for opaque, in these floating-point channels. The file does not say:
/// photo editors use 1, with highlights some way above it, and scientific programs keep an instrument's
/// counts.
double full_scale(const std::filesystem::path& file, int first, int count) {
    constexpr double brightest_highlight = 32;
    double peak = 0;
    result_of(vips_max(bands_of(header_of(file).get(), first, count).get(), &peak, nullptr), nullptr);
    return peak <= brightest_highlight ? 1 : std::max(peak, 255.0);
}

Image in_bytes(VipsImage* image, double scale) {
    VipsImage* made = nullptr;
    return result_of(vips_linear1(image, &made, 255 / scale, 0.5, "uchar", TRUE, nullptr), made);
}

Image colours_in_bytes(Image image, double scale) {
    if (scale > 1)
        return labelled(in_bytes(image.get(), scale).get(),
                        image->Bands == 1 ? VIPS_INTERPRETATION_B_W : VIPS_INTERPRETATION_sRGB);
    // These numbers are in proportion to the light. Their profile would not fit the result.
    VipsImage* made = nullptr;
    if (std::array<VipsImage*, 3> greys{image.get(), image.get(), image.get()}; image->Bands == 1)
        image = result_of(vips_bandjoin(greys.data(), &made, greys.size(), nullptr), made);
    image = result_of(vips_scRGB2sRGB(image.get(), &made, nullptr), made);
    image = labelled(image.get(), VIPS_INTERPRETATION_sRGB);
    vips_image_remove(image.get(), VIPS_META_ICC_NAME);
    return image;
}

} // namespace

Image plain_tiff(const std::filesystem::path& file) {
    const Image header = header_of(file);
    const auto [colours, alpha] = channels_in(file, header.get());
    const bool is_float = vips_band_format_isfloat(header->BandFmt) != FALSE && colours < 4 &&
                          header->Type != VIPS_INTERPRETATION_LAB && header->Type != VIPS_INTERPRETATION_XYZ;
    if (header->Coding != VIPS_CODING_NONE || (!is_float && header->Bands == colours + (alpha ? 1 : 0)))
        return nullptr;
    Image image = bands_of(header.get(), 0, colours);
    if (is_float)
        image = colours_in_bytes(std::move(image), full_scale(file, 0, colours));
    if (!alpha)
        return image;
    Image cover = bands_of(header.get(), *alpha, 1);
    if (is_float)
        cover = in_bytes(cover.get(), full_scale(file, *alpha, 1));
    VipsImage* made = nullptr;
    return result_of(vips_bandjoin2(image.get(), cover.get(), &made, nullptr), made);
}

} // namespace senet::helper
