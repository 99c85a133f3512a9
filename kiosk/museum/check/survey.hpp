// Finds where each text appears, and how much room it has there.
#pragma once

#include "kiosk/exhibit/walk/scenes.hpp"

namespace senet {

struct TextPlace {
    /// The name of a scene that it belongs to.
    std::string scene;
    /// It is in that scene as the walk finds it, and not only at some other moment.
    bool in_view = false;
    /// About how many characters its tightest box holds, and in how many lines. Zero if it is never in a box.
    int characters = 0;
    int lines = 0;
};

/// By key, in the default language on the museum's screen.
std::map<std::string, TextPlace> survey_texts(const Exhibit& exhibit);

/// The scene's texts, shown and then only spoken. Each is listed once, and numbers and names are left out.
std::vector<Phrase> texts_of(const Exhibit& exhibit, const Scene& scene);

} // namespace senet
