// How a device or a thread tells of a trouble that does not stop the exhibit.
#pragma once

#include <functional>
#include <set>
#include <string>

namespace senet {

/// Takes one sentence for the log. Audio, Speech and FolderWatcher call it from their own threads.
using TroubleHandler = std::function<void(std::string)>;

/// Passes each different sentence on only the first time, so that one that recurs does not fill the log. For
/// use by one thread.
inline TroubleHandler once(TroubleHandler report) {
    return [report = std::move(report), reported = std::set<std::string>{}](std::string sentence) mutable {
        if (report && reported.insert(sentence).second)
            report(std::move(sentence));
    };
}

} // namespace senet
