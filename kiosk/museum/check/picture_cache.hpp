// Where prepared pictures and tested fonts are kept: one folder each, named after a fingerprint of the
// original.
#pragma once

#include "kiosk/exhibit/content/exhibit.hpp"
#include "kiosk/system/files/files.hpp"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace senet {

struct PreparedPicture {
    std::filesystem::path folder;
    PictureFacts facts;
    /// The address of each image that a drawing lacks, or an empty string for a damaged one inside it.
    std::vector<std::string> unread_images;
    /// For a font.
    std::vector<std::string> families;
};

/// Changes when the file does, and is the same for a copy that keeps the modification time. Reads at
/// most a megabyte. Empty if the file cannot be read.
std::string fingerprint(const std::filesystem::path& file);

/// Nothing unless the folder holds a whole prepared picture.
std::optional<PreparedPicture> read_prepared(const std::filesystem::path& folder);

/// Whether a prepared picture has been deleted or discarded. Quick.
bool is_lost(const std::filesystem::path& prepared);

/// Has a prepared picture made again, at the next check.
void discard_prepared(const std::filesystem::path& prepared);

/// Copies share their temporary folder, which is made on first use and removed with the last copy. Use
/// them from one thread at a time.
class PictureCache {
public:
    static constexpr std::uintmax_t most_unused_bytes = std::uintmax_t{256} << 20;

    /// New pictures go into `folder` or, without one, into the temporary folder. `read_only` is another
    /// cache's folder, whose pictures are used as well.
    explicit PictureCache(std::filesystem::path folder = {}, std::filesystem::path read_only = {});

    /// `original` is needed because a drawing is out of date once a file that it links to has changed.
    std::optional<PreparedPicture> find(const std::string& key, const std::filesystem::path& original) const;

    /// A new, empty folder for the helper to write in: a temporary one if asked, or if the disk refuses.
    TemporaryFolder new_draft(bool temporary) const;
    /// Makes a finished draft the picture for that key. Throws std::runtime_error.
    static PreparedPicture commit(const std::filesystem::path& draft, const std::string& key,
                                  const std::filesystem::path& original);

    /// Moves in every picture of another cache's folder on the same disk, and removes that folder.
    void take_from(const std::filesystem::path& other) const;

    /// Removes the pictures that `exhibit` does not use, longest unused first, until the rest of them take
    /// at most `most_bytes`.
    void trim(const Exhibit& exhibit, std::uintmax_t most_bytes = most_unused_bytes) const;

private:
    /// Empty until the temporary folder is made.
    std::filesystem::path temporary_path() const { return *temporary_ ? (*temporary_)->path : ""; }

    std::filesystem::path folder_;
    std::filesystem::path read_only_;
    std::shared_ptr<std::optional<TemporaryFolder>> temporary_;
};

} // namespace senet
