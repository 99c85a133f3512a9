// Reads a JPEG or PNG upright, scaling it as it loads, so that a huge photo never lies in memory whole.
#pragma once

#include "kiosk/paint/cairo.hpp"

namespace senet {

struct Photo {
    /// Null if it could not be read.
    Surface surface;
    std::string problem;
};

/// Its shorter side keeps at least `side` pixels, if it has them and its longer side stays near 4096.
Photo read_photo(const std::filesystem::path& file, double side);

} // namespace senet
