#include "kiosk/load/report.hpp"

#include "kiosk/load/encoding.hpp"

#include <algorithm>
#include <tuple>

namespace senet::reading {

void Problems::add(Problem problem) {
    const bool is_error = problem.severity == Problem::Severity::error;
    errors_ += is_error ? 1 : 0;
    // A flood of warnings must not hide the reason why the content is refused.
    constexpr std::size_t errors_always_listed = 100;
    if (full() && !(is_error && listed_errors_ < errors_always_listed)) {
        ++unlisted_;
        return;
    }
    listed_errors_ += is_error ? 1 : 0;
    problem.file = as_utf8(problem.file);
    problem.message = as_utf8(problem.message);
    listed_.push_back(std::move(problem));
}

void Problems::add(const Problems& others) {
    for (const Problem& problem : others.listed_)
        add(problem);
    errors_ += others.errors_ - others.listed_errors_;
    unlisted_ += others.unlisted_;
}

std::vector<Problem> Problems::sorted() const {
    std::vector<Problem> problems = listed_;
    std::stable_sort(problems.begin(), problems.end(), [](const Problem& a, const Problem& b) {
        return std::tie(a.severity, a.file, a.line) < std::tie(b.severity, b.file, b.line);
    });
    problems.erase(std::unique(problems.begin(), problems.end()), problems.end());
    if (unlisted_ > 0)
        problems.push_back({Problem::Severity::warning, problems.back().file, 0,
                            std::to_string(unlisted_) + " more problems are not listed; mend these first"});
    return problems;
}

void Report::error(int line, std::string message) const {
    problems.add({Problem::Severity::error, file, line, std::move(message)});
}

void Report::warning(int line, std::string message) const {
    problems.add({Problem::Severity::warning, file, line, std::move(message)});
}

} // namespace senet::reading
