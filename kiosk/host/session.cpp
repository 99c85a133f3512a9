#include "kiosk/host/session.hpp"

#include "kiosk/exhibit/locations.hpp"
#include "kiosk/store/media.hpp"

namespace senet {
namespace {

/// During a long visit the statistics are saved this often, while nothing moves.
constexpr double saving_seconds = 60;

} // namespace

ai::Advisor shipped_advisor() {
    return ai::Advisor(shipped_locations().generated / "three-pieces.table");
}

Session::Session(Backstage& backstage, PixelSize size, std::uint64_t seed, Outlets outlets)
    : backstage_(backstage), outlets_(std::move(outlets)), advisor_(shipped_advisor()),
      app_(backstage.exhibit(), size, seed) {
    if (const std::string problem = advisor_.table_problem(); !problem.empty())
        backstage_.note_trouble(problem);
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
    app_.gallery().open = app_.exhibit().hours.empty() || localtime_r(&wall_clock, &local) == nullptr ||
                          app_.exhibit().is_open((local.tm_wday + 6) % 7, local.tm_hour * 60 + local.tm_min);
    app_.advance(seconds);
    carry_out();
    if (seconds_ - saved_at_ >= saving_seconds && !app_.busy() && backstage_.statistics() != nullptr) {
        saved_at_ = seconds_;
        backstage_.statistics()->flush();
    }
}

void Session::carry_out() {
    // An answer given there and then can cause further effects.
    for (Effects effects = app_.take_effects(); !effects.empty(); effects = app_.take_effects())
        for (Effect& effect : effects)
            carry_out(effect);
}

void Session::carry_out(Effect& effect) {
    Statistics* statistics = backstage_.statistics();
    if (auto* question = std::get_if<Think>(&effect)) {
        outlets_.think([this, advisor = advisor_, asked = std::move(*question)]() -> Worker::Completion {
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
    StaffReport& staff = app_.gallery().staff;
    backstage_.describe(staff);
    staff.facts.emplace_back("staff.fact.uptime", std::to_string(static_cast<long>(seconds_ / 3600)));
    staff.facts.emplace_back("staff.fact.screen",
                             std::to_string(app_.size().width) + " × " + std::to_string(app_.size().height));
}

void Session::check_pin(const std::string& digits) {
    PinGate* gate = backstage_.pin();
    if (gate == nullptr)
        return;
    StaffReport& staff = app_.gallery().staff;
    if (!digits.empty() && gate->guess(digits, seconds_) == PinAnswer::right) {
        log_info("the staff screen was opened");
        staff.outcome.clear();
        app_.admit_staff();
    }
    staff.has_pin = gate->has_pin();
    staff.pin_wait = gate->seconds_to_wait(seconds_);
}

void Session::switch_content(std::function<ChosenContent()> change, const char* success) {
    app_.gallery().staff.working = true;
    outlets_.chore([this, change = std::move(change), success]() -> Worker::Completion {
        return [this, chosen = change(), success] {
            StaffReport& staff = app_.gallery().staff;
            staff.working = false;
            staff.outcome = chosen.exhibit ? success : "staff.outcome.refused";
            staff.outcome_details = lines_of(chosen.problems);
            if (chosen.exhibit) {
                backstage_.adopt(chosen);
                app_.set_exhibit(backstage_.exhibit());
            }
            report();
        };
    });
}

void Session::serve(const StaffRequest& request) {
    using Kind = StaffRequest::Kind;
    StaffReport& staff = app_.gallery().staff;
    const ContentLibrary& library = backstage_.library;
    switch (request.kind) {
    case Kind::check_pin:
        return check_pin(request.text);
    case Kind::report:
        // A chore may be moving the very files that the report reads.
        return staff.working ? void() : report();
    case Kind::save:
        staff.outcome = backstage_.change_settings(request.settings) ? "" : "staff.outcome.not-saved";
        staff.outcome_details.clear();
        staff.settings = request.settings;
        return app_.set_exhibit(backstage_.exhibit());
    case Kind::import:
        return switch_content([&library, folder = request.text] { return library.import_folder(folder); },
                              "staff.outcome.imported");
    case Kind::go_back:
        return switch_content([&library] { return library.go_back(); }, "staff.outcome.went-back");
    case Kind::export_to:
        if (!backstage_.state)
            return;
        staff.working = true;
        backstage_.statistics()->flush();
        return outlets_.chore([&staff, target = request.text, state = *backstage_.state,
                               content = backstage_.content()->folder,
                               day = local_day(wall_clock_)]() -> Worker::Completion {
            return [&staff, exported = export_to(target, state, content, day)] {
                staff.working = false;
                staff.outcome = exported.problem.empty() ? "staff.outcome.exported" : "staff.outcome.failed";
                staff.outcome_details = {exported.problem.empty() ? exported.folder.string()
                                                                  : exported.problem};
            };
        });
    case Kind::restart:
    case Kind::exit:
        log_info(request.kind == Kind::exit ? "staff chose to exit" : "staff chose to restart");
        exit_status_ = request.kind == Kind::exit ? 0 : exit_to_restart;
    }
}

void Session::reload(bool show_errors) {
    const ContentLibrary& library = backstage_.library;
    outlets_.chore([this, &library, show_errors]() -> Worker::Completion {
        return [this, chosen = library.choose(), show_errors]() mutable {
            const bool broken = chosen.fallback || !chosen.exhibit;
            app_.show_problems(show_errors && broken ? lines_of(chosen.problems)
                                                     : std::vector<std::string>{});
            if (broken)
                chosen.exhibit.reset();
            backstage_.adopt(std::move(chosen));
            if (!broken)
                app_.set_exhibit(backstage_.exhibit());
        };
    });
}

} // namespace senet
