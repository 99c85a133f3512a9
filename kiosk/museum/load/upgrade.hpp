// Brings a museum's content up to this release. What is still as it was shipped follows the release, and what
// the museum changed, added or removed stays so. It runs in front of the loader, so nothing else knows of old
// content.
#pragma once

#include "kiosk/exhibit/content/edition.hpp"
#include "kiosk/museum/load/sources.hpp"

namespace senet::reading {

struct Upgrade {
    /// The new bytes of each XML file that changes, by its path from the content folder. Empty removes it.
    std::map<std::string, std::string> files;
    /// Recordings that a text which was split needs under its new keys: the new path, and the file to copy.
    std::map<std::string, File> copies;
    /// New lessons, puzzles, cards and languages. They are among the files only if they were to be taken.
    std::vector<Change> additions;
    /// What this release would have changed, had the museum not changed it first.
    std::vector<Change> left;
};

enum class Additions : std::uint8_t { wait, take };

/// Writes nothing. Content with a file that cannot be read is left alone, since that file may hold the
/// museum's changes.
Upgrade plan_upgrade(const std::vector<const Source*>& sources, const std::vector<File>& files,
                     Additions additions);

/// Applies the upgrade in memory, keeping the lines that messages cite, and gives what is waiting.
std::vector<Change> follow_release(std::vector<Source>& sources, std::vector<File>& files,
                                   const std::filesystem::path& folder);

} // namespace senet::reading
