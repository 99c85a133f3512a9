#include "kiosk/load/locations.hpp"

namespace senet {

namespace fs = std::filesystem;

Locations locations_for(const fs::path& program) {
    const fs::path folder = program.parent_path();
    std::error_code error;
    const bool installed = !fs::is_directory(folder / "assets" / "themes", error);
    const fs::path data = installed ? (folder / SENET_DATA_FROM_PROGRAM).lexically_normal() : folder;
    return {data / "content", data / "assets", data / "generated",
            installed ? (folder / SENET_HELPERS_FROM_PROGRAM).lexically_normal() : folder};
}

Locations shipped_locations() {
    std::error_code error;
    return locations_for(fs::read_symlink("/proc/self/exe", error));
}

} // namespace senet
