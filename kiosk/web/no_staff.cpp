// Stands in for screens/staff, which the browser edition leaves out. Nothing there leads to these.
#include "kiosk/exhibit/screens/screens.hpp"

#include <cstdlib>

namespace senet {

ScreenPtr staff_screen() {
    std::abort();
}

ScreenPtr pin_overlay() {
    std::abort();
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the real one keeps them.
ScreenPtr problems_overlay(std::vector<StaffLine>) {
    std::abort();
}

} // namespace senet
