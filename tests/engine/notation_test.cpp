// The known answers of tests/data, and positions and throws as text.
#include "engine/rules/perft.hpp"
#include "tests/engine/diagram.hpp"

#include <fstream>

using namespace senet;

namespace {

const std::string start_text = "SCSCSCSCSC/........../.......... C CS";

/// The message with which `parse` refuses the text; empty if it does not.
template <class Parse>
std::string complaint(const Parse& parse, const std::string& text) {
    try {
        parse(text, museum_rules);
    } catch (const NotationError& error) {
        return error.what();
    }
    return "";
}

template <class Parse>
void check_refuses(const Parse& parse, std::initializer_list<std::pair<std::string, std::string>> cases) {
    for (const auto& refused : cases) {
        const std::string message = complaint(parse, refused.first);
        INFO(refused.first, " gives: ", message);
        CHECK(message.find(refused.second) != std::string::npos);
    }
}

} // namespace

TEST_CASE("Every case of moves.tsv gives exactly its moves") {
    std::ifstream in(SENET_SOURCE_DIR "/tests/data/moves.tsv");
    int cases = 0;
    for (std::string asked, moves; std::getline(in, asked, '\t') && std::getline(in, moves); ++cases) {
        INFO(asked);
        CHECK(moves_as_text(parse_situation(asked, museum_rules), {}) == moves);
    }
    CHECK(cases == 3000);
}

TEST_CASE("The game tree has the sizes in perft.tsv") {
    std::ifstream in(SENET_SOURCE_DIR "/tests/data/perft.tsv");
    std::string heading;
    std::getline(in, heading);
    int depth = 0;
    for (std::uint64_t sequences = 0; in >> depth >> sequences;)
        CHECK(perft(full_start, depth, {}) == sequences);
    CHECK(depth == 7);
}

TEST_CASE("A position reads the same in either case and with any spacing, and is written one way") {
    CHECK(to_text(full_start) == start_text);
    CHECK(parse_position(" \tscscscscsc/........../..........   c  sc\r\n") == full_start);
    for (const std::string state : {"C -", "S -", "C C", "S S", "C S", "S CS"}) {
        const std::string text = "C........./....S...../.......C.S " + state;
        CHECK(to_text(parse_position(text)) == text);
    }
}

TEST_CASE("A malformed position is refused with its cause") {
    check_refuses(parse_position, {{"", "three parts"},
                                   {"SCSCSCSCSC/........../.......... C", "found 2"},
                                   {start_text + " 3", "found 4"},
                                   {"SCSCSCSCSC/.......... C CS", "three rows"},
                                   {"SCSCSCSCSC/........../........../.......... C CS", "three rows"},
                                   {"SCSCSCSCSC/........./.......... C CS", "row 2 has 9 squares"},
                                   {"SCSCSCSCSC/........../........... C CS", "row 3 has 11 squares"},
                                   {"SCSCXCSCSC/........../.......... C CS", "row 1 holds \"X\""},
                                   {"SCSCSCSCSC/........../.......... X CS", "side to throw must be C or S"},
                                   {"SCSCSCSCSC/........../.......... CS CS", "side to throw must be C or S"},
                                   {"SCSCSCSCSC/........../.......... C CC", "first throw"},
                                   {"SCSCSCSCSC/........../.......... C C-", "first throw"}});
}

TEST_CASE("An impossible position is refused with its cause") {
    check_refuses(parse_position, {{"S........./........../.....C.... C -", "square 26"},
                                   {"C........./........../......S... C -", "square 27"},
                                   {"CCCCCCS.../........../.......... C -", "6 cones"},
                                   {"SSSSSSSC../........../.......... C -", "7 spools"},
                                   {"........../........../.......... C -", "no pieces"}});
}

TEST_CASE("A finished game is a position, but no throw can be played in it") {
    const std::string won = "S........./........../.......... C -";
    CHECK(parse_position(won).winner() == Side::cones);
    check_refuses(parse_open_position, {{won, "already over: the cones"}});
    check_refuses(parse_situation, {{won + " 2", "already over"}});
}

TEST_CASE("Only 1, 2, 3, 4 and 6 are throws") {
    for (const Throw value : museum_rules.throws.values)
        CHECK(parse_situation(start_text + " " + std::to_string(value), museum_rules).value == value);
    check_refuses(parse_situation, {{start_text + " 5", "5 has no value"},
                                    {start_text + " 0", "not \"0\""},
                                    {start_text + " 7", "not \"7\""},
                                    {start_text + " 12", "not \"12\""},
                                    {start_text + " -1", "not \"-1\""},
                                    {start_text, "four parts"}});
}

TEST_CASE("A message stays one short line whatever the text held") {
    const std::string message = complaint(parse_throw, "\x1b\n" + std::string(100'000, 'x'));
    CHECK(message.find("\"??xx") != std::string::npos);
    CHECK(message.size() < 100);
}
