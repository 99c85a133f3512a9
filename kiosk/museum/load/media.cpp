#include "kiosk/museum/load/media.hpp"

#include "kiosk/museum/load/xml.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace senet {
namespace {

using namespace std::string_view_literals;

std::optional<FileFault> fault_in_signature(std::string_view start) {
    for (const auto signature : {"\x89PNG"sv, "\xFF\xD8\xFF"sv, "II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv})
        if (start.starts_with(signature))
            return std::nullopt;
    if (start.size() >= signature_bytes && (start.substr(8, 4) == "WEBP" || start.substr(4, 4) == "ftyp"))
        return std::nullopt;
    for (const auto& [signature, format] :
         {std::pair{"GIF8", "GIF"}, {"BM", "BMP"}, {"8BPS", "Photoshop"}, {"%PDF", "PDF"}})
        if (start.starts_with(signature))
            return FileFault{FileFault::Kind::unsupported_format,
                             std::string("this is a ") + format +
                                 " file, whatever its name says, and cannot be shown" + save_as_advice,
                             {{"format", format}}};
    return FileFault{FileFault::Kind::not_a_picture,
                     std::string("this is not a picture that can be read, whatever its name says") +
                         save_as_advice};
}

} // namespace

std::span<const std::string_view> extensions_of(Medium medium) {
    static constexpr std::array pictures{".jpg"sv,  ".jpeg"sv, ".jfif"sv, ".jpe"sv,  ".png"sv, ".tif"sv,
                                         ".tiff"sv, ".webp"sv, ".heic"sv, ".heif"sv, ".hif"sv, ".svg"sv};
    static constexpr std::array fonts{".ttf"sv, ".otf"sv, ".ttc"sv};
    static constexpr std::array recordings{".wav"sv, ".flac"sv, ".ogg"sv, ".oga"sv, ".opus"sv, ".mp3"sv,
                                           ".aif"sv, ".aiff"sv, ".m4a"sv, ".aac"sv, ".mp4"sv,  ".3gp"sv,
                                           ".amr"sv, ".caf"sv,  ".wma"sv, ".webm"sv};
    if (medium == Medium::picture)
        return pictures;
    if (medium == Medium::font)
        return fonts;
    return recordings;
}

bool is_extension_of(Medium medium, std::string_view extension) {
    return std::ranges::count(extensions_of(medium), extension) > 0;
}

std::optional<FileFault> evident_fault(std::string_view extension, std::string_view start,
                                       std::uintmax_t size) {
    if (extension != ".svg")
        return fault_in_signature(start);
    if (size <= reading::most_file_bytes)
        return std::nullopt;
    const std::string limit = std::to_string(reading::most_file_bytes >> 20);
    return FileFault{FileFault::Kind::too_large,
                     "the drawing is larger than the limit of " + limit + " MB; export it as PNG",
                     {{"megabytes", limit}}};
}

} // namespace senet
