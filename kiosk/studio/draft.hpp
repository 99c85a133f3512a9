// Which folder the studio edits, and how that reaches the exhibit.
#pragma once

#include "kiosk/store/library.hpp"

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
    /// A draft with unpublished changes is carried on with. Any other is made afresh. Throws
    /// std::runtime_error.
    explicit Draft(Source source);
    ~Draft();

    const Source& source() const { return source_; }
    const std::filesystem::path& folder() const { return folder_; }
    /// Lasts as long as this does.
    const std::filesystem::path& scratch() const { return scratch_; }

    /// What the exhibit shows, or will once the visit has ended.
    std::filesystem::path published() const;
    bool can_take_back() const;
    /// False for a curator's own folder that was never published: there is nothing of theirs to go back to.
    bool can_discard() const { return source_.as_draft || can_take_back(); }
    /// Someone else has imported content since the draft was begun or last published.
    bool is_overtaken() const;

    /// As `senet import`, and as the staff's way back.
    ChosenContent publish(std::shared_ptr<Progress> progress);
    ChosenContent take_back(std::shared_ptr<Progress> progress);
    /// The folder has been made the same as what is published.
    void note_same();

private:
    ContentLibrary library(std::shared_ptr<Progress> progress = std::make_shared<Progress>()) const;
    void remember(const std::string& clean_stamp);

    const Source source_;
    std::filesystem::path folder_;
    std::filesystem::path scratch_;
    mutable std::mutex mutex_;
    /// The newest import that this studio knows of.
    std::filesystem::path known_import_;
};

} // namespace senet::studio
