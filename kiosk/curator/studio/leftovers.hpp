// What a card, a lesson, a language or a replaced picture takes with it.
#pragma once

#include "kiosk/museum/state/catalogue.hpp"

namespace senet::studio {

/// Plans the removal of the texts, recordings and pictures that `before` used and `planned` does not. Gives
/// the keys of the texts. A text that was only `emptied` keeps its translations, for its next words.
std::set<std::string> remove_leftovers(const Catalogue& before, Catalogue& planned,
                                       const std::set<std::string>& emptied);

} // namespace senet::studio
