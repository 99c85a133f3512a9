#include "kiosk/curator/studio/jobs.hpp"

#include "kiosk/curator/print/kit.hpp"
#include "kiosk/curator/studio/archive.hpp"
#include "kiosk/curator/studio/documents.hpp"
#include "kiosk/curator/studio/refusal.hpp"
#include "kiosk/curator/translate/translate.hpp"
#include "kiosk/curator/web/edition.hpp"
#include "kiosk/curator/web/folder.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/tags.hpp"
#include "kiosk/museum/state/settings_file.hpp"
#include "kiosk/museum/state/statistics.hpp"
#include "kiosk/system/files/files.hpp"

namespace senet::studio {

Jobs::~Jobs() {
    progress_->cancel();
    if (thread_.joinable())
        thread_.join();
}

void Jobs::start(const Json& request) {
    const std::lock_guard lock(mutex_);
    if (running_)
        throw Refused(409, "busy");
    if (request.at("kind") == "publish" && draft_.is_overtaken() && !request.value("anyway", false))
        throw Refused(409, "overtaken");
    if (thread_.joinable())
        thread_.join();
    id_ = request.value("id", "");
    kind_ = request.at("kind");
    running_ = true;
    name_.clear();
    progress_ = std::make_shared<Progress>();
    thread_ = std::thread([this, request] {
        std::string name;
        Json refusal;
        try {
            name = run(request);
        } catch (const std::exception& failure) {
            refusal = refusal_for(failure).json();
        }
        const std::lock_guard ended(mutex_);
        running_ = false;
        name_ = std::move(name);
        refusal_ = std::move(refusal);
    });
}

Json Jobs::status() const {
    const std::lock_guard lock(mutex_);
    const Progress::Step step = progress_->latest();
    return {{"id", id_},
            {"kind", kind_},
            {"running", running_},
            {"done", step.done},
            {"total", step.total},
            {"download", name_},
            {"refusal", running_ ? Json() : refusal_}};
}

Jobs::Download Jobs::download() const {
    const std::lock_guard lock(mutex_);
    return {draft_.scratch() / "download", name_};
}

std::shared_ptr<const Exhibit> Jobs::exhibit_for(const std::string& kind) const {
    const Checker::Findings findings = checker_.findings(std::chrono::minutes(5));
    // The proof and a translator's file hold every text, so they need content that is whole.
    const bool is_kit = kind == "visitor" || kind == "school";
    if (findings.exhibit &&
        (kind == "report" || (is_kit && !findings.stalled) || count_errors(findings.problems) == 0))
        return findings.exhibit;
    // The report is about visits, so any content that loads will do for its words.
    const Locations shipped = shipped_locations();
    const CheckOptions quick{CheckDepth::cached, PictureCache({}, draft_.source().state.pictures())};
    if (kind == "report")
        for (const std::filesystem::path& content : {draft_.published(), shipped.content})
            if (Checked checked = check_content({content, shipped.assets}, quick); checked.exhibit)
                return std::make_shared<const Exhibit>(std::move(*checked.exhibit));
    throw Refused(409, "errors");
}

std::string Jobs::make_file(const Json& request, std::string& name) const {
    const std::string kind = request.at("kind");
    const std::string tag = reading::canonical_tag(request.at("language").get<std::string>());
    if (!reading::is_tag(tag))
        throw Refused(400, "language", tag);
    const StateFolder& state = draft_.source().state;
    const Exhibit exhibit = with_settings(*exhibit_for(kind), settings_or_throw(state));
    const PaperSize paper = request.value("paper", "a4") == "letter" ? letter_paper : a4_paper;
    const auto named = [&](const char* start, const char* extension) {
        name = std::string("senet-") + start + tag + extension;
    };
    if (kind == "xliff") {
        named("", ".xlf");
        return export_xliff(exhibit, tag);
    }
    if (kind == "proof") {
        named("proof-", ".pdf");
        return proof(exhibit, tag, paper, [&](int done, int total) { progress_->report({done, total}); });
    }
    if (kind == "report") {
        for (const char* end : {"from", "to"})
            if (const std::string day = request.value(end, ""); !day.empty() && !parse_day(day))
                throw bad_request(day + " is not a date");
        if (const std::string to = request.value("to", ""); !to.empty() && request.value("from", "") > to)
            throw Refused(400, "period");
        const StoredUsage stored = read_usage(state);
        if (!stored.problem.empty())
            throw std::runtime_error(stored.problem);
        named("report-", ".pdf");
        return usage_report(exhibit, tag, paper, stored.usage,
                            {request.value("from", ""), request.value("to", "")});
    }
    named(kind == "school" ? "school-" : "kit-", ".pdf");
    return kind == "school" ? school_kit(exhibit, tag, paper) : take_home_kit(exhibit, tag, paper);
}

void Jobs::zip_browser_edition() const {
    const Exhibit exhibit = with_settings(*exhibit_for("web"), settings_or_throw(draft_.source().state));
    web::Files files = web::edition_of(exhibit, *progress_);
    web::add_record(files);
    write_zip(files, download().file, *progress_);
}

std::string Jobs::run(const Json& request) {
    const std::string kind = request.at("kind");
    if (kind == "publish" || kind == "go-back") {
        const ChosenContent chosen =
            kind == "publish" ? draft_.publish(progress_) : draft_.go_back(request.at("edition"), progress_);
        if (chosen.is_disk_full)
            throw Refused(507, "disk-full");
        if (!chosen.exhibit) {
            std::vector<Problem> errors = chosen.problems;
            std::erase_if(errors,
                          [](const Problem& each) { return each.severity != Problem::Severity::error; });
            throw Refused(409, "not-published", "", unlocated(std::move(errors), draft_.folder()));
        }
        return {};
    }
    if (kind == "web") {
        zip_browser_edition();
        return "senet-web.zip";
    }
    std::string name = "senet-content.zip";
    if (kind == "zip") {
        const FolderLock lock(draft_.folder(), progress_.get());
        write_zip(draft_.folder(), download().file, *progress_);
    } else {
        write_file(download().file, make_file(request, name), WriteMode::unsynced);
    }
    return name;
}

} // namespace senet::studio
