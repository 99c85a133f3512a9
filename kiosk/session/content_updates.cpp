#include "kiosk/session/content_updates.hpp"

#include "kiosk/museum/check/report.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace senet {
namespace {

namespace fs = std::filesystem;

constexpr double looking_seconds = 2;
constexpr double longest_repair_delay = 600;

bool is_gone(const fs::path& folder) {
    std::error_code failure;
    return fs::is_empty(folder, failure) || failure;
}

/// A cancelled job has nothing left to do.
Job cancellable(Job job) {
    return [job = std::move(job)]() -> Completion {
        try {
            return job();
        } catch (const Cancelled&) {
            return [] {};
        }
    };
}

} // namespace

ContentUpdates::ContentUpdates(Storage& storage, App& app, JobRunner run)
    : storage_(storage), app_(app), run_(std::move(run)), known_import_(storage.import_at_start()) {
    if (storage_.pictures_pending())
        restore();
}

ContentUpdates::~ContentUpdates() {
    for (const auto& work : {background_work_, staff_work_, review_work_})
        work->cancel();
}

ContentLibrary ContentUpdates::library_with(std::shared_ptr<Progress> progress) const {
    ContentLibrary library = storage_.library;
    library.progress = std::move(progress);
    return library;
}

void ContentUpdates::show(ChosenContent chosen) {
    const bool changes = chosen.exhibit.has_value();
    storage_.adopt(std::move(chosen));
    if (changes)
        app_.set_exhibit(storage_.exhibit());
}

std::shared_ptr<Progress> ContentUpdates::begin_staff_work() {
    review_work_->cancel();
    StaffReport& staff = app_.environment().staff;
    staff.working = true;
    staff.progress = {};
    return staff_work_ = std::make_shared<Progress>();
}

void ContentUpdates::switch_content(const std::function<ChosenContent(const ContentLibrary&)>& change,
                                    Outcome success, const Completion& done) {
    run_([this, library = library_with(begin_staff_work()), change, success, done]() -> Completion {
        ChosenContent changed = change(library);
        if (changed.exhibit)
            library.cache.trim(*changed.exhibit);
        return [this, chosen = std::move(changed), newest = library.newest_import(), success, done] {
            StaffReport& staff = app_.environment().staff;
            staff.working = false;
            staff.outcome = chosen.exhibit ? success : Outcome::refused;
            staff.outcome_details = lines_for_screen(chosen.problems);
            if (chosen.exhibit) {
                known_import_ = newest;
                import_preferred_ = chosen.source == ContentSource::imported;
                waiting_.reset();
                show(chosen);
            }
            done();
        };
    });
}

void ContentUpdates::import_folder(const std::string& folder, const Completion& done) {
    switch_content([folder](const ContentLibrary& library) { return library.import_folder(folder); },
                   Outcome::imported, done);
}

void ContentUpdates::go_back(int edition, const Completion& done) {
    switch_content([edition](const ContentLibrary& library) { return library.go_back(edition); },
                   Outcome::went_back, done);
}

void ContentUpdates::choose_again(bool prefer_import, const std::function<void(ChosenContent)>& take) {
    review_work_->cancel();
    ContentLibrary library = library_with(background_work_);
    if (prefer_import)
        library.given.reset();
    run_(cancellable([library, take]() -> Completion {
        return [take, chosen = library.choose()]() mutable { take(std::move(chosen)); };
    }));
}

/// Shows whatever can be shown now, with all its pictures.
void ContentUpdates::restore() {
    choose_again(import_preferred_, [this](ChosenContent chosen) { show(std::move(chosen)); });
}

void ContentUpdates::reload(bool show_errors) {
    choose_again(false, [this, show_errors](ChosenContent chosen) {
        import_preferred_ = false;
        const bool broken = chosen.fallback || !chosen.exhibit;
        app_.show_problems(show_errors && broken ? lines_for_screen(chosen.problems)
                                                 : std::vector<StaffLine>{});
        // With no state folder, the only last good version is the one in memory.
        if (broken && !storage_.state && !is_gone(storage_.content()->folder))
            chosen.exhibit.reset();
        show(std::move(chosen));
        review();
    });
}

/// The rest of the check takes seconds, so it follows once a saved change is on the screen.
void ContentUpdates::review() {
    review_work_->cancel();
    review_work_ = std::make_shared<Progress>();
    run_(cancellable(
        [this, library = library_with(review_work_), known = storage_.problems()]() -> Completion {
            std::vector<Problem> found = library.review(library.wanted()).problems;
            std::erase_if(found, [&](const Problem& problem) {
                return std::find(known.begin(), known.end(), problem) != known.end();
            });
            log_problems(found);
            return [this, found] { storage_.add_problems(found); };
        }));
}

ContentUpdates::Findings ContentUpdates::look_at(const ContentLibrary& library, const Exhibit& shown) {
    return {.newest_import = library.newest_import(),
            .folder_lost = is_gone(shown.folder),
            .pictures_lost =
                std::any_of(shown.picture_facts.begin(), shown.picture_facts.end(),
                            [&](const auto& own) { return is_lost(shown.pictures.at(own.first)); }) ||
                std::ranges::any_of(
                    shown.fonts, [](const auto& font) { return is_lost(font.second.path.parent_path()); })};
}

void ContentUpdates::act_on(const Findings& findings) {
    if (findings.newest_import != known_import_ && app_.attracting()) {
        known_import_ = findings.newest_import;
        choose_again(!known_import_.empty(), [this](ChosenContent chosen) { waiting_ = std::move(chosen); });
    } else if ((findings.folder_lost || findings.pictures_lost) && now_ >= next_repair_) {
        log_warning(findings.folder_lost ? storage_.content()->folder.string() + " is gone"
                                         : "prepared pictures were lost, and are made again");
        const bool again = now_ < next_repair_ + longest_repair_delay;
        repair_delay_ = again ? std::clamp(2 * repair_delay_, 1.0, longest_repair_delay) : 1;
        next_repair_ = now_ + repair_delay_;
        restore();
    }
}

void ContentUpdates::advance(double now) {
    now_ = now;
    if (StaffReport& staff = app_.environment().staff; staff.working) {
        const Progress::Step step = staff_work_->latest();
        staff.progress = {step.done, step.total, printable(step.file)};
    }
    const bool can_change = storage_.state || storage_.library.given;
    if (can_change && now >= next_look_ && !looking_) {
        next_look_ = now + looking_seconds;
        looking_ = true;
        run_([this, &library = storage_.library, shown = storage_.content()]() -> Completion {
            return [this, shown, findings = look_at(library, *shown)] {
                looking_ = false;
                if (shown == storage_.content())
                    act_on(findings);
            };
        });
    }
    if (waiting_ && app_.attracting()) {
        import_preferred_ = !known_import_.empty();
        show(std::move(*waiting_));
        waiting_.reset();
    }
}

} // namespace senet
