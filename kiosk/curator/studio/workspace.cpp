#include "kiosk/curator/studio/workspace.hpp"

#include "kiosk/curator/studio/refusal.hpp"
#include "kiosk/museum/state/changes.hpp"

namespace senet::studio {

namespace fs = std::filesystem;

Workspace::Workspace(const fs::path& folder, const fs::path& history)
    : history_(folder, history), catalogue_(folder) {}

void Workspace::refresh() {
    // Another writer may have been cut short.
    if (fs::exists(catalogue_.folder() / reading::committed_change))
        std::ignore = FolderLock(catalogue_.folder());
    catalogue_.refresh();
}

void Workspace::commit_edit(Catalogue planned, const std::string& subject) {
    planned.set_texts(restamped(catalogue_.stamps(), planned.stamps()));
    commit(std::move(planned), subject);
}

void Workspace::commit(Catalogue planned, const std::string& subject) {
    const std::vector<std::string> files = differing_files(catalogue_, planned);
    // The upgrade alone is no reason to write.
    if (files.empty())
        return;
    if (const std::vector<FileChange> changes = planned.unwritten(); !changes.empty())
        history_.apply(changes, summary_of(changes_in(files, catalogue_, planned)), subject);
    catalogue_ = std::move(planned);
    catalogue_.refresh();
}

void Workspace::reverse(History::Stack stack, int id) {
    if (history_.top(stack) == nullptr || history_.top(stack)->id != id)
        throw conflict("");
    try {
        history_.reverse(stack);
    } catch (const Conflict& changed) {
        throw Refused(409, "undo-conflict", changed.what());
    }
    catalogue_.refresh();
}

} // namespace senet::studio
