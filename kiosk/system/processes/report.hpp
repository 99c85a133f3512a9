// How the platform reports a problem that does not stop the exhibit.
#pragma once

#include <functional>
#include <string>

namespace senet {

/// Takes one sentence for the log. Audio, Speech and FolderWatcher call it from their own threads.
using Report = std::function<void(std::string)>;

} // namespace senet
