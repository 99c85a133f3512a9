// What a visitor's own device keeps from one visit to the next, as JSON with a version. The text may be
// damaged or from another edition, so each part is checked by itself, and one that is wrong is left out.
#pragma once

#include "kiosk/exhibit/app/app.hpp"

namespace senet::web {

std::string saved_visit(const App& app);

/// Lays what was saved over `visit`, and gives the match that was under way, if it can still be played.
std::optional<MatchUnderWay> restore_visit(std::string_view saved, const Exhibit& exhibit, Visit& visit);

} // namespace senet::web
