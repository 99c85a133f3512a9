// The web server for any address but loopback.
#pragma once

#include "kiosk/curator/studio/certificate.hpp"

#include <httplib.h>

namespace senet::studio {

/// A browser that asks its port in plain HTTP, as it does for an address typed without `https://`, is sent
/// on to the secure front page and told nothing else. Throws std::runtime_error.
std::unique_ptr<httplib::Server> https_server(const Certificate& certificate);

} // namespace senet::studio
