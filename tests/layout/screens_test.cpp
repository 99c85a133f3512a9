// What changes with the shape of the screen: upright, a table, and a small one's pages.
#include "tests/visitor/visitor.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace senet::test {
namespace {

TEST_CASE("upright, the board stands 3 by 10, with squares of at least 176 by 108") {
    for (const char* language : {"en", "es", "fr", "ar"})
        for (const char* way : {"play start", "learn"}) {
            Visitor visitor({.language = language}, {1080, 1920});
            visitor.wake();
            visitor.tap(way);
            const Rect first = visitor.item("square:1").rect;
            CHECK(first.w >= 176);
            CHECK(first.h >= 108);
            CHECK(first.centre().y >= 640);
            CHECK(visitor.item("square:10").rect.x == first.x);
            CHECK(visitor.item("square:21").rect.y == first.y);
        }
}

TEST_CASE("the board stays where it is through a whole match") {
    for (const PixelSize size : {full_hd, PixelSize{1080, 1920}}) {
        Visitor visitor({.language = "fr"}, size);
        visitor.start();
        const Rect square = visitor.item("square:15").rect;
        for (; visitor.place() == "match"; visitor.follow())
            REQUIRE(visitor.item("square:15").rect == square);
    }
}

TEST_CASE("at a table an undo leaves the throw lying in its own player's tray") {
    const OwnContent content;
    content.edit("exhibit.xml", "face-to-face=\"no\"", "face-to-face=\"yes\"");
    Visitor visitor({.content = content.path()});
    visitor.start("opponent:friend");
    visitor.run("position C....S...S/........../.......... S -; throws 2");
    visitor.tap("throw:far square:6 square:8 undo:far");
    CHECK(visitor.item("throw:far").label.at(0).shown == "The throw is 2.");
    CHECK(visitor.item("throw:far").contents.text.shown == "2");
    CHECK(visitor.item("throw").contents.text.shown.empty());
}

TEST_CASE("at a table each player has their own edge, and the ending faces the winner") {
    const OwnContent content;
    content.edit("exhibit.xml", "face-to-face=\"no\"", "face-to-face=\"yes\"");
    Visitor visitor({.content = content.path()});
    visitor.start("opponent:friend");
    visitor.run("position C........./........../.........S S -; throws 1");
    for (const std::string id : {"throw", "narration", "hint", "undo", "home"}) {
        CHECK_FALSE(visitor.item(id).turned);
        CHECK(visitor.item(id).rect.y > 720);
        CHECK(visitor.item(id + ":far").turned);
        CHECK(visitor.item(id + ":far").rect.bottom() < 360);
    }
    CHECK(visitor.key("narration:far") == "cue.throw.spools.sticks");
    CHECK(visitor.key("narration") == "say.turn.spools");
    CHECK(visitor.view().suggested == "throw:far");
    CHECK_FALSE(visitor.item("throw").action);

    visitor.tap("rules:far");
    CHECK(visitor.item("back").turned);
    visitor.tap("back rules");
    CHECK_FALSE(visitor.item("back").turned);
    visitor.tap("back throw:far off");
    CHECK(visitor.item("title").turned);
    CHECK(visitor.item("again").rect.y < 360);
}

TEST_CASE("no screen asks which way round the screen stands") {
    int files = 0;
    const std::filesystem::path source = SENET_SOURCE_DIR;
    for (const auto& file : std::filesystem::recursive_directory_iterator(source / "kiosk"))
        if (file.is_regular_file() && !mentions(file.path().lexically_relative(source).string(), "/ui/")) {
            ++files;
            CHECK_MESSAGE(!mentions(contents_of(file.path()), "sizes.portrait"), file.path().string());
        }
    CHECK(files > 100);
}

TEST_CASE("a small screen has every lesson on some page") {
    const OwnContent content;
    content.edit("exhibit.xml", "diagonal-inches=\"32\"", "diagonal-inches=\"15.6\"");
    Visitor visitor({.content = content.path()});
    visitor.wake();
    visitor.tap("access access:large-text back learn lessons");
    std::set<std::string> lessons;
    for (int page = 0; page < 20; ++page, visitor.tap("next"))
        for (const Item& item : visitor.view().items)
            if (item.id.starts_with("lesson:"))
                lessons.insert(item.id);
    CHECK(lessons.size() == visitor.app().exhibit().lessons.size());
}

TEST_CASE("a script sees each item's type in pixels, and its art") {
    const auto item_of = [](PixelSize size, const std::string& id) {
        Visitor visitor({}, size);
        visitor.start();
        const auto view = nlohmann::json::parse(visitor.script.run("view", "").json);
        return *std::find_if(view["items"].begin(), view["items"].end(),
                             [&](const auto& item) { return item["id"] == id; });
    };
    // Vollkorn's capitals are 0.676 of its size, which is 44 at 1080p.
    CHECK(item_of(full_hd, "narration")["type"].get<double>() == doctest::Approx(29.7).epsilon(0.02));
    CHECK(item_of({3840, 2160}, "narration")["type"].get<double>() == doctest::Approx(59.5).epsilon(0.02));
    CHECK(item_of(full_hd, "opponent")["art"].get<std::string>().starts_with("people/apprentice-"));
    for (const char* field : {"type", "turned"})
        CHECK_FALSE(item_of(full_hd, "opponent").contains(field));
    CHECK_FALSE(item_of(full_hd, "narration").contains("art"));
}

} // namespace
} // namespace senet::test
