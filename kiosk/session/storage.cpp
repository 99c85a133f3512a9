#include "kiosk/session/storage.hpp"

#include "kiosk/museum/check/report.hpp"
#include "kiosk/museum/load/locations.hpp"
#include "kiosk/museum/state/media.hpp"
#include "kiosk/museum/state/settings_file.hpp"
#include "kiosk/paint/art.hpp"

#include <array>
#include <cstdio>
#include <stdexcept>
#include <utility>

namespace senet {
namespace {

constexpr std::size_t most_troubles = 20;

std::vector<std::string> as_text(const std::vector<std::filesystem::path>& folders) {
    return {folders.begin(), folders.end()};
}

/// A discarded picture is noticed within seconds, and prepared again.
void handle_picture_failure(const std::string& message, const std::filesystem::path& source) {
    log_error(message);
    std::fprintf(stderr, "senet: %s\n", printable(message).c_str());
    if (!source.empty())
        discard_prepared(source);
}

} // namespace

std::string installed_language(const Exhibit& exhibit, const std::string& tag) {
    if (const Language* language = exhibit.language(tag))
        return language->tag;
    std::string installed;
    for (const Language& language : exhibit.languages)
        installed += (installed.empty() ? "" : ", ") + language.tag;
    throw std::runtime_error("the language \"" + printable(tag) + "\" is not installed; there are " +
                             installed);
}

Storage::Storage(const Flags& flags)
    : state(flags.state),
      library{flags.state, flags.content, shipped_locations().content, shipped_locations().assets} {
    if (state) {
        lock_ = std::make_unique<StateLock>(*state);
        if (lock_->taken_by_another())
            throw std::runtime_error("the exhibit is already running with the state folder " +
                                     state->root.string() +
                                     "; stop that one, or give this one its own with --state");
        log_ = std::make_unique<Log>(state->logs());
        log_info("senet " SENET_VERSION " starts with seed " + std::to_string(flags.seed));
        statistics_ = std::make_unique<Statistics>(*state);
        pin_ = std::make_unique<PinGate>(*state, 0);
        StoredSettings stored = load_settings(*state);
        settings_ = std::move(stored.settings);
        if (!stored.problem.empty())
            troubles_.push_back(std::move(stored.problem));
    }

    set_picture_failure_handler(handle_picture_failure);
    ChosenContent chosen = library.choose(CheckDepth::cached);
    if (!chosen.exhibit) {
        std::string message = "no content can be loaded";
        for (const Problem& problem : chosen.problems)
            message += "\n" + to_text(problem);
        throw std::runtime_error(message);
    }
    // A language that only the broken content has must not keep the fallback from starting.
    if (!flags.language.empty())
        language_ = chosen.fallback ? flags.language : installed_language(*chosen.exhibit, flags.language);
    adopt(std::move(chosen));
}

void Storage::adopt(ChosenContent chosen) {
    problems_ = std::move(chosen.problems);
    fallback_ = chosen.fallback;
    pictures_pending_ = chosen.pictures_pending;
    if (chosen.exhibit) {
        content_ = std::make_shared<const Exhibit>(std::move(*chosen.exhibit));
        source_ = chosen.source;
        hold_ = std::move(chosen.hold);
    }
}

std::shared_ptr<const Exhibit> Storage::exhibit() const {
    Settings in_force = settings_;
    if (!language_.empty())
        in_force.default_language = language_;
    return std::make_shared<const Exhibit>(with_settings(*content_, in_force));
}

bool Storage::change_settings(const Settings& changed) {
    // What staff choose now outranks the flag that the exhibit was started with.
    if (changed.default_language != settings_.default_language)
        language_.clear();
    settings_ = changed;
    settings_saved_ = !state || save_settings(*state, settings_);
    return settings_saved_;
}

bool Storage::works() const {
    return settings_saved_ && (!statistics_ || statistics_->problem().empty());
}

void Storage::note_trouble(const std::string& trouble) {
    log_warning(trouble);
    const std::lock_guard guard(troubles_mutex_);
    std::erase(troubles_, trouble);
    if (troubles_.size() == most_troubles)
        troubles_.erase(troubles_.begin());
    troubles_.push_back(trouble);
}

void Storage::add_problems(const std::vector<Problem>& more) {
    problems_.insert(problems_.end(), more.begin(), more.end());
}

Storage::Disks Storage::read_disks() const {
    if (!state)
        return {};
    // The next refresh tries again, and an import should not queue behind a locked database.
    constexpr std::chrono::milliseconds database_timeout{100};
    statistics_->flush();
    const std::vector<std::filesystem::path> media = mounted_media();
    std::error_code unknown;
    const auto space = std::filesystem::space(state->root, unknown);
    return {.free_bytes = unknown ? std::nullopt : std::optional(space.available),
            .import_folders = as_text(import_candidates(*state, media)),
            .export_folders = as_text(export_targets(*state, media)),
            .editions = library.editions(),
            .usage = read_usage(*state, database_timeout)};
}

void Storage::remember(Disks disks) {
    // The charts stay while the database cannot be read.
    if (!disks.usage.problem.empty())
        disks.usage.usage = std::move(disks_.usage.usage);
    disks_ = std::move(disks);
}

void Storage::describe(StaffReport& report) {
    report.settings = settings_;
    report.formats.clear();
    for (const Format& format : content_->formats)
        report.formats.push_back(format.id);

    constexpr std::array sources{"given", "imported", "last-good", "shipped"};
    report.facts = {{"staff.fact.version", SENET_VERSION},
                    {std::string("staff.fact.content.") + sources.at(static_cast<std::size_t>(source_)),
                     content_->folder.filename().string()}};
    report.problems = lines_for_screen(problems_);
    {
        const std::lock_guard guard(troubles_mutex_);
        for (const std::string& trouble : troubles_)
            report.problems.push_back({trouble});
    }
    if (!state)
        return;

    if (disks_.free_bytes)
        report.facts.emplace_back("staff.fact.disk", std::to_string(*disks_.free_bytes >> 20));
    for (const std::string& problem : {statistics_->problem(), disks_.usage.problem})
        if (!problem.empty())
            report.problems.push_back({problem});
    report.usage = disks_.usage.usage;
    report.import_folders = disks_.import_folders;
    report.export_folders = disks_.export_folders;
    report.editions = disks_.editions;
}

} // namespace senet
