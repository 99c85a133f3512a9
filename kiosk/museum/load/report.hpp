// Gathers the problems found while reading, so that all of them are told at once.
#pragma once

#include "kiosk/museum/load/load.hpp"

namespace senet::reading {

/// Reading stops at this many problems, which only files made by a runaway program reach.
inline constexpr std::size_t most_problems = 100'000;
inline constexpr const char* too_many_problems = "reading stopped at the limit of 100,000 problems";

class Problems {
public:
    /// Throws std::length_error past `most_problems`.
    void add(Problem problem);
    void add(const Problems& others);

    std::size_t size() const { return problems_.size(); }
    /// Compare two counts to learn whether the part read between them had an error.
    std::size_t errors() const { return errors_; }

    /// Whether there are so many already that no time should go into suggesting spellings.
    bool full() const { return size() >= 2000; }

    /// Errors first, each kind by file and line.
    std::vector<Problem> sorted() const;

private:
    std::vector<Problem> problems_;
    std::size_t errors_ = 0;
};

/// Where the problems of one file go.
struct Report {
    Problems& problems;
    std::string file;

    void error(int line, Cause cause) const;
    void warning(int line, Cause cause, std::vector<std::string> details = {}) const;
};

} // namespace senet::reading
