// The files that a museum's pictures, fonts and recordings may be. Nothing is decoded here.
#pragma once

#include "kiosk/exhibit/content/file_fault.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace senet {

enum class Medium : std::uint8_t { picture, font, recording };

/// In small letters, with the full stop.
std::span<const std::string_view> extensions_of(Medium medium);
bool is_extension_of(Medium medium, std::string_view extension);

inline constexpr std::size_t signature_bytes = 12;
inline constexpr const char* save_as_advice = "; save it as JPEG, PNG, TIFF, WebP, HEIC or SVG";

/// What can be seen to be wrong with a picture from its first `signature_bytes` and its size.
std::optional<FileFault> evident_fault(std::string_view extension, std::string_view start,
                                       std::uintmax_t size);

} // namespace senet
