// The one check of content, for `senet check`, both imports, the live reload and start-up. It loads the
// content here, and tries its pictures, recordings and screens in child processes: see docs/check.md.
#pragma once

#include "kiosk/museum/check/picture_cache.hpp"
#include "kiosk/museum/check/progress.hpp"
#include "kiosk/museum/load/load.hpp"
#include "kiosk/museum/load/locations.hpp"
#include "kiosk/system/processes/child.hpp"

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace senet {

/// How far a check goes. Each includes the one before.
enum class CheckDepth : std::uint8_t {
    cached,     ///< starts no process, and leaves out the pictures that have yet to be prepared
    pictures,   ///< prepares them: all that showing the content needs
    everything, ///< also decodes every recording and lays out every screen
};

/// Why each picture cannot be shown, by its key in the cache.
using Verdicts = std::map<std::string, Cause>;

struct CheckCaps {
    Caps drawing{5, 13, 512};
    /// For a card's photo the times start again with its tiles. A font has the same.
    Caps photo{15, 18, 1024};
    Caps recording{10, 18, 256};
    /// For up to four languages and 80 cards, hotspots, lessons and puzzles. They grow with more.
    Caps screens{14, 60, 1024};
};

struct CheckOptions {
    CheckDepth depth = CheckDepth::everything;
    /// A copy of it must live for as long as the exhibit's pictures are drawn.
    PictureCache cache = PictureCache();
    /// From an earlier check. These pictures are not tried again.
    Verdicts verdicts;
    std::shared_ptr<Progress> progress = std::make_shared<Progress>();
    CheckCaps caps;
    /// The folder of `senet-picture` and `senet-inspect`.
    std::filesystem::path helpers = shipped_locations().helpers;
};

struct Checked {
    /// Present unless there is an error. Each of the museum's pictures is its prepared folder, or is left
    /// out.
    std::optional<Exhibit> exhibit;
    std::vector<Problem> problems;
    /// On the pictures of this content, to be stored for its next check.
    Verdicts verdicts;
    /// Some pictures were left out only because the depth was CheckDepth::cached.
    bool pictures_pending = false;
};

/// Throws only Cancelled.
Checked check_content(const LoadRequest& request, const CheckOptions& options);

/// A file that the loader has found, by its path from the content folder as that was given. For messages.
std::string shown_path(const std::filesystem::path& file, const LoadRequest& request);

} // namespace senet
