#include "kiosk/museum/state/statistics.hpp"

#include "kiosk/museum/state/database.hpp"
#include "kiosk/museum/state/log.hpp"
#include "kiosk/museum/state/usage_report.hpp"
#include "kiosk/system/files/files.hpp"

#include <array>
#include <utility>

namespace senet {

namespace fs = std::filesystem;

namespace {

constexpr int schema_version = 1;
/// The exhibit would rather try again later than wait for a reader.
constexpr int writer_timeout_ms = 20;
/// How much is held in memory while the disk refuses it.
constexpr std::size_t most_pending_days = 400;

fs::path journal_of(const fs::path& file) {
    return file.string() + "-journal";
}

/// False for a new, empty database.
bool has_schema(const Database& database, const fs::path& file) {
    Statement query(database, "PRAGMA user_version");
    query.next_row();
    if (query.number(0) > schema_version)
        throw std::runtime_error(newer_message(file));
    return query.number(0) == schema_version;
}

void check_whole(const Database& database) {
    Statement check(database, "PRAGMA quick_check(1)");
    if (check.next_row() && check.text(0) != "ok")
        throw DatabaseError(SQLITE_CORRUPT, printable(check.text(0)));
}

/// Drops whole days, oldest first.
void trim(const Database& database, int most_rows) {
    Statement drop(database, "DELETE FROM totals WHERE day <= "
                             "(SELECT day FROM totals ORDER BY day DESC LIMIT 1 OFFSET ?)");
    drop.bind(1, most_rows);
    drop.next_row();
}

Usage usage_in(const fs::path& file, int flags, int timeout_ms) {
    const Database database(file, flags, timeout_ms);
    if (!has_schema(database, file))
        return {};
    Usage usage;
    Statement rows(database, "SELECT day, measure, detail, amount FROM totals ORDER BY day");
    while (rows.next_row()) {
        const std::optional<Measure> measure = measure_named(rows.text(1));
        if (!measure)
            continue;
        if (usage.empty() || usage.back().day != rows.text(0))
            usage.push_back({.day = rows.text(0)});
        usage.back().totals[{*measure, rows.text(2)}] = rows.number(3);
    }
    return usage;
}

Usage usage_untouched(const fs::path& file, int timeout_ms) {
    try {
        return usage_in(file, SQLITE_OPEN_READONLY, timeout_ms);
    } catch (const DatabaseError& failure) {
        if (failure.code != SQLITE_READONLY_ROLLBACK)
            throw;
    }
    // The exhibit died in mid-write. Undoing that is itself a write, so it is done on a copy.
    const TemporaryFolder scratch("senet-");
    const fs::path copy = scratch.path / file.filename();
    fs::copy_file(journal_of(file), journal_of(copy));
    fs::copy_file(file, copy);
    return usage_in(copy, SQLITE_OPEN_READWRITE, timeout_ms);
}

} // namespace

std::string local_day(std::time_t moment) {
    std::tm local{};
    ::tzset(); // follows a change of time zone without a restart
    ::localtime_r(&moment, &local);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d", &local)};
}

StoredUsage read_usage(const StateFolder& state, std::chrono::milliseconds timeout) {
    try {
        return {.usage = fs::exists(state.statistics())
                             ? usage_untouched(state.statistics(), static_cast<int>(timeout.count()))
                             : Usage{}};
    } catch (const DatabaseError& failure) {
        return {.problem = state.statistics().string() + ": " + failure.what()};
    } catch (const std::exception& failure) {
        return {.problem = failure.what()};
    }
}

Statistics::Statistics(StateFolder state, int most_rows) : state_(std::move(state)), most_rows_(most_rows) {
    update({}, true);
}

Statistics::~Statistics() {
    flush();
}

void Statistics::add(const std::string& day, const Tally& tally) {
    const std::lock_guard lock(memory_);
    pending_[day][{tally.measure, tally.detail}] += tally.amount;
    if (pending_.size() > most_pending_days)
        pending_.erase(pending_.begin());
}

bool Statistics::flush() {
    const std::lock_guard writing(writing_);
    std::unique_lock memory(memory_);
    const Totals totals = std::exchange(pending_, {});
    memory.unlock();
    if (totals.empty() || update(totals, false))
        return true;
    for (const auto& [day, amounts] : totals)
        for (const auto& [key, amount] : amounts)
            add(day, {key.first, key.second, amount});
    return false;
}

std::string Statistics::problem() const {
    const std::lock_guard lock(memory_);
    return problem_;
}

bool Statistics::set_problem(const std::string& problem) {
    const std::lock_guard lock(memory_);
    return std::exchange(problem_, problem) != problem;
}

bool Statistics::update(const Totals& totals, bool check_first) {
    try {
        std::string damage;
        try {
            write(totals, check_first);
        } catch (const DatabaseError& failure) {
            if (!failure.means_damage())
                throw;
            const fs::path aside = set_aside(state_.statistics());
            std::error_code no_journal;
            fs::rename(journal_of(state_.statistics()), journal_of(aside), no_journal);
            damage = damaged_message(aside, failure.what());
            log_error(damage);
            write(totals, false);
        }
        set_problem(damage);
        return true;
    } catch (const std::exception& failure) {
        const std::string problem = std::string("cannot save the statistics: ") + failure.what();
        if (set_problem(problem))
            log_error(problem);
        return false;
    }
}

// Opened afresh each time, so that a disk that comes back or a restored backup is simply used.
void Statistics::write(const Totals& totals, bool check_first) {
    fs::create_directories(state_.root);
    const Database database(state_.statistics(), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE,
                            writer_timeout_ms);
    database.run("BEGIN");
    if (!has_schema(database, state_.statistics()))
        database.run("CREATE TABLE totals (day TEXT NOT NULL, measure TEXT NOT NULL, detail TEXT NOT NULL, "
                     "amount INTEGER NOT NULL, PRIMARY KEY (day, measure, detail)) WITHOUT ROWID; "
                     "PRAGMA user_version = " +
                     std::to_string(schema_version));
    if (check_first)
        check_whole(database);

    Statement add(database,
                  "INSERT INTO totals (day, measure, detail, amount) VALUES (?, ?, ?, ?) "
                  "ON CONFLICT (day, measure, detail) DO UPDATE SET amount = amount + excluded.amount");
    for (const auto& [day, amounts] : totals) {
        for (const auto& [key, amount] : amounts) {
            add.bind(1, day);
            add.bind(2, measure_name(key.first));
            add.bind(3, key.second);
            add.bind(4, amount);
            add.next_row();
        }
    }
    // Trimming reads the whole table, so it is done once a day.
    const std::string today = totals.empty() ? trimmed_on_ : totals.rbegin()->first;
    if (today != trimmed_on_)
        trim(database, most_rows_);
    database.run("COMMIT");
    trimmed_on_ = today;
}

} // namespace senet
