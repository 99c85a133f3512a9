#include "kiosk/museum/load/locations.hpp"

namespace senet {

namespace fs = std::filesystem;

Locations locations_for(const fs::path& program) {
    const fs::path folder = program.parent_path();
    std::error_code error;
    if (fs::is_directory(folder / "assets" / "themes", error))
        return {folder / "content", folder / "assets", folder / "generated", folder, folder / "senet"};
    const bool is_helper = program.filename().string().starts_with("senet-") && folder.filename() == "senet";
    const fs::path programs = is_helper ? folder / SENET_PROGRAM_FROM_HELPERS : folder;
    const auto from_programs = [&](const char* path) { return (programs / path).lexically_normal(); };
    const fs::path data = from_programs(SENET_DATA_FROM_PROGRAM);
    return {data / "content", data / "assets", data / "generated", from_programs(SENET_HELPERS_FROM_PROGRAM),
            from_programs("senet")};
}

Locations shipped_locations() {
    std::error_code error;
    return locations_for(fs::read_symlink("/proc/self/exe", error));
}

} // namespace senet
