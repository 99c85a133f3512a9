// What staff have changed on the staff screen. Whatever is unset follows the content.
#pragma once

#include "kiosk/exhibit/content/exhibit.hpp"

#include <optional>
#include <set>
#include <string>

namespace senet {

struct Settings {
    std::optional<std::string> default_language;
    std::optional<int> maximum_volume;
    std::optional<int> idle_seconds;
    std::optional<int> idle_playing_seconds;
    /// Options by the name of their rule switch.
    std::map<std::string, std::string, std::less<>> switches;
    /// Zero means no limit.
    std::optional<int> limit_minutes;
    std::set<std::string> hidden_formats;
    /// Quarter turns clockwise, 0 to 3.
    int rotation = 0;
    KeyMap keys;

    bool operator==(const Settings&) const = default;
};

/// The exhibit as visitors meet it. A setting that names something the content lacks is passed over,
/// and at least one format stays on offer.
Exhibit with_settings(Exhibit exhibit, const Settings& settings);

} // namespace senet
