// Which folder the studio edits, and how that stands to the editions.
#pragma once

#include "kiosk/curator/studio/workspace.hpp"
#include "kiosk/museum/state/library.hpp"

#include <atomic>
#include <mutex>

namespace senet::studio {

struct Source {
    std::filesystem::path content;
    StateFolder state;
    /// The studio edits a copy in the state folder, and not `content` itself.
    bool as_draft = false;
};

/// Safe from any thread.
class Draft {
public:
    /// Throws std::runtime_error, also if another studio has the folder.
    explicit Draft(Source source);

    const Source& source() const { return source_; }
    const std::filesystem::path& folder() const { return folder_; }
    /// Lasts as long as this does.
    const std::filesystem::path& scratch() const { return scratch_->path; }
    /// Where the steps to undo are kept.
    std::filesystem::path history() const;

    /// What the exhibit shows, or will once the visit has ended.
    std::filesystem::path published() const;
    std::vector<Edition> editions() const { return library().editions(); }
    /// False for a curator's own folder that was never published: there is nothing of theirs to go back to.
    bool can_discard() const { return source_.as_draft || !editions().empty(); }
    /// Publishing would replace something that someone else has published meanwhile.
    bool is_overtaken() const;

    /// Brings a newer edition into the draft, as a step that can be undone. The draft's own unpublished
    /// changes stay. A curator's own folder only gets the stamps that its edits by hand have earned.
    void follow_editions(Workspace& workspace);
    /// Makes the folder the same as what is published.
    void discard(Workspace& workspace);

    /// As `senet import`, and as the staff's way back.
    ChosenContent publish(std::shared_ptr<Progress> progress);
    ChosenContent go_back(int edition, std::shared_ptr<Progress> progress);

private:
    /// What the folder was begun from.
    struct Base {
        /// The folder's stamp when it last had nothing unpublished, or a word that no stamp equals.
        std::string stamp;
        /// The edition's files, or empty for the content from before any import.
        std::filesystem::path files;
    };

    void open_own_folder();
    void open_draft();
    void claim(const std::filesystem::path& folder);
    ContentLibrary library(std::shared_ptr<Progress> progress = std::make_shared<Progress>()) const;
    std::filesystem::path folder_of(const std::filesystem::path& edition) const;
    std::string stamp() const;
    void store(const Base& base) const;
    void remember(Base base);
    void take_stamps(Workspace& workspace, const std::filesystem::path& newest);

    const Source source_;
    std::filesystem::path folder_;
    std::optional<OpenFile> claim_;
    /// After the claim, so that it is removed before another studio can start.
    std::optional<TemporaryFolder> scratch_;
    mutable std::mutex mutex_;
    Base base_;
    /// The newest edition may be this draft's own, though `base_` does not say so yet.
    std::atomic<bool> is_publishing_ = false;
    /// Whether the draft has been compared with the editions since the studio opened.
    bool has_followed_ = false;
    /// The edition that a curator's own folder was last compared with.
    std::filesystem::path stamped_from_;
};

} // namespace senet::studio
