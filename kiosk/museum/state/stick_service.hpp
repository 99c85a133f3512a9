// Kiosk mode mounts USB sticks read-only, so that one pulled at any moment is left clean. The exhibit has
// no right to mount, and asks the service in packaging/kiosk/stick to do it for an export.
#pragma once

#include <filesystem>
#include <string>

namespace senet {

struct StickService {
    std::filesystem::path mounts = "/media/senet";
    std::filesystem::path socket = "/run/senet-sticks.socket";

    /// Whether kiosk mode mounted `medium`. For any other folder, the two requests do nothing.
    bool manages(const std::filesystem::path& medium) const { return medium.parent_path() == mounts; }
    /// These wait until it is done, and throw std::runtime_error with the cause if it cannot be.
    void make_writable(const std::filesystem::path& medium) const { ask("write", medium); }
    void unmount(const std::filesystem::path& medium) const { ask("eject", medium); }

private:
    void ask(const std::string& action, const std::filesystem::path& medium) const;
};

} // namespace senet
