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
    return variable("SENET_KIOSK") == "1";
}

std::string requested_output() {
    return variable("SENET_OUTPUT");
}

} // namespace senet
