// A line of a report on the staff screen.
#pragma once

#include <string>

namespace senet {

struct StaffLine {
    std::string english;
    /// Empty if it is the same.
    std::string spanish{};
    /// A problem's file and line, which come before its words and are shortened last.
    std::string place{};

    bool operator==(const StaffLine&) const = default;
};

} // namespace senet
