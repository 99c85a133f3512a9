#include "kiosk/commands/commands.hpp"

namespace senet {

int run_check(const Flags&, const std::optional<std::filesystem::path>&, bool) {
    throw std::runtime_error("not built yet");
}

} // namespace senet
