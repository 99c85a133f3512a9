// The database of totals by day.
#pragma once

#include "kiosk/exhibit/content/usage.hpp"
#include "kiosk/museum/state/state.hpp"

#include <chrono>
#include <ctime>
#include <map>
#include <mutex>
#include <string>

namespace senet {

/// The local date at that moment, as YYYY-MM-DD.
std::string local_day(std::time_t moment);

struct StoredUsage {
    Usage usage;
    /// Why the database could not be read. Having none yet is no problem.
    std::string problem;
};

/// Creates and changes nothing in the state folder, and works while the exhibit runs. `timeout` is how
/// long to wait for another process's lock.
StoredUsage read_usage(const StateFolder& state, std::chrono::milliseconds timeout = std::chrono::seconds(5));

/// The exhibit's side. Safe from any thread; only `flush` waits for the database.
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
    /// from a worker thread. On failure the totals are kept for the next flush.
    bool flush();

    /// For staff: the last failure, until a flush succeeds.
    std::string problem() const;

private:
    using Totals = std::map<std::string, decltype(DayUsage::totals)>;

    bool update(const Totals& totals, bool check_first);
    void write(const Totals& totals, bool check_first);
    /// Returns whether it differs from the last.
    bool set_problem(const std::string& problem);

    StateFolder state_;
    int most_rows_;
    /// Held for a whole flush.
    std::mutex writing_;
    std::string trimmed_on_;
    /// Held only for a moment, for the members below.
    mutable std::mutex memory_;
    Totals pending_;
    std::string problem_;
};

} // namespace senet
