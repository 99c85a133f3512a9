#include "kiosk/system/window/window_options.hpp"

#include <cstdlib>

namespace senet {
namespace {

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

} // namespace

bool started_in_kiosk_mode() {
    // Version 1.0's unit, of which a museum may keep an edited copy, is known by its X authority file.
    return variable("SENET_KIOSK") == "1" || variable("XAUTHORITY") == "/run/senet-display/authority";
}

std::string requested_output() {
    return variable("SENET_OUTPUT");
}

} // namespace senet
