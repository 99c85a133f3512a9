// Which content is shown: the shipped, the imported or, when that is broken, the last that was good.
#pragma once

#include "kiosk/museum/check/check.hpp"
#include "kiosk/museum/state/state.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace senet {

enum class ContentSource : std::uint8_t { given, imported, last_good, shipped };

struct ContentFolder {
    std::filesystem::path path;
    ContentSource source;
};

struct ChosenContent {
    /// Absent if nothing could be loaded, or if an import or a step back was refused.
    std::optional<Exhibit> exhibit;
    ContentSource source = ContentSource::shipped;
    /// The content that should be shown is broken, and this stands in for it.
    bool fallback = false;
    /// Some pictures have yet to be prepared, so choose again at CheckDepth::pictures. Nothing was logged.
    bool pictures_pending = false;
    /// For staff: those of everything that was tried. Already logged.
    std::vector<Problem> problems;
    /// That is why it was refused.
    bool is_disk_full = false;
    /// Keep it while the content is shown, so that its files are not deleted.
    std::shared_ptr<const void> hold;
};

/// The calls copy and check whole folders, which can take seconds. They may run on a worker thread, one
/// at a time. Another process may import meanwhile.
struct ContentLibrary {
    /// Without one, nothing is stored and nothing can be imported.
    std::optional<StateFolder> state;
    /// The folder named by `--content`.
    std::optional<std::filesystem::path> given;
    std::filesystem::path shipped;
    std::filesystem::path assets;
    /// Decides whether a folder can be shown.
    std::function<Checked(const LoadRequest&, const CheckOptions&)> check = check_content;
    PictureCache cache = PictureCache(state ? state->pictures() : "");
    /// Cancelling it has an import refused, and the other calls throw Cancelled.
    std::shared_ptr<Progress> progress = std::make_shared<Progress>();

    /// What should be shown: the given folder, else the newest import, else the shipped content.
    ContentFolder wanted() const;
    /// The files of the newest import, or an empty path. Quick.
    std::filesystem::path newest_import() const;

    /// The wanted content. If that is broken, the last good version, then the shipped.
    ChosenContent choose(CheckDepth depth = CheckDepth::pictures) const;

    /// Checks a folder with the verdicts that are stored for it. Stores no verdict, and logs nothing.
    Checked examine(const ContentFolder& folder, CheckDepth depth) const;

    /// All that `senet check` says of a folder: every problem, and whatever would keep it from being
    /// imported.
    Checked review(const ContentFolder& folder) const;

    /// Copies the folder in, checks the copy and switches to it. If refused, nothing changes.
    ChosenContent import_folder(const std::filesystem::path& folder,
                                Edition::Origin origin = Edition::Origin::import) const;

    /// Newest first. Quick.
    std::vector<Edition> editions() const;

    /// Makes a new edition that is the same as an earlier one, so that going back loses nothing. Number 0 is
    /// the given or shipped content.
    ChosenContent go_back(int number) const;
};

/// Logs the problems as a short report, errors last.
void log_problems(const std::vector<Problem>& problems);

} // namespace senet
