// Turns the steps of one edit on the page into changes to files.
#pragma once

#include "kiosk/studio/catalogue.hpp"
#include "kiosk/studio/workspace.hpp"

namespace senet::studio {

struct Edit {
    std::vector<FileChange> changes;
    /// The texts that it sets, each with its language's tag and its key. One without forms is removed.
    std::vector<std::tuple<std::string, std::string, Text>> texts;
    /// It does nothing but reword texts.
    bool only_rewords = true;
};

/// `steps` are as docs/studio.md lists them. Writes nothing. Throws Refused.
Edit plan_edit(const Json& steps, const Workspace& workspace, const Catalogue& catalogue);

} // namespace senet::studio
