// How the large sizes of a card's picture are cut up, so that a part can be drawn without decoding the rest.
#pragma once

namespace senet::tiles {

/// Sizes with a longer side than this are cut into files named `COLUMN_ROW`.
inline constexpr int largest_whole_side = 1024;
inline constexpr int side = 510;
/// Each tile repeats this many pixels of its neighbours, so that no joins show.
inline constexpr int overlap = 1;

} // namespace senet::tiles
