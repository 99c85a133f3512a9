#include "kiosk/host/session.hpp"

#include "kiosk/exhibit/overloaded.hpp"
#include "kiosk/load/locations.hpp"
#include "kiosk/store/media.hpp"

namespace senet {
namespace {

/// During a long visit the statistics are saved this often, while nothing moves.
constexpr double saving_seconds = 60;

} // namespace

ai::Advisor shipped_advisor() {
    return ai::Advisor(shipped_locations().generated / "three-pieces.table");
}

Session::Session(Storage& storage, PixelSize size, std::uint64_t seed, Outlets outlets)
    : storage_(storage), outlets_(std::move(outlets)), advisor_(shipped_advisor()),
      app_(storage.exhibit(), size, seed) {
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
    carry_out();
    if (seconds_ - saved_at_ >= saving_seconds && !app_.busy() && storage_.statistics() != nullptr) {
        saved_at_ = seconds_;
        storage_.statistics()->flush();
    }
}

void Session::carry_out() {
    // An answer given there and then can cause further effects.
    for (Effects effects = app_.take_effects(); !effects.empty(); effects = app_.take_effects())
        for (Effect& effect : effects)
            carry_out(effect);
}

void Session::carry_out(Effect& effect) {
    Statistics* statistics = storage_.statistics();
    if (auto* question = std::get_if<Think>(&effect)) {
        outlets_.think([this, advisor = advisor_, asked = std::move(*question)]() -> Completion {
            return [this, thought = think(advisor, asked)] { app_.hear(thought); };
        });
    } else if (const auto* tally = std::get_if<Tally>(&effect)) {
        sessions_ += tally->measure == Measure::sessions ? 1 : 0;
        if (statistics != nullptr)
            statistics->add(local_day(wall_clock_), *tally);
    } else if (const auto* entry = std::get_if<WriteLog>(&effect)) {
        log_info(entry->message);
    } else if (const auto* request = std::get_if<StaffRequest>(&effect)) {
        serve(*request);
    } else {
        if (std::holds_alternative<VisitEnded>(effect) && statistics != nullptr)
            statistics->flush();
        outlets_.perform(effect);
    }
}

void Session::report() {
    StaffReport& staff = app_.environment().staff;
    storage_.describe(staff);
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

void Session::switch_content(std::function<ChosenContent()> change, Outcome success) {
    app_.environment().staff.working = true;
    outlets_.file_job([this, change = std::move(change), success]() -> Completion {
        return [this, chosen = change(), success] {
            StaffReport& staff = app_.environment().staff;
            staff.working = false;
            staff.outcome = chosen.exhibit ? success : Outcome::refused;
            staff.outcome_details = lines_of(chosen.problems);
            if (chosen.exhibit) {
                storage_.adopt(chosen);
                app_.set_exhibit(storage_.exhibit());
            }
            report();
        };
    });
}

void Session::export_to_folder(const std::string& target) {
    if (!storage_.state)
        return;
    StaffReport& staff = app_.environment().staff;
    staff.working = true;
    storage_.statistics()->flush();
    outlets_.file_job([&staff, target, state = *storage_.state, content = storage_.content()->folder,
                       day = local_day(wall_clock_)]() -> Completion {
        return [&staff, exported = export_to(target, state, content, day)] {
            staff.working = false;
            staff.outcome = exported.problem.empty() ? Outcome::exported : Outcome::failed;
            staff.outcome_details = {exported.problem.empty() ? exported.folder.string() : exported.problem};
        };
    });
}

void Session::serve(const StaffRequest& request) {
    StaffReport& staff = app_.environment().staff;
    const ContentLibrary& library = storage_.library;
    std::visit(
        Overloaded{[&](const CheckPin& check) { check_pin(check.digits); },
                   [&](RefreshReport) {
                       // A file job may be moving the very files that the report reads.
                       if (!staff.working)
                           report();
                   },
                   [&](const SaveSettings& save) {
                       staff.outcome =
                           storage_.change_settings(save.settings) ? Outcome::none : Outcome::not_saved;
                       staff.outcome_details.clear();
                       staff.settings = save.settings;
                       app_.set_exhibit(storage_.exhibit());
                   },
                   [&](const ImportContent& import) {
                       switch_content([&library, import] { return library.import_folder(import.folder); },
                                      Outcome::imported);
                   },
                   [&](RestorePreviousContent) {
                       switch_content([&library] { return library.go_back(); }, Outcome::went_back);
                   },
                   [&](const ExportTo& target) { export_to_folder(target.folder); },
                   [&](Quit quit) {
                       log_info(quit.restart ? "staff chose to restart" : "staff chose to exit");
                       exit_status_ = quit.restart ? exit_to_restart : 0;
                   }},
        request);
}

void Session::reload(bool show_errors) {
    const ContentLibrary& library = storage_.library;
    outlets_.file_job([this, &library, show_errors]() -> Completion {
        return [this, chosen = library.choose(), show_errors]() mutable {
            const bool broken = chosen.fallback || !chosen.exhibit;
            app_.show_problems(show_errors && broken ? lines_of(chosen.problems)
                                                     : std::vector<std::string>{});
            if (broken)
                chosen.exhibit.reset();
            storage_.adopt(std::move(chosen));
            if (!broken)
                app_.set_exhibit(storage_.exhibit());
        };
    });
}

} // namespace senet
