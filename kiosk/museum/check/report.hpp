// A check's problems as a short report, for the terminal, the staff screen and the log.
#pragma once

#include "kiosk/exhibit/content/staff_line.hpp"
#include "kiosk/museum/load/load.hpp"

#include <string>
#include <vector>

namespace senet {

/// The lines for the problems of one severity. Of many of one kind, the first few are listed and the rest
/// counted.
std::vector<std::string> grouped_lines(const std::vector<Problem>& problems, Problem::Severity severity);

/// For a screen, which is read from the top: every error, then the warnings, grouped.
std::vector<StaffLine> lines_for_screen(const std::vector<Problem>& problems);

/// For a terminal, where the end stays in sight: the warnings, then the errors. With `all`, nothing is
/// grouped and each problem's details follow it.
std::vector<std::string> lines_for_terminal(const std::vector<Problem>& problems, bool all);

/// Such as "1 error, 12 warnings". It counts problems, not lines.
std::string total_of(const std::vector<Problem>& problems);

} // namespace senet
