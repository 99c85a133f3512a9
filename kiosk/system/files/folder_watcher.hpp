// Notices when a curator saves a file anywhere in a folder.
#pragma once

#include "kiosk/system/processes/trouble.hpp"
#include "kiosk/system/processes/wakeup.hpp"

#include <chrono>
#include <filesystem>
#include <memory>

namespace senet {

/// Follows new subfolders, files saved by renaming, and the folder itself being replaced. Hidden files and
/// editors' backups (`.name`, `#name#`, `name~`) do not count.
class FolderWatcher {
public:
    /// A burst of changes counts once, after `quiet` without another. `wakeup` is then woken; it must outlive
    /// this.
    FolderWatcher(const std::filesystem::path& folder, const Wakeup& wakeup, TroubleHandler report,
                  std::chrono::milliseconds quiet = std::chrono::milliseconds{200});
    ~FolderWatcher();

    /// Whether anything changed since the last call.
    bool take_change();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace senet
