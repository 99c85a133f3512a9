// Cuts one font down to the characters that it has to show.
#pragma once

#include <hb.h>

#include <set>
#include <string>

namespace senet::web {

/// As OpenType, with lining numerals as its usual ones, since a canvas cannot ask for them. Empty for a font
/// that has no form for the web, such as one of bitmaps.
std::string subset_of(hb_face_t* face, const std::set<char32_t>& characters);

/// Its name, copyright and licence, as the font itself gives them.
std::string notice_of(hb_face_t* face);

} // namespace senet::web
