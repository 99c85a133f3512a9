// The parts of senet-picture. Each throws Failure.
#pragma once

#include "kiosk/exhibit/content/file_fault.hpp"
#include "kiosk/museum/check/helper_protocol.hpp"

#include <nlohmann/json.hpp>
#include <vips/vips.h>

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace senet::helper {

using Fault = FileFault::Kind;

/// What is wrong, and the exit status that goes with it.
struct Failure : std::runtime_error {
    explicit Failure(FileFault found, int exit_status = picture_undrawable)
        : std::runtime_error(found.sentence), fault(std::move(found)), status(exit_status) {}

    FileFault fault;
    int status;
};

struct Unref {
    void operator()(void* object) const { g_object_unref(object); }
};
using Image = std::unique_ptr<VipsImage, Unref>;

struct Picture {
    /// Upright, in 8-bit sRGB with or without alpha.
    Image image;
    /// Line art, which JPEG would blur.
    bool crisp = false;
    /// The files that a drawing links to, found or not, from its own folder.
    std::vector<std::string> links;
    std::vector<std::string> unread_images;
};

/// `side` is the most pixels for the longer side. A photo is never enlarged.
Picture read_photo(const std::filesystem::path& file, int side);
/// With all its pixels, which are read as they are used, once and from the top.
Image stream_photo(const std::filesystem::path& file);

/// A TIFF's colours and transparency alone, in whole numbers, or null if it holds nothing else. Its pixels
/// have not been read yet.
Image plain_tiff(const std::filesystem::path& file);

/// Looks at the images that a drawing embeds or links to, and notes them in `picture`. If any is labelled
/// with the wrong type, it gives the drawing with true labels; otherwise nothing.
std::string check_images(const std::filesystem::path& file, Picture& picture);

/// Clipped to its page. A drawing that is slow to render gets fewer pixels than `side`.
Picture render_drawing(const std::filesystem::path& file, int side);

/// Writes the picture at its own size and at every half of that, and returns what the manifest says of it.
nlohmann::json write_sizes(const Picture& picture, const std::filesystem::path& folder);

/// Writes the sizes that are too large to be whole, and amends the manifest.
void write_tiles(VipsImage* image, const std::filesystem::path& folder, nlohmann::json& manifest);

/// No larger than `side`.
Image shrunk_copy(VipsImage* image, int side);

/// Tests every letter of a font file, copies it into the folder, and returns what the manifest says of it.
nlohmann::json copy_font(const std::filesystem::path& file, const std::filesystem::path& folder);

/// Throws if an image, of which only the header has been read, has too many pixels. `subject` begins the
/// sentence.
void require_within_limit(VipsImage* image, const std::string& subject);

/// Reads only the header. The pixels can then be read once, from the top.
Image header_of(const std::filesystem::path& file);

/// Takes the result of a libvips operation on a photo, whose status is `failed`.
Image result_of(int failed, VipsImage* const& result);

/// Such as `jpegload_buffer`.
std::string loader_of(VipsImage* image);

/// The first line of libvips's last error.
std::string last_error();

} // namespace senet::helper
