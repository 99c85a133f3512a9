// Tries one file in the capped helpers, before it becomes part of the content.
#pragma once

#include "kiosk/museum/check/check.hpp"
#include "kiosk/museum/load/media.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace senet {

struct Trial {
    Medium medium = Medium::picture;
    /// Where it lies now, under any name.
    std::filesystem::path file;
    /// The name that it will have. Its extension must be among `extensions_of(medium)`, in either case.
    std::string name;
    /// A card's picture is prepared for zooming.
    bool for_card = true;
};

/// Nothing if the file can be used. Of the options, the cache, the progress, the caps and the helpers count.
/// A picture or font is left prepared in the cache, where a check finds it if the file is moved, or is copied
/// with its modification time. Throws only Cancelled.
std::optional<FileFault> try_file(const Trial& trial, const CheckOptions& options);

} // namespace senet
