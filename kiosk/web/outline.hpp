// A view as keyboards and screen readers meet it.
#pragma once

#include "kiosk/exhibit/app/app.hpp"
#include "kiosk/web/host.hpp"

namespace senet::web {

/// The page's `Outline`: each item that has an id, with the targets last and in the keys' order.
Json outline_json(const App& app, const View& view, float pixel_ratio);

} // namespace senet::web
