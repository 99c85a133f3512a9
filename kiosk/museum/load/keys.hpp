// Names of keyboard keys as people type them, in exhibit.xml and in settings.json.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace senet::reading {

/// As the window would report it: `page up` gives `PageUp`, and `f1` gives `F1`.
std::string normal_key_name(std::string name);

/// For a name that no key has, the one that was probably meant.
std::optional<std::string_view> key_name_meant(const std::string& name);

} // namespace senet::reading
