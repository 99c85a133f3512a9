// Brings what someone else has published into a draft that was begun before.
#pragma once

#include "kiosk/museum/state/catalogue.hpp"

namespace senet::studio {

/// Plans on `draft` each change from `base` to `theirs`, by whole files and, in a language, by single texts.
/// Where the draft has changed the same thing in another way it stays as it is, and the result is false.
/// A card, lesson or language that the draft has worked on keeps its texts, pictures and recordings.
bool merge_into(Catalogue& draft, const Catalogue& base, const Catalogue& theirs);

} // namespace senet::studio
