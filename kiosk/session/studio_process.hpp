// Runs the studio for staff, as a child process that ends when the exhibit does.
#pragma once

#include "kiosk/exhibit/app/effect.hpp"
#include "kiosk/session/storage.hpp"
#include "kiosk/system/processes/child.hpp"

namespace senet {

class StudioProcess {
public:
    /// `listen` is HOST:PORT. Both report to `staff`.
    void open(const Storage& storage, const std::string& listen, StaffReport& staff);
    void close(StaffReport& staff);

    /// Call on every turn, to learn its address and notice its end.
    void follow(StaffReport& staff);

private:
    std::unique_ptr<Child> child_;
    std::string last_line_;
};

} // namespace senet
