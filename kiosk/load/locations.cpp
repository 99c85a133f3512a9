#include "kiosk/load/locations.hpp"

namespace senet {

namespace fs = std::filesystem;

Locations locations_for(const fs::path& program) {
    fs::path base = program.parent_path();
    std::error_code error;
    if (!fs::is_directory(base / "assets" / "themes", error))
        base = (base / SENET_DATA_FROM_PROGRAM).lexically_normal();
    return {base / "content", base / "assets", base / "generated"};
}

Locations shipped_locations() {
    std::error_code error;
    return locations_for(fs::read_symlink("/proc/self/exe", error));
}

} // namespace senet
