#include "kiosk/programs/commands/documents.hpp"

#include "kiosk/museum/check/report.hpp"
#include "kiosk/museum/load/locations.hpp"
#include "kiosk/museum/state/settings_file.hpp"
#include "kiosk/system/files/files.hpp"

#include <cstring>
#include <iostream>
#include <unistd.h>

namespace senet {

namespace fs = std::filesystem;

GivenContent::GivenContent(const Flags& flags, CheckDepth depth, bool quiet)
    : library_{.state = flags.state,
               .given = flags.content,
               .shipped = shipped_locations().content,
               .assets = shipped_locations().assets,
               .cache = PictureCache({}, flags.state ? flags.state->pictures() : "")} {
    Checked checked = library_.examine(library_.wanted(), depth);
    if (!quiet || !checked.exhibit)
        for (const std::string& line : lines_for_terminal(checked.problems, false))
            std::cerr << line << '\n';
    exhibit = std::move(checked.exhibit);
}

Settings staff_settings(const Flags& flags) {
    if (!flags.state)
        return {};
    if (!fs::is_directory(flags.state->root))
        throw std::runtime_error("there is no state folder " + printable(flags.state->root.string()));
    return settings_or_throw(*flags.state);
}

void while_writing(const std::string& what, const std::function<void()>& step) {
    const std::string cannot_write = "cannot write " + printable(what) + ": ";
    try {
        step();
    } catch (const std::system_error& error) {
        throw std::runtime_error(cannot_write + error.code().message());
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(cannot_write + error.what());
    }
}

// write_file would replace a link, a device or a read-only file, so this follows the first and refuses the
// others.
void save(const fs::path& file, const std::string& bytes) {
    while_writing(file.string(), [&] {
        const fs::path target = fs::weakly_canonical(fs::absolute(file));
        if (!fs::is_directory(target.parent_path()))
            throw std::runtime_error("its folder does not exist");
        if (fs::exists(target) && !fs::is_regular_file(target))
            throw std::runtime_error("it is a folder or a device; give a file name such as senet.pdf");
        if (fs::exists(target) && ::eaccess(target.c_str(), W_OK) != 0)
            throw std::runtime_error(std::strerror(errno));
        write_file(target, bytes);
    });
}

} // namespace senet
