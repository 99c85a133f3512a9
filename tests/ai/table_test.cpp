// The solved table: its numbering, its file and its values.
#include "engine/ai/search.hpp"
#include "tests/ai/fixtures.hpp"

#include <fstream>

using namespace senet;
using namespace senet::opponent;

namespace {

/// A table that calls every position 0.25, which no search would.
void write_flat_table(const std::filesystem::path& file, const RuleSet& rules) {
    ai::Table(rules, std::vector<float>(ai::table_size, 0.25F)).save(file);
}

void flip_bit(const std::filesystem::path& file, std::streamoff offset) {
    std::fstream bytes(file, std::ios::in | std::ios::out | std::ios::binary);
    const int byte = bytes.seekg(offset).get();
    bytes.seekp(offset).put(static_cast<char>(byte ^ 2));
}

void check_falls_back(const std::filesystem::path& file, const std::string& cause) {
    const ai::Advisor fallen(file);
    INFO(fallen.table_problem());
    CHECK(fallen.table_problem().starts_with(file.string()));
    CHECK(fallen.table_problem().find(cause) != std::string::npos);
    CHECK(fallen.cones_chance(sprint_start, {}) == ai::Advisor().cones_chance(sprint_start, {}));
}

/// The cones' chance by plain expectimax until both sides have thrown, or for `throws` throws.
double by_plain_search(const ai::Table& table, const Position& position, int throws) {
    const bool cones = position.turn == Side::cones;
    if (throws == 0 || position.opening == std::array{false, false}) {
        const double chance = table.chance(position.of(position.turn), position.of(rival_of(position.turn)));
        return cones ? chance : 1 - chance;
    }
    double average = 0;
    for (const Throw value : museum_rules.throws.values) {
        const Squares legal = options(position, value, {});
        double best = cones ? 0 : 1;
        for (const Square from : listed(legal)) {
            const double chance =
                by_plain_search(table, after(position, from, value, museum_rules), throws - 1);
            best = cones ? std::max(best, chance) : std::min(best, chance);
        }
        average += museum_rules.probability(value) * best;
    }
    return average;
}

} // namespace

TEST_CASE("Positions are numbered from 0 to the table's size, and no two alike") {
    CHECK(ai::table_index(only(1), only(2)) == 0);
    CHECK(ai::table_index(span_of(28, 30), span_of(23, 25)) == ai::table_size - 1);
    std::map<std::size_t, Position> numbered;
    Random random(1);
    for (int trial = 0; trial < 50'000; ++trial) {
        const Position position = scattered(1 + random.below(3), 1 + random.below(3), random);
        const std::size_t number = ai::table_index(position.pieces[0], position.pieces[1]);
        REQUIRE(number < ai::table_size);
        REQUIRE(numbered.emplace(number, position).first->second == position);
    }
}

TEST_CASE("A table is used only for the rules and the positions that it solves") {
    const ScratchFile file;
    const RuleSet with_die{.thrower = Thrower::die};
    write_flat_table(file.path, with_die);
    const ai::Advisor flat(file.path);
    CHECK(flat.table_problem().empty());
    CHECK(flat.cones_chance(sprint_start, with_die) == doctest::Approx(0.25));
    CHECK(flat.cones_chance(sprint_start, {.thrower = Thrower::die, .limit_minutes = 0}) ==
          doctest::Approx(0.25));
    CHECK(flat.cones_chance(sprint_start, {}) == ai::Advisor().cones_chance(sprint_start, {}));
    CHECK(flat.cones_chance(lined_up(4), with_die) == ai::Advisor().cones_chance(lined_up(4), with_die));
}

TEST_CASE("A missing, damaged or mismatched table is named, left as it is, and replaced by search") {
    const ScratchFile file;
    CHECK(!ai::Advisor().table_problem().empty());
    check_falls_back(file.path, "cannot be read");
    check_falls_back(file.path.parent_path(), "cannot be read");

    write_flat_table(file.path, {});
    const auto size = static_cast<std::streamoff>(std::filesystem::file_size(file.path));
    const std::map<std::streamoff, std::string> damages{
        {0, "not a solved table"}, {8, "reads format 1"},  {14, "other rules"},   {16, "checksum"},
        {24, "checksum"},          {size / 2, "checksum"}, {size - 1, "checksum"}};
    for (const auto& [offset, cause] : damages) {
        flip_bit(file.path, offset);
        check_falls_back(file.path, cause);
        flip_bit(file.path, offset);
    }
    CHECK(ai::Advisor(file.path).table_problem().empty());

    for (const std::streamoff length : {size + 1, size - 1, std::streamoff{24}}) {
        std::filesystem::resize_file(file.path, length);
        check_falls_back(file.path, "it has " + std::to_string(length) + " bytes");
    }
    std::filesystem::resize_file(file.path, 0);
    check_falls_back(file.path, "not a solved table");
    CHECK_THROWS_AS(write_flat_table(file.path / "below a file", {}), ai::TableError);
}

TEST_CASE("With up to three pieces the pharaoh plays perfectly and knows its chance" * needs_table) {
    REQUIRE(advisor().table_problem() == std::string());
    const Grade result = grade(advisor(), ai::Level::pharaoh, {}, graded("graded-3.tsv", 2000));
    CHECK(result.chance_lost < 0.001);
    CHECK(result.chance_error < 0.01);
}

TEST_CASE("The table agrees with a game small enough to solve on paper" * needs_table) {
    // The piece on 30 leaves with a 1. The one on 29 leaves with a 2, or with a 1 swaps places and
    // throws again. So a = 1/4 + 3/4 (1 - b) from 30, and b = 3/8 + 1/4 a + 3/8 (1 - a) from 29.
    const auto chance_in = [](const char* text) { return advisor().cones_chance(parse_position(text), {}); };
    CHECK(chance_in("........../........../........SC C -") == doctest::Approx(14.0 / 29).epsilon(2e-5));
    CHECK(chance_in("........../........../........CS C -") == doctest::Approx(20.0 / 29).epsilon(2e-5));
}

TEST_CASE("The first side wins the quick game 52.8% of the time" * needs_table) {
    CHECK(std::abs(advisor().cones_chance(lined_up(3), {}) - 0.528) < 0.0005);
}

TEST_CASE("Positions in which rule 3 still binds are valued with it" * needs_table) {
    const ai::Table table = ai::Table::load(SENET_TABLE_FILE);
    for (const char* text :
         {"....SCSCSC/........../.......... C CS", "....SCSCS./C........./.......... C S",
          "....SCSCS./.C......../.......... S S", "......SCSC/........../.......... S CS"}) {
        const Position position = parse_position(text);
        INFO(position);
        const double expected = by_plain_search(table, position, 6);
        CHECK(std::abs(advisor().cones_chance(position, {}) - expected) < 0.0003);
        CHECK(std::abs(by_plain_search(table, position, 0) - expected) > 0.001);
    }
}
