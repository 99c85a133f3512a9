#include "kiosk/check/report.hpp"
#include "kiosk/commands/commands.hpp"
#include "kiosk/load/locations.hpp"
#include "kiosk/print/kit.hpp"
#include "kiosk/store/files.hpp"
#include "kiosk/store/settings_file.hpp"

#include <cstring>
#include <iostream>
#include <unistd.h>

namespace senet {
namespace {

namespace fs = std::filesystem;

Settings staff_settings(const Flags& flags) {
    if (!flags.state)
        return {};
    if (!fs::is_directory(flags.state->root))
        throw std::runtime_error("there is no state folder " + printable(flags.state->root.string()));
    const StoredSettings stored = load_settings(*flags.state);
    if (!stored.problem.empty())
        throw std::runtime_error(stored.problem);
    return stored.settings;
}

/// Replacing a file in one step would also replace a link, a device or a read-only file, so those are
/// seen to first.
void save(const fs::path& file, const std::string& bytes) {
    const std::string cannot_write = "cannot write " + printable(file.string()) + ": ";
    try {
        const fs::path target = fs::weakly_canonical(fs::absolute(file));
        if (!fs::is_directory(target.parent_path()))
            throw std::runtime_error("its folder does not exist");
        if (fs::exists(target) && !fs::is_regular_file(target))
            throw std::runtime_error("it is a folder or a device; give a file name such as senet.pdf");
        if (fs::exists(target) && ::eaccess(target.c_str(), W_OK) != 0)
            throw std::runtime_error(std::strerror(errno));
        write_file(target, bytes);
    } catch (const std::system_error& error) {
        throw std::runtime_error(cannot_write + error.code().message());
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(cannot_write + error.what());
    }
}

} // namespace

int run_print(const Flags& flags, const fs::path& file, Paper paper) {
    const Locations shipped = shipped_locations();
    // The exhibit's prepared pictures are used, but nothing is added to its state folder.
    const ContentLibrary library{.state = flags.state,
                                 .given = flags.content,
                                 .shipped = shipped.content,
                                 .assets = shipped.assets,
                                 .cache = PictureCache({}, flags.state ? flags.state->pictures() : "")};
    // A fallback is never printed in place of what was asked for.
    const Checked loaded = library.examine(library.wanted(), CheckDepth::pictures);
    for (const std::string& line : lines_for_terminal(loaded.problems, false))
        std::cerr << line << '\n';
    if (!loaded.exhibit)
        return exit_failure;
    const Exhibit exhibit = with_settings(*loaded.exhibit, staff_settings(flags));
    const std::string language =
        flags.language.empty() ? exhibit.default_language : installed_language(exhibit, flags.language);
    save(file, take_home_kit(exhibit, language, paper == Paper::a4 ? a4_paper : letter_paper));
    return exit_success;
}

} // namespace senet
