// The content for the benchmark's visit: a temporary copy, with one more card that shows a large photo.
#pragma once

#include "kiosk/exhibit/content/exhibit.hpp"

#include <filesystem>

namespace senet {

/// The id of that card's button in Explore.
inline constexpr const char* photo_card_item = "card:benchmark-photo";

class PhotoContent {
public:
    /// The new card borrows the words of the first, so content with no cards gets none. Throws
    /// std::runtime_error if the copy cannot be written.
    explicit PhotoContent(const Exhibit& original);
    PhotoContent(const PhotoContent&) = delete;
    PhotoContent& operator=(const PhotoContent&) = delete;
    ~PhotoContent();

    const std::filesystem::path& folder() const { return folder_; }

private:
    std::filesystem::path folder_;
};

} // namespace senet
