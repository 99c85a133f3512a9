// A view as the page paints it: where each sprite lies, and the paths, picture and text that make one.
#pragma once

#include "kiosk/exhibit/ui/view.hpp"
#include "kiosk/web/host.hpp"

namespace senet::web {

/// The numbers that host/frame.ts reads. They are asked for in every frame, so they are not JSON.
std::vector<double> frame_of(const View& view, const Exhibit& exhibit);

/// The page's `Look`.
Json look_json(const Item& item, const View& view, const Exhibit& exhibit);

} // namespace senet::web
