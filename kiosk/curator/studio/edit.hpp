// Turns the steps of one edit on the page into planned changes.
#pragma once

#include "kiosk/curator/studio/text_steps.hpp"

namespace senet::studio {

struct Edit {
    /// The texts that it sets, each as its language's tag and its key.
    std::set<std::pair<std::string, std::string>> texts;
    /// It does nothing but reword texts.
    bool only_rewords = true;
};

/// `steps` are as docs/studio.md lists them. The texts, recordings and pictures that they leave unused are
/// removed with them. Throws Refused.
Edit plan_edit(const Json& steps, Catalogue& planned, Translating& translating);

} // namespace senet::studio
