// The studio over HTTPS, or on loopback over HTTP.
#pragma once

#include "kiosk/curator/studio/draft.hpp"

namespace senet::studio {

/// Writes a line for each address to open and one for any certificate, and serves until it is told to stop
/// or, for a draft, is left unused. Throws std::invalid_argument if `listen` is not HOST:PORT, and
/// std::runtime_error if it cannot start.
void serve(Source source, const std::string& listen);

} // namespace senet::studio
