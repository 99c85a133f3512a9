// Gathers the problems found while reading, so that all of them are told at once.
#pragma once

#include "kiosk/load/load.hpp"

namespace senet::reading {

class Problems {
public:
    /// More than this are counted, not listed.
    static constexpr std::size_t most = 2000;

    void add(Problem problem);
    void add(const Problems& others);

    /// How many errors have been added. Compare two readings to learn whether a part was sound.
    std::size_t errors() const { return errors_; }

    /// Whether a further problem would go unlisted, so that no effort need go into its message.
    bool full() const { return listed_.size() >= most; }

    /// Errors first, each kind by file and line.
    std::vector<Problem> sorted() const;

private:
    std::vector<Problem> listed_;
    std::size_t errors_ = 0;
    std::size_t listed_errors_ = 0;
    std::size_t unlisted_ = 0;
};

/// Where the problems of one file go.
struct Report {
    Problems& problems;
    std::string file;

    void error(int line, std::string message) const;
    void warning(int line, std::string message) const;
};

} // namespace senet::reading
