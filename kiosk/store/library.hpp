// Which content is shown: the shipped, the imported or, when that is broken, the last that was good.
#pragma once

#include "kiosk/load/load.hpp"
#include "kiosk/store/state.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace senet {

enum class ContentSource : std::uint8_t { given, imported, last_good, shipped };

struct ChosenContent {
    /// Absent if nothing could be loaded, or if an import or a step back was refused.
    std::optional<Exhibit> exhibit;
    ContentSource source = ContentSource::shipped;
    /// The content that should be shown is broken, and this stands in for it.
    bool fallback = false;
    /// For staff: those of everything that was tried. Already logged.
    std::vector<Problem> problems;
};

/// The calls copy and check whole folders, which can take seconds. They may run on a worker thread,
/// one at a time.
struct ContentLibrary {
    /// Without one, nothing is stored and nothing can be imported.
    std::optional<StateFolder> state;
    /// The folder named by `--content`.
    std::optional<std::filesystem::path> given;
    std::filesystem::path shipped;
    std::filesystem::path assets;
    /// Decides whether a folder can be shown.
    std::function<Loaded(const LoadRequest&)> check = load_exhibit;

    /// What to show at start: the given folder, else the newest import, else the shipped content. If
    /// that is broken, the last good version, then the shipped.
    ChosenContent choose() const;

    /// Copies a folder that has just loaded well, unless the last good version is that already.
    /// `choose`, `import_folder` and `go_back` call it.
    void remember_good(const std::filesystem::path& folder) const;

    /// Copies the folder in, checks the copy and switches to it. If refused, nothing changes.
    ChosenContent import_folder(const std::filesystem::path& folder) const;

    /// Whether there is an import to withdraw. Quick.
    bool can_go_back() const;

    /// Withdraws the newest import in favour of the one before it, or of the given or shipped content.
    ChosenContent go_back() const;
};

} // namespace senet
