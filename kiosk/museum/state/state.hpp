// The state folder: where each stored thing lies in it, and the lock that keeps a second exhibit out.
#pragma once

#include "kiosk/system/processes/descriptor.hpp"

#include <filesystem>

namespace senet {

struct StateFolder {
    std::filesystem::path root;

    std::filesystem::path settings() const { return root / "settings.json"; }
    std::filesystem::path pin() const { return root / "pin"; }
    std::filesystem::path pin_guesses() const { return root / "pin-guesses"; }
    std::filesystem::path statistics() const { return root / "statistics.sqlite"; }
    std::filesystem::path heartbeat() const { return root / "senet.prom"; }
    std::filesystem::path logs() const { return root / "logs"; }
    /// The layout's version is in the name, so that a later layout is never touched.
    std::filesystem::path library() const { return root / "content-v1"; }
    /// The cache of prepared pictures. The version changes whenever they are prepared differently.
    std::filesystem::path pictures() const { return root / "pictures-v1"; }
    /// The draft that the studio edits when it is opened from the staff screen.
    std::filesystem::path studio() const { return root / "studio-v1"; }
    std::filesystem::path inbox() const { return root / "inbox"; }
    std::filesystem::path outbox() const { return root / "outbox"; }
};

/// $XDG_STATE_HOME/senet, or ~/.local/state/senet. Creates nothing.
StateFolder default_state_folder();

/// Creates the folder, and holds it until destroyed or until the process ends in any way. Only the
/// exhibit takes it: reading statistics, setting the PIN and importing do not.
class StateLock {
public:
    explicit StateLock(const StateFolder& state);

    /// Another exhibit has the folder, so this one must not start. A folder that cannot be made or
    /// written is no reason to stop, and gives false.
    bool taken_by_another() const { return taken_by_another_; }

private:
    Descriptor folder_;
    bool taken_by_another_ = false;
};

} // namespace senet
