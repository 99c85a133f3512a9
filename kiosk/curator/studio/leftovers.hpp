// What a card, a lesson, a language or a replaced picture takes with it.
#pragma once

#include "kiosk/museum/state/catalogue.hpp"

namespace senet::studio {

/// Plans the removal of the texts, recordings and pictures that `before` used and `planned` does not. Gives
/// the keys of the texts.
std::set<std::string> remove_leftovers(const Catalogue& before, Catalogue& planned);

} // namespace senet::studio
