// The statistics and their reports.
#include "kiosk/museum/state/database.hpp"
#include "kiosk/museum/state/statistics.hpp"
#include "kiosk/museum/state/usage_report.hpp"
#include "tests/store/scratch.hpp"

using namespace senet;
using namespace senet::test;

namespace {

const std::string today = "2031-05-04";

void count_session(const StateFolder& state) {
    Statistics(state).add(today, {Measure::sessions});
}

} // namespace

TEST_CASE("a day is the local one") {
    constexpr std::time_t new_year_2030 = 1'893'456'000;
    for (const auto& [zone, day] : {std::pair{"UTC0", "2030-01-01"}, std::pair{"CST6", "2029-12-31"}}) {
        const Variable local("TZ", zone);
        CHECK(local_day(new_year_2030) == day);
    }
}

TEST_CASE_FIXTURE(Scratch,
                  "totals add up by day, whichever way the clock goes, and reading changes nothing") {
    CHECK(total(state) == 0);
    CHECK_FALSE(fs::exists(state.root));
    const std::string awkward = "'); DROP TABLE totals; --";
    Statistics statistics(state);
    statistics.add(today, {Measure::seconds, "", 100});
    CHECK(total(state, Measure::seconds) == 0);
    CHECK(statistics.flush());
    statistics.add("1970-01-01", {Measure::language, awkward});
    statistics.add(today, {Measure::seconds, "", 20});
    CHECK(statistics.flush());

    const auto before = files_in(state.root);
    const Usage usage = read_usage(state).usage;
    REQUIRE(usage.size() == 2);
    CHECK(usage[0].totals.at({Measure::language, awkward}) == 1);
    CHECK(usage[1].day == today);
    CHECK(usage[1].totals.at({Measure::seconds, ""}) == 120);
    CHECK(files_in(state.root) == before);
}

TEST_CASE_FIXTURE(Scratch, "through a year the database stays bounded, keeping the newest days whole") {
    const Variable zone("TZ", "UTC0");
    Statistics statistics(state, 1000);
    std::uintmax_t early_size = 0;
    for (int day = 0; day < 365; ++day) {
        for (int step = 0; step < 30; ++step)
            statistics.add(local_day(day * 86'400L), {Measure::lesson_left, "tour:" + std::to_string(step)});
        if (day % 7 == 0)
            REQUIRE(statistics.flush());
        if (day == 70)
            early_size = fs::file_size(state.statistics());
    }
    const Usage usage = read_usage(state).usage;
    REQUIRE(usage.size() == 33);
    CHECK(usage.front().totals.size() == 30);
    CHECK(usage.back().day == "1970-12-31");
    CHECK(fs::file_size(state.statistics()) < early_size * 5 / 4);
}

TEST_CASE_FIXTURE(Scratch, "a damaged database is set aside by the exhibit, never by a reader") {
    count_session(state);
    std::string damaged = text_of(state.statistics());
    SUBCASE("not a database") {
        damaged = std::string(5000, 'x');
    }
    SUBCASE("a page overwritten") {
        damaged.replace(4096, 4096, 4096, '\xff');
    }
    SUBCASE("cut short") {
        damaged.resize(4096);
    }
    put(state.statistics(), damaged);
    CHECK(has(read_usage(state).problem, state.statistics()));
    CHECK(text_of(state.statistics()) == damaged);

    CHECK(has(Statistics(state).problem(), "statistics.sqlite.damaged-1"));
    count_session(state);
    CHECK(total(state) == 1);
    CHECK(text_of(state.root / "statistics.sqlite.damaged-1") == damaged);
    CHECK(files_in(state.root).size() == 2);
}

TEST_CASE_FIXTURE(Scratch, "damage while running loses nothing that was waiting") {
    Statistics statistics(state);
    statistics.add(today, {Measure::sessions});
    put(state.statistics(), std::string(5000, 'x'));
    CHECK(statistics.flush());
    CHECK(total(state) == 1);
}

TEST_CASE_FIXTURE(Scratch, "a newer database is left untouched") {
    count_session(state);
    Database(state.statistics(), SQLITE_OPEN_READWRITE, 0).run("DROP TABLE totals; PRAGMA user_version = 2");
    const auto before = files_in(state.root);
    count_session(state);
    CHECK(has(read_usage(state).problem, "newer version"));
    CHECK(files_in(state.root) == before);
}

TEST_CASE_FIXTURE(Scratch, "totals that cannot be written wait, and are then counted once") {
    count_session(state);
    Statistics statistics(state);
    statistics.add(today, {Measure::sessions});
    bool flushed = true;
    SUBCASE("full disk") {
        const FullDisk disk;
        flushed = statistics.flush();
    }
    SUBCASE("read-only disk") {
        const ReadOnlyDisk disk(folder);
        flushed = statistics.flush();
        CHECK(total(state) == 1);
    }
    SUBCASE("someone is reading") {
        const Database reader(state.statistics(), SQLITE_OPEN_READONLY, 0);
        reader.run("BEGIN; SELECT * FROM totals");
        flushed = statistics.flush();
    }
    CHECK_FALSE(flushed);
    CHECK_FALSE(statistics.problem().empty());
    CHECK(statistics.flush());
    CHECK(statistics.problem().empty());
    CHECK(total(state) == 2);
}

TEST_CASE_FIXTURE(Scratch, "a write that was cut off is read as if it had not begun") {
    count_session(state);
    const StateFolder cut_off{folder / "cut-off"};
    const Database writer(state.statistics(), SQLITE_OPEN_READWRITE, 0);
    // With so small a cache, the unfinished change spills into the file.
    writer.run("PRAGMA cache_size = 1; BEGIN; UPDATE totals SET amount = 99; "
               "INSERT INTO totals VALUES ('', '', hex(zeroblob(100000)), 0)");
    fs::copy(state.root, cut_off.root);
    const auto before = files_in(cut_off.root);
    REQUIRE(before.contains("statistics.sqlite-journal"));
    CHECK(total(cut_off) == 1);
    CHECK(files_in(cut_off.root) == before);
}

TEST_CASE("the summary has a line a day, and the details of the whole period") {
    CHECK(usage_as_text({}) == "No sessions have been recorded yet.\n");
    const DayUsage first{
        today, {{{Measure::sessions, ""}, 3}, {{Measure::seconds, ""}, 400}, {{Measure::language, "es"}, 3}}};
    const DayUsage second{"2031-05-05",
                          {{{Measure::language, "es"}, 1}, {{Measure::match_started, "sprint"}, 2}}};
    CHECK(usage_as_text({first, second}) == "Day         Sessions   Minutes   Lessons  Finished   Matches\n"
                                            "2031-05-04         3         7         0         0         0\n"
                                            "2031-05-05         0         0         0         0         2\n"
                                            "Total              3         7         0         0         2\n"
                                            "\nSessions by language\n         4  es\n"
                                            "\nMatches started\n         2  sprint\n");
}

TEST_CASE("in the CSV, text stays text") {
    const std::map<std::string, std::string> cells{{"", ""},
                                                   {"año:2", "año:2"},
                                                   {"=1+1", "'=1+1"},
                                                   {"@SUM(A1)", "'@SUM(A1)"},
                                                   {"-x", "'-x"},
                                                   {"1:2", "'1:2"},
                                                   {"\t=x\r\n", "\\x09=x\\x0d\\x0a"},
                                                   {"+a,\"b\"", "\"'+a,\"\"b\"\"\""},
                                                   {"a;=b", "\"a;=b\""}};
    for (const auto& [detail, cell] : cells)
        CHECK(usage_as_csv({{today, {{{Measure::lesson_left, detail}, 5}}}}) ==
              "\xEF\xBB\xBF"
              "day,measure,detail,amount\r\n2031-05-04,lesson_left," +
                  cell + ",5\r\n");
}

TEST_CASE("an open period leaves out the days of a wrong clock") {
    Usage usage;
    for (const char* day : {"1970-01-01", "2000-01-01", "2030-05-03", "2031-05-04", "2099-12-31"})
        usage.push_back({day, {{{Measure::sessions, ""}, 1 << usage.size()}}});
    const auto kept = [&](const Period& period, const std::string& now) {
        const SiftedUsage days = sifted(usage, period, now);
        CHECK(visits_in(days.usage) + visits_in(days.misdated) == visits_in(within(usage, period)));
        return visits_in(days.usage);
    };
    CHECK(kept({}, today) == 4 + 8);
    CHECK(kept({.to = "2030-12-31"}, today) == 4);
    CHECK(kept({.from = "1970-01-01"}, today) == 1 + 2 + 4 + 8);
    CHECK(kept({.to = "1999-12-31"}, today) == 1);
    CHECK(kept({.from = "2099-01-01"}, today) == 16);
    CHECK(kept({}, "1970-01-02") == 4 + 8 + 16);
}
