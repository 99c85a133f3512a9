#include "kiosk/session/studio_process.hpp"

#include "kiosk/museum/load/locations.hpp"
#include "kiosk/museum/state/log.hpp"

#include <climits>

namespace senet {
namespace {

void fail(const std::string& cause, StaffReport& staff) {
    log_error("the studio: " + cause);
    staff.outcome = Outcome::failed;
    staff.outcome_details = {StaffLine{printable(cause)}};
}

} // namespace

void StudioProcess::open(const Storage& storage, const std::string& listen, StaffReport& staff) {
    constexpr Caps caps{INT_MAX, INT_MAX, 1500};
    if (child_ || !storage.state)
        return;
    try {
        child_ = std::make_unique<Child>(
            std::vector<std::string>{shipped_locations().helpers / "senet-studio", "draft",
                                     storage.content()->folder, storage.state->root, listen},
            caps, ChildOptions{.with_errors = true});
        log_info("staff opened the studio");
        staff.outcome = Outcome::none;
        staff.studio = {.open = true};
        last_line_.clear();
    } catch (const std::runtime_error& failure) {
        fail(failure.what(), staff);
    }
}

void StudioProcess::close(StaffReport& staff) {
    if (child_)
        log_info("the studio is closed");
    child_.reset();
    staff.studio = {};
}

void StudioProcess::follow(StaffReport& staff) {
    if (!child_)
        return;
    const std::optional<Child::End> end = child_->poll();
    // It writes a line for each of its addresses. These hold the code, so they are never logged.
    constexpr std::string_view query = "?code=";
    constexpr std::string_view label = "fingerprint: ";
    for (std::string& line : child_->take_lines())
        if (const std::size_t start = line.find("http"), code = line.find(query);
            start < code && code != line.npos) {
            staff.studio.addresses.push_back(line.substr(start, code - start));
            staff.studio.code = line.substr(code + query.size());
        } else if (const std::size_t found = line.find(label); found != line.npos) {
            staff.studio.fingerprint = line.substr(found + label.size());
        } else {
            last_line_ = std::move(line);
        }
    if (!end)
        return;
    if (!child_->succeeded())
        fail(end == Child::End::exited && !last_line_.empty() ? last_line_ : "the studio " + child_->cause(),
             staff);
    close(staff);
}

} // namespace senet
