// The JSON that answers a script's line. The browser edition compiles it too, so it knows only the exhibit.
#pragma once

#include "kiosk/exhibit/app/app.hpp"

namespace senet {

/// An item's `rect` and `label`.
PixelRect pixels_of(Rect rect, float scale);
std::string label_of(const Item& item);
/// Adds a sound or speech to the view's `effects`.
void note_if_heard(const Effect& effect, std::vector<std::string>& heard);

/// The view as commands describe it.
std::string view_as_json(const App& app, const View& view, double seconds,
                         const std::vector<std::string>& effects);
std::string error_as_json(const std::string& message);

} // namespace senet
