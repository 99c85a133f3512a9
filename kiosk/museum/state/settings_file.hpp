// Keeps the staff's settings across restarts and power cuts.
#pragma once

#include "kiosk/exhibit/content/settings.hpp"
#include "kiosk/museum/state/state.hpp"

#include <string>

namespace senet {

struct StoredSettings {
    Settings settings;
    /// For staff, if there was a file and all or part of it could not be used. Already logged.
    std::string problem;
};

/// The defaults if there is no usable file. A damaged one is set aside; a newer one is left alone.
StoredSettings load_settings(const StateFolder& state);
/// For work that should stop rather than go on without them. Throws std::runtime_error if they are damaged.
Settings settings_or_throw(const StateFolder& state);

/// False, and logged, if the disk refuses or the file there is a newer version's. The old file then
/// stays whole.
bool save_settings(const StateFolder& state, const Settings& settings);

} // namespace senet
