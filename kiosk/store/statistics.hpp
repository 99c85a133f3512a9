// The database of totals by day.
#pragma once

#include "kiosk/exhibit/usage.hpp"
#include "kiosk/store/state.hpp"

#include <ctime>
#include <map>
#include <string>

namespace senet {

/// The local date at that moment, as YYYY-MM-DD.
std::string local_day(std::time_t moment);

struct StoredUsage {
    Usage usage;
    /// Why the database could not be read. Having none yet is no problem.
    std::string problem;
};

/// Creates and changes nothing in the state folder, and works while the exhibit runs.
StoredUsage read_usage(const StateFolder& state);

/// The exhibit's side. Use it from one thread at a time.
class Statistics {
public:
    /// Checks the database, and sets a damaged one aside. Past `most_rows`, the oldest days are dropped.
    explicit Statistics(StateFolder state, int most_rows = 250'000);
    /// Flushes.
    ~Statistics();
    Statistics(const Statistics&) = delete;
    Statistics& operator=(const Statistics&) = delete;

    /// Touches only memory.
    void add(const std::string& day, const Tally& tally);

    /// Writes what was added, all or nothing; free if nothing was. It waits for the disk, so call it
    /// between visits. On failure the totals are kept for the next flush.
    bool flush();

    /// For staff: the last failure, until a flush succeeds.
    const std::string& problem() const { return problem_; }

private:
    bool update(bool check_first);
    void write_pending(bool check_first);

    StateFolder state_;
    int most_rows_;
    std::string trimmed_on_;
    std::map<std::string, decltype(DayUsage::totals)> pending_;
    std::string problem_;
};

} // namespace senet
