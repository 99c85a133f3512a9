// Finds the texts that do not fit: in every scene, and in every box that a sentence can appear in.
#pragma once

#include "kiosk/exhibit/walk/scenes.hpp"

namespace senet {

struct Misfit {
    Phrase text;
    /// The part of it that its box has room for.
    float room;
};

/// The keys of all that the scene's `narration` can say.
std::vector<std::string> sentences_of(const Exhibit& exhibit, const Scene& scene);

/// The texts of that scene that do not fit, and those that would not if they took their turn in its boxes.
std::vector<Misfit> misfits_in(const Exhibit& exhibit, const Scene& scene);

} // namespace senet
