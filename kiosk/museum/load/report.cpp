#include "kiosk/museum/load/report.hpp"

#include "kiosk/museum/load/encoding.hpp"

#include <algorithm>
#include <stdexcept>
#include <tuple>

namespace senet::reading {

void Problems::add(Problem problem) {
    if (size() == most_problems)
        throw std::length_error(too_many_problems);
    errors_ += problem.severity == Problem::Severity::error ? 1 : 0;
    problem.file = as_utf8(problem.file);
    for (auto& [name, value] : problem.cause.arguments)
        value = as_utf8(value);
    problems_.push_back(std::move(problem));
}

void Problems::add(const Problems& others) {
    for (const Problem& problem : others.problems_)
        add(problem);
}

std::vector<Problem> Problems::sorted() const {
    std::vector<Problem> problems = problems_;
    std::stable_sort(problems.begin(), problems.end(), [](const Problem& a, const Problem& b) {
        return std::tie(a.severity, a.file, a.line) < std::tie(b.severity, b.file, b.line);
    });
    problems.erase(std::unique(problems.begin(), problems.end()), problems.end());
    return problems;
}

void Report::error(int line, Cause cause) const {
    problems.add({Problem::Severity::error, file, line, std::move(cause)});
}

void Report::warning(int line, Cause cause, std::vector<std::string> details) const {
    problems.add({Problem::Severity::warning, file, line, std::move(cause), std::move(details)});
}

} // namespace senet::reading
