#include "kiosk/programs/commands/commands.hpp"
#include "kiosk/session/kiosk.hpp"

namespace senet {

int run_exhibit(const Flags& flags, std::optional<PixelSize> windowed) {
    if (const auto problem = display_problem())
        throw std::runtime_error(*problem);
    Kiosk kiosk(flags, windowed);
    for (;;) {
        kiosk.run_once();
        if (const auto status = kiosk.exit_status()) {
            log_info("the exhibit stops");
            return *status;
        }
    }
}

} // namespace senet
