// The rule book is content: the screen and the lessons' check follow the museum's own, if it has one.
#include "kiosk/museum/load/load.hpp"
#include "kiosk/museum/load/locations.hpp"
#include "tests/visitor/visitor.hpp"

namespace senet::test {
namespace {

/// What is wrong with the shipped content once it has its own rule book, with `from` changed to `to`.
std::string faults_with_own_book(const OwnContent& content, std::string_view from, std::string_view to) {
    const std::filesystem::path assets = shipped_locations().assets;
    std::filesystem::create_directory(content.path() / "rule-books");
    content.write("rule-books/museum.xml", contents_of(assets / "rule-books/museum.xml"));
    content.edit("rule-books/museum.xml", from, to);
    std::string faults;
    for (const Problem& problem : load_exhibit({content.path(), assets}).problems)
        faults += to_text(problem) + "\n";
    return faults;
}

TEST_CASE("the rules pages show the museum's own rule book") {
    const OwnContent content;
    CHECK(faults_with_own_book(content, "text=\"rule.17\"", "text=\"rule.8\"") == "");
    Visitor visitor({.content = content.path()});
    visitor.start();
    visitor.tap("rules");
    CHECK(visitor.key("rule:17") == "rule.8");
}

TEST_CASE("a lesson can name only the rules of the book") {
    const OwnContent content;
    const std::string last =
        R"(<rule number="18" text="rule.18" reading="rule.18.reading" picture="lessons/time-limit"/>)";
    CHECK(mentions(faults_with_own_book(content, last, ""), "time-limit.xml"));
}

TEST_CASE("a mistake in a rule book is named by file and line") {
    const OwnContent content;
    CHECK(mentions(faults_with_own_book(content, "from=\"28\"", "from=\"22\""), "museum.xml:14: error"));
    CHECK(mentions(faults_with_own_book(content, "number=\"2\"", "number=\"17\""), "museum.xml:15: error"));
    CHECK(mentions(faults_with_own_book(content, "text=\"rule.17\"", "text=\"no.such\""), "no.such"));
    CHECK(mentions(faults_with_own_book(content, "square=\"15\"", "square=\"16\""), "museum.xml:6: error"));
    CHECK(mentions(faults_with_own_book(content, "<house ", "<formats/><house "), "museum.xml:6: error"));
}

TEST_CASE("a rule book with no name or houses keeps the shipped ones") {
    const OwnContent content;
    faults_with_own_book(content, "name=\"way.museum.name\">", "><!--");
    content.edit("rule-books/museum.xml", "<section", "--><section");
    const Storage storage({.content = content.path()});
    const RuleBook& book = storage.content()->rule_book();
    CHECK(book.name == "way.museum.name");
    CHECK(book.houses.size() == 6);
}

} // namespace
} // namespace senet::test
