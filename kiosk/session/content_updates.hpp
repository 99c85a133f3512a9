// Changes the content of a running exhibit: imports, reloads and repairs. All file work runs as jobs.
#pragma once

#include "kiosk/exhibit/app/app.hpp"
#include "kiosk/session/storage.hpp"
#include "kiosk/system/processes/worker.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace senet {

/// Runs jobs one at a time and in order, each followed by its completion.
using JobRunner = std::function<void(Job)>;

class ContentUpdates {
public:
    /// Begins to prepare any pictures that the start had to leave out. `storage` must outlive every job.
    ContentUpdates(Storage& storage, App& app, JobRunner run);
    /// Cancels the job under way.
    ~ContentUpdates();
    ContentUpdates(const ContentUpdates&) = delete;
    ContentUpdates& operator=(const ContentUpdates&) = delete;

    /// The staff's requests. Each ends with an outcome in the staff report, and then calls `done`.
    void import_folder(const std::string& folder, const Completion& done);
    void go_back(int edition, const Completion& done);

    /// See Session::reload.
    void reload(bool show_errors);

    /// Call on every turn. Every two seconds it looks for an import made by another process, for a lost
    /// content folder and for lost pictures.
    void advance(double now);

    /// What the staff's request reports to. Replaced by each call.
    std::shared_ptr<Progress> begin_staff_work();

private:
    struct Findings {
        std::filesystem::path newest_import;
        bool folder_lost = false;
        bool pictures_lost = false;
    };

    static Findings look_at(const ContentLibrary& library, const Exhibit& shown);
    ContentLibrary library_with(std::shared_ptr<Progress> progress) const;
    void switch_content(const std::function<ChosenContent(const ContentLibrary&)>& change, Outcome success,
                        const Completion& done);
    void choose_again(bool prefer_import, const std::function<void(ChosenContent)>& take);
    void restore();
    void review();
    void act_on(const Findings& findings);
    void show(ChosenContent chosen);

    Storage& storage_;
    App& app_;
    JobRunner run_;
    std::shared_ptr<Progress> background_work_ = std::make_shared<Progress>();
    std::shared_ptr<Progress> staff_work_ = std::make_shared<Progress>();
    std::shared_ptr<Progress> review_work_ = std::make_shared<Progress>();

    /// The newest import that has been dealt with.
    std::filesystem::path known_import_;
    /// An import that is ready, and waits for the visit to end.
    std::optional<ChosenContent> waiting_;
    /// Whether an import is shown although `--content` names another folder.
    bool import_preferred_ = false;

    double now_ = 0;
    double next_look_ = 0;
    bool looking_ = false;
    /// Repairs that do not last are spaced further and further apart.
    double next_repair_ = 0;
    double repair_delay_ = 0;
};

} // namespace senet
