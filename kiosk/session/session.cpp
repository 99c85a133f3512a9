#include "kiosk/session/session.hpp"

#include "kiosk/exhibit/app/driver.hpp"
#include "kiosk/exhibit/content/overloaded.hpp"
#include "kiosk/museum/load/locations.hpp"
#include "kiosk/paint/text.hpp"
#include "kiosk/session/exports.hpp"

#include <utility>
#include <variant>

namespace senet {
namespace {

/// The statistics are saved this often, as well as after each visit.
constexpr double saving_seconds = 60;

} // namespace

ai::Advisor shipped_advisor() {
    return ai::Advisor(shipped_locations().generated / "three-pieces.table");
}

Session::Session(Storage& storage, PixelSize size, std::uint64_t seed, SessionHost host)
    : storage_(storage), host_(std::move(host)), advisor_(shipped_advisor()),
      app_(storage.exhibit(), size, seed, text_measurer()) {
    if (const std::string problem = advisor_.table_problem(); !problem.empty())
        storage_.note_trouble(problem);
}

Session::~Session() {
    app_.end_visit();
    carry_out();
}

void Session::input(const Input& input) {
    app_.input(input);
    carry_out();
}

void Session::advance(double seconds, std::time_t wall_clock) {
    seconds_ += seconds;
    wall_clock_ = wall_clock;
    std::tm local{};
    app_.environment().open =
        app_.exhibit().hours.empty() || localtime_r(&wall_clock, &local) == nullptr ||
        app_.exhibit().is_open((local.tm_wday + 6) % 7, local.tm_hour * 60 + local.tm_min);
    app_.advance(seconds);
    updates_.advance(seconds_);
    studio_.follow(app_.environment().staff);
    carry_out();
    if (seconds_ - saved_at_ >= saving_seconds)
        save_statistics();
}

void Session::save_statistics() {
    saved_at_ = seconds_;
    if (storage_.statistics() == nullptr || std::exchange(saving_, true))
        return;
    host_.file_job([this, statistics = storage_.statistics()]() -> Completion {
        statistics->flush();
        return [this] { saving_ = false; };
    });
}

void Session::carry_out() {
    carry_out_effects(app_, [this](Effect& effect) { carry_out(effect); });
}

void Session::carry_out(Effect& effect) {
    std::visit(Overloaded{[&](Think& question) {
                              host_.think(
                                  [this, advisor = advisor_, asked = std::move(question)]() -> Completion {
                                      return [this, thought = think(advisor, asked)] { app_.hear(thought); };
                                  });
                          },
                          [&](const Tally& tally) {
                              sessions_ += tally.measure == Measure::sessions ? 1 : 0;
                              if (Statistics* statistics = storage_.statistics())
                                  statistics->add(local_day(wall_clock_), tally);
                          },
                          [&](const WriteLog& entry) { log_info(entry.message); },
                          [&](const StaffRequest& request) { serve(request); },
                          [&](VisitEnded) {
                              save_statistics();
                              host_.perform(effect);
                          },
                          [&](const PlaySound&) { host_.perform(effect); },
                          [&](const Speak&) { host_.perform(effect); }, [&](Hush) { host_.perform(effect); }},
               effect);
}

void Session::refresh_report() {
    describe();
    if (std::exchange(refreshing_, true))
        return;
    host_.file_job([this, &storage = storage_]() -> Completion {
        return [this, disks = storage.read_disks()]() mutable {
            refreshing_ = false;
            storage_.remember(std::move(disks));
            describe();
        };
    });
}

void Session::describe() {
    StaffReport& staff = app_.environment().staff;
    storage_.describe(staff);
    staff.today = local_day(wall_clock_);
    staff.facts.emplace_back("staff.fact.uptime", std::to_string(static_cast<long>(seconds_ / 3600)));
    staff.facts.emplace_back("staff.fact.screen",
                             std::to_string(app_.size().width) + " × " + std::to_string(app_.size().height));
}

void Session::check_pin(const std::string& digits) {
    PinGate* gate = storage_.pin();
    if (gate == nullptr)
        return;
    StaffReport& staff = app_.environment().staff;
    if (!digits.empty() && gate->guess(digits, seconds_) == PinAnswer::right) {
        log_info("the staff screen was opened");
        staff.outcome = Outcome::none;
        app_.admit_staff();
    }
    staff.has_pin = gate->has_pin();
    staff.pin_wait = gate->seconds_to_wait(seconds_);
}

void Session::export_to_folder(const ExportTo& request) {
    if (!storage_.state || app_.environment().staff.working)
        return;
    StaffReport& staff = app_.environment().staff;
    host_.file_job([&staff, request, state = *storage_.state, content = storage_.content(),
                    language = app_.visit().language, day = local_day(wall_clock_),
                    statistics = storage_.statistics(),
                    progress = updates_.begin_staff_work()]() -> Completion {
        statistics->flush();
        return [&staff, exported = carry_out_export(request, state, *content, language, day, *progress)] {
            staff.working = false;
            staff.outcome = exported.problem.empty() ? Outcome::exported : Outcome::failed;
            staff.outcome_details = {
                StaffLine{exported.problem.empty() ? exported.folder.string() : exported.problem}};
        };
    });
}

void Session::serve(const StaffRequest& request) {
    StaffReport& staff = app_.environment().staff;
    const Completion refresh = [this] { refresh_report(); };
    std::visit(
        Overloaded{
            [&](const CheckPin& check) { check_pin(check.digits); }, [&](RefreshReport) { refresh_report(); },
            [&](const SaveSettings& save) {
                staff.outcome = storage_.change_settings(save.settings) ? Outcome::none : Outcome::not_saved;
                staff.outcome_details.clear();
                staff.settings = save.settings;
                app_.set_exhibit(storage_.exhibit());
            },
            [&](const ImportContent& import) { updates_.import_folder(import.folder, refresh); },
            [&](RestoreEdition edition) { updates_.go_back(edition.number, refresh); },
            [&](const ExportTo& target) { export_to_folder(target); },
            [&](SetStudio studio) {
                studio.open ? studio_.open(storage_, host_.studio_address, staff) : studio_.close(staff);
            },
            [&](Quit quit) {
                log_info(quit.restart ? "staff chose to restart" : "staff chose to exit");
                exit_status_ = quit.restart ? exit_to_restart : 0;
            }},
        request);
}

} // namespace senet
