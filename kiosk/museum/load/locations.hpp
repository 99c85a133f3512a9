// Where the files that come with the program are, found from the program's own place.
#pragma once

#include <filesystem>

namespace senet {

struct Locations {
    std::filesystem::path content;
    /// The art, themes and fonts.
    std::filesystem::path assets;
    /// What the build makes: the solved table and the sounds.
    std::filesystem::path generated;
    /// The folder of the programs that the check runs.
    std::filesystem::path helpers;
    /// `senet` itself.
    std::filesystem::path program;
};

/// Beside `program` in a build folder; otherwise in `share/senet` and `lib/senet` of the prefix that it is
/// installed in.
Locations locations_for(const std::filesystem::path& program);

/// The locations for the running program.
Locations shipped_locations();

} // namespace senet
