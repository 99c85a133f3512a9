// Names of keyboard keys as people type them, in exhibit.xml and in settings.json.
#pragma once

#include <string>

namespace senet::reading {

/// As the window would report it: `page up` gives `PageUp`, and `f1` gives `F1`.
std::string normal_key_name(std::string name);

/// For a name that no key has: `; did you mean "Space"?`, or other advice.
std::string key_name_advice(const std::string& name);

} // namespace senet::reading
