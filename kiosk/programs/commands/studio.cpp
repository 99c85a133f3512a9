// The studio is a program of its own, so that the exhibit never loads a web server.
#include "kiosk/museum/load/locations.hpp"
#include "kiosk/programs/commands/commands.hpp"

#include <unistd.h>

namespace senet {

int run_studio(const std::filesystem::path& content, const StateFolder& state, const std::string& listen) {
    const std::filesystem::path program = shipped_locations().helpers / "senet-studio";
    ::execl(program.c_str(), program.c_str(), "folder", content.c_str(), state.root.c_str(), listen.c_str(),
            nullptr);
    throw std::system_error(errno, std::generic_category(), program.string());
}

} // namespace senet
