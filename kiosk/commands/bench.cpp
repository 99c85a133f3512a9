#include "kiosk/commands/commands.hpp"

namespace senet {

int run_bench(const Flags&) {
    throw std::runtime_error("not built yet");
}

} // namespace senet
