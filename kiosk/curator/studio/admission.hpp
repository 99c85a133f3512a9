// Which HTTP requests reach the studio: those from its own page, in a browser that has given the access code.
#pragma once

#include "kiosk/curator/studio/access.hpp"
#include "kiosk/curator/studio/addresses.hpp"

#include <httplib.h>

namespace senet::studio {

/// Call it before any body is read. Throws Refused, or returns false once it has answered the request itself.
bool admit(Access& access, const Endpoint& endpoint, const httplib::Request& request,
           httplib::Response& response);

} // namespace senet::studio
