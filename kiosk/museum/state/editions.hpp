// The editions of a museum's content: each import, each publishing and each step back makes one.
#pragma once

#include "kiosk/exhibit/content/edition.hpp"
#include "kiosk/museum/state/catalogue.hpp"
#include "kiosk/museum/state/snapshots.hpp"
#include "kiosk/museum/state/state.hpp"

namespace senet {

inline constexpr std::size_t most_editions = 20;

Snapshots editions_in(const StateFolder& state);

/// The seal of an edition that has no files, and stands for the content that was shown before any import.
inline constexpr const char* original_seal = "original\n";

/// Empty for such an edition.
std::filesystem::path files_of(const Snapshot& edition);

/// Newest first. The content from before any import comes last, as number 0, unless there has been none.
std::vector<Edition> list_editions(const StateFolder& state);

/// Dates an edition that is about to be sealed, and stores what `edition` says of it. Throws
/// std::runtime_error.
void describe_edition(const Snapshot& copy, const Edition& edition);

/// Stamps whatever has outlived its source in a folder that was edited by hand. It compares the folder with
/// the content before it and, for what that lacks, with the older editions. Throws std::runtime_error.
void stamp_hand_edits(const StateFolder& state, const Catalogue& before, const Catalogue& content);

} // namespace senet
