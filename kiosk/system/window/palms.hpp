// Tells a touch that was cancelled from one that was lifted. When a panel decides that a contact is a palm,
// libinput cancels it, but X reports that as an ordinary lift. Only the kernel still knows the difference.
#pragma once

#include <functional>
#include <set>
#include <string>

namespace senet {

/// Gives the kernel's tracking ids of the palms that lie on one panel at this moment.
using PalmReader = std::function<std::set<int>()>;

/// For the panel at `node`, such as /dev/input/event5. It finds none unless the process may read that file.
PalmReader kernel_palm_reader(const std::string& node);

class PalmWatch {
public:
    explicit PalmWatch(PalmReader reader) : read_(std::move(reader)) {}

    /// Call when a touch begins on an otherwise untouched panel. Palms that lie there already explain no
    /// later ending.
    void ignore_present_palms() { explained_ = read_(); }
    /// Call when a touch ends. True if it has become a palm: each new palm accounts for one ending.
    bool ended_as_palm();

private:
    PalmReader read_;
    std::set<int> explained_;
};

} // namespace senet
