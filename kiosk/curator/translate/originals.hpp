// Which texts a translator is given, and in which language.
#pragma once

#include "kiosk/exhibit/content/exhibit.hpp"
#include "kiosk/museum/load/stamps.hpp"

namespace senet {

inline constexpr std::string_view spoken_form = "spoken";

/// One plural form of a text, or its `spoken_form`. Empty if it has none.
std::string form_in(const Text& text, std::string_view form);

struct Original {
    std::string key;
    std::string language;
    const Text* text = nullptr;

    /// The wording that a plural form is translated from.
    const std::string& form(std::string_view category) const;
};

/// What each text in `tag` is translated from, in the order of the default language's file. For a text that
/// was written in `tag`, it is that text itself.
std::vector<Original> originals_for(const Exhibit& exhibit, const reading::Stamps& stamps,
                                    const std::string& tag);

} // namespace senet
