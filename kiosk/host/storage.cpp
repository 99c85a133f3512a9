#include "kiosk/host/storage.hpp"

#include "kiosk/load/locations.hpp"
#include "kiosk/store/media.hpp"
#include "kiosk/store/settings_file.hpp"

#include <stdexcept>

namespace senet {
namespace {

constexpr std::size_t most_troubles = 20;

std::vector<std::string> as_text(const std::vector<std::filesystem::path>& folders) {
    return {folders.begin(), folders.end()};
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
    : state(flags.state), library{flags.state, flags.content, shipped_locations().content,
                                  shipped_locations().assets} {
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

    ChosenContent chosen = library.choose();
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
    if (chosen.exhibit) {
        content_ = std::make_shared<const Exhibit>(std::move(*chosen.exhibit));
        source_ = chosen.source;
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

void Storage::describe(StaffReport& report) {
    report.settings = settings_;
    report.formats.clear();
    for (const Format& format : content_->formats)
        report.formats.push_back(format.id);

    constexpr std::array sources{"given", "imported", "last-good", "shipped"};
    report.facts = {{"staff.fact.version", SENET_VERSION},
                    {std::string("staff.fact.content.") + sources.at(static_cast<std::size_t>(source_)),
                     content_->folder.filename().string()}};
    report.problems = lines_of(problems_);
    {
        const std::lock_guard guard(troubles_mutex_);
        report.problems.insert(report.problems.end(), troubles_.begin(), troubles_.end());
    }
    if (!state)
        return;

    std::error_code unknown;
    if (const auto space = std::filesystem::space(state->root, unknown); !unknown)
        report.facts.emplace_back("staff.fact.disk", std::to_string(space.available >> 20));
    statistics_->flush();
    StoredUsage stored = read_usage(*state);
    report.usage = std::move(stored.usage);
    for (const std::string& problem : {statistics_->problem(), stored.problem})
        if (!problem.empty())
            report.problems.push_back(problem);
    const std::vector<std::filesystem::path> media = mounted_media();
    report.import_folders = as_text(import_candidates(*state, media));
    report.export_folders = as_text(export_targets(*state, media));
    report.can_go_back = library.can_go_back();
}

} // namespace senet
