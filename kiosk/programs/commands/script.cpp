#include "kiosk/session/script.hpp"
#include "kiosk/museum/check/report.hpp"
#include "kiosk/programs/commands/commands.hpp"
#include "kiosk/programs/commands/lines.hpp"

#include <cstring>
#include <fstream>
#include <iostream>

namespace senet {

int run_script(const Flags& flags, const std::string& file, PixelSize size) {
    std::ifstream opened;
    if (file != "-") {
        if (std::filesystem::is_directory(file))
            throw std::runtime_error(file + " is a folder, not a script");
        opened.open(file, std::ios::binary);
        if (!opened)
            throw std::runtime_error("cannot read " + file + ": " + std::strerror(errno));
    }
    Script script(flags, size);
    if (script.simulation.storage.is_fallback()) {
        for (const std::string& line : lines_for_terminal(script.simulation.storage.problems(), false))
            std::cerr << line << '\n';
        std::cerr
            << "senet: that content cannot be shown, so the last good or the shipped content stands in\n";
    } else if (!flags.state) {
        // There is no log to say why a picture is missing from a shot.
        for (const Problem& problem : script.simulation.storage.problems())
            if (problem.cause.arguments.contains("picture"))
                std::cerr << to_text(problem) << '\n';
    }

    int status = exit_success;
    LineReader reader(file == "-" ? std::cin : opened);
    while (const auto line = script.simulation.session.exit_status() ? std::nullopt : reader.next()) {
        const Script::Answer answer = script.run(*line, (file == "-" ? "standard input" : file) + ", line " +
                                                            std::to_string(reader.number()));
        if (!answer.json.empty())
            std::cout << answer.json << std::endl;
        if (!answer.error.empty()) {
            std::cerr << "senet: " << answer.error << '\n';
            status = exit_failure;
        }
    }
    return status;
}

} // namespace senet
