#include "kiosk/commands/commands.hpp"

namespace senet {

int run_print(const Flags&, const std::filesystem::path&, Paper) {
    throw std::runtime_error("not built yet");
}

} // namespace senet
