// The colours that a theme may give for one use, as a light theme must.
#pragma once

#include <array>
#include <string_view>

namespace senet {

/// Words on the sky and on buttons; headings on paper; the exhibit's name; and small labels.
inline constexpr std::array<std::string_view, 4> role_names{"text", "heading", "name", "label"};
/// What each follows in a theme that does not give it.
inline constexpr std::array<std::string_view, 4> role_defaults{"ivory", "lapis", "gold", "water"};

} // namespace senet
