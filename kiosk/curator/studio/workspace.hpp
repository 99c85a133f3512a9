// The folder that is being edited. A change is planned on a copy of its catalogue and then committed here, as
// one step that can be undone.
#pragma once

#include "kiosk/curator/studio/history.hpp"
#include "kiosk/museum/state/catalogue.hpp"

namespace senet::studio {

/// Use it from one thread at a time. Its functions throw Refused, or as FolderChange does.
class Workspace {
public:
    Workspace(const std::filesystem::path& folder, const std::filesystem::path& history);

    /// Looks at the folder again.
    void refresh();
    const Catalogue& catalogue() const { return catalogue_; }
    const History& history() const { return history_; }

    /// For the curator's own changes: it also stamps whatever the change leaves behind its source.
    void commit_edit(Catalogue planned, const std::string& subject = {});
    /// For content that has its stamps already, such as an edition.
    void commit(Catalogue planned, const std::string& subject = {});

    /// `id` is that of the step that the curator was told of.
    void reverse(History::Stack stack, int id);

private:
    History history_;
    Catalogue catalogue_;
};

} // namespace senet::studio
