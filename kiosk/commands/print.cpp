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

/// The content that the exhibit would try first. The library is told that every folder is broken, so
/// that it stores no last good copy, and a fallback is never printed in place of what was asked for.
LoadRequest wanted_content(const Flags& flags) {
    std::vector<LoadRequest> tried;
    const auto note = [&](const LoadRequest& request) {
        tried.push_back(request);
        return Loaded{};
    };
    const Locations shipped = shipped_locations();
    ContentLibrary{flags.state, flags.content, shipped.content, shipped.assets, note}.choose();
    return tried.front();
}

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
    const auto failure = [&](const std::string& cause) {
        return std::runtime_error("cannot write " + printable(file.string()) + ": " + cause);
    };
    try {
        const fs::path target = fs::weakly_canonical(fs::absolute(file));
        if (!fs::is_directory(target.parent_path()))
            throw failure("its folder does not exist");
        if (fs::exists(target) && !fs::is_regular_file(target))
            throw failure("it is a folder or a device; give a file name such as senet.pdf");
        if (fs::exists(target) && ::eaccess(target.c_str(), W_OK) != 0)
            throw failure(std::strerror(errno));
        write_file(target, bytes);
    } catch (const std::system_error& error) {
        throw failure(error.code().message());
    }
}

} // namespace

int run_print(const Flags& flags, const fs::path& file, Paper paper) {
    const Loaded loaded = load_exhibit(wanted_content(flags));
    for (const Problem& problem : loaded.problems)
        std::cerr << to_text(problem) << '\n';
    if (!loaded.exhibit)
        return exit_failure;
    const Exhibit exhibit = with_settings(*loaded.exhibit, staff_settings(flags));
    const std::string language =
        flags.language.empty() ? exhibit.default_language : installed_language(exhibit, flags.language);
    save(file, take_home_kit(exhibit, language, paper == Paper::a4 ? a4_paper : letter_paper));
    return exit_success;
}

} // namespace senet
