// Runs the built program as a museum's scripts would.
#pragma once

#include "tests/platform/xserver/process.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

namespace senet::test {

inline constexpr const char* senet_program = SENET_BINARY_DIR "/senet";

struct Run {
    int status;
    std::string output;
    std::string errors;
};

/// Runs it with no display, from an empty folder, with `input` on its standard input.
inline Run run_senet(std::vector<std::string> arguments, const std::string& input = {}) {
    const ScratchFolder folder;
    folder.write("input", input);
    arguments.insert(arguments.begin(),
                     {"sh", "-c", R"(cd "$0" && exec "$@" <input)", folder.path(), senet_program});
    Process program(arguments, {"DISPLAY=", "XDG_STATE_HOME=" + folder.path().string()});
    const int status = program.wait();
    return {status, program.output(), program.errors()};
}

/// The view after each script line. Lines are separated by semicolons, and all must succeed.
inline std::vector<nlohmann::json> views_after(std::string lines, std::vector<std::string> flags = {}) {
    std::replace(lines.begin(), lines.end(), ';', '\n');
    flags.insert(flags.begin(), {"script", "-"});
    const Run run = run_senet(flags, lines + '\n');
    REQUIRE_MESSAGE(run.status == 0, run.errors);
    std::vector<nlohmann::json> views;
    std::istringstream output(run.output);
    for (std::string line; std::getline(output, line);)
        views.push_back(nlohmann::json::parse(line));
    return views;
}

/// Null if the view has no such item.
inline nlohmann::json item_of(const nlohmann::json& view, const std::string& id) {
    for (const nlohmann::json& item : view.at("items"))
        if (item.at("id") == id)
            return item;
    return {};
}

inline const std::string open_staff_screen =
    "down 1 20 20; wait 3.5; up 1; tap pin:2; tap pin:5; tap pin:8; tap pin:0; tap pin:enter";

} // namespace senet::test
