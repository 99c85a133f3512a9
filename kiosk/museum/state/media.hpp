// USB sticks, and the inbox and outbox that stand in for them: what can come in, and what goes out.
#pragma once

#include "kiosk/museum/check/progress.hpp"
#include "kiosk/museum/state/state.hpp"
#include "kiosk/museum/state/stick_service.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace senet {

/// What is mounted at or below /media, /run/media and /mnt, going by the kernel's table. A Mac's EFI
/// partition is left out.
std::vector<std::filesystem::path> mounted_media(const std::filesystem::path& table = "/proc/self/mounts");

/// Folders that hold an exhibit.xml, at most three levels down in `media` or the inbox. The newest
/// comes first. The search is bounded, however full a stick is.
std::vector<std::filesystem::path> import_candidates(const StateFolder& state,
                                                     const std::vector<std::filesystem::path>& media);

/// Those of `media` that can be written to, the largest first, or else the outbox. Never empty.
std::vector<std::filesystem::path> export_targets(const StateFolder& state,
                                                  const std::vector<std::filesystem::path>& media,
                                                  const StickService& sticks = {});

struct Exported {
    /// The new folder, `senet-DAY` or `senet-DAY-2`...
    std::filesystem::path folder;
    /// Empty if everything was written. Already logged.
    std::string problem;
};

struct ExportPart {
    /// Completes the sentence "cannot export ...".
    std::string name;
    /// Given the new folder. It may throw.
    std::function<void(const std::filesystem::path&)> write;
};

/// Writes the parts into a new folder in `target`, and returns when the stick can be pulled. May run on a
/// worker thread.
Exported export_parts(const std::filesystem::path& target, const StateFolder& state, const std::string& day,
                      const std::vector<ExportPart>& parts, const StickService& sticks = {});

/// The same for statistics.csv, logs/ and a copy of `content`. Flush the statistics first.
Exported export_to(const std::filesystem::path& target, const StateFolder& state,
                   const std::filesystem::path& content, const std::string& day, Progress& progress,
                   const StickService& sticks = {});

} // namespace senet
