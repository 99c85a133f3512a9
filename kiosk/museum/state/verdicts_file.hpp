// Stores the check's verdicts on pictures beside the content that they are about.
#pragma once

#include "kiosk/museum/check/check.hpp"

#include <filesystem>

namespace senet {

/// None if the file is missing, damaged or a newer version's: the pictures are then tried again.
Verdicts load_verdicts(const std::filesystem::path& file);

/// Does nothing if they are stored already, or if the file is a newer version's. A failure is logged.
void save_verdicts(const std::filesystem::path& file, const Verdicts& verdicts);

} // namespace senet
