// The content for the benchmark's visit: a temporary copy, with one more card that shows a large photo.
#pragma once

#include "kiosk/exhibit/content/exhibit.hpp"

#include <filesystem>

namespace senet {

/// The id of that card's button in Explore.
inline constexpr const char* photo_card_item = "card:benchmark-photo";

/// Fills `folder`. The new card borrows the words of the first, so content with no cards gets none. Throws
/// std::runtime_error if the copy cannot be written.
void write_photo_content(const Exhibit& original, const std::filesystem::path& folder);

} // namespace senet
