// Content as the bytes that the browser edition reads.
#include "tests/exhibit/workshop.hpp"

#include "kiosk/exhibit/content/packed.hpp"
#include "kiosk/museum/load/listing.hpp"
#include "kiosk/museum/load/tags.hpp"

#include <doctest/doctest.h>

using namespace senet;
using namespace senet::test;

TEST_CASE("packed content reads back as it was loaded") {
    Exhibit loaded = Workshop(Workshop::Start::shipped).load().exhibit.value();
    loaded.rules = kendall_rules;
    loaded.timings.idle = 12.5;
    loaded.languages.at(0).order = -3;
    const std::string bytes = pack_exhibit(loaded);
    const Exhibit read = unpack_exhibit(bytes).value();
    CHECK(listing(read) == listing(loaded));
    CHECK(pack_exhibit(read) == bytes);
    CHECK(read.rules == kendall_rules);
    CHECK(read.timings.idle == 12.5);
    CHECK(read.languages.at(0).order == -3);
    CHECK(read.pictures == loaded.pictures);
    CHECK(read.shipped_languages->size() == loaded.shipped_languages->size());
}

TEST_CASE("a packed language chooses the same plural forms") {
    for (const char* tag : {"en", "fr", "ar", "ru", "pl", "cy", "lv", "sl"}) {
        const Exhibit exhibit{.languages = {{.tag = tag, .plural_category = reading::plural_rule(tag)}}};
        const Exhibit read = unpack_exhibit(pack_exhibit(exhibit)).value();
        for (int number = 0; number < 1500; ++number)
            REQUIRE(read.languages[0].plural_category(number) ==
                    exhibit.languages[0].plural_category(number));
    }
}

TEST_CASE("packed content that is cut short, too long or of another version is refused") {
    const std::string bytes =
        pack_exhibit({.museum = "Nile", .cards = {{.id = "age", .hotspots = {{0.5F}}}}});
    REQUIRE(unpack_exhibit(bytes));
    for (std::size_t size = 0; size < bytes.size(); ++size)
        REQUIRE_FALSE(unpack_exhibit(bytes.substr(0, size)));
    CHECK_FALSE(unpack_exhibit(bytes + '\0'));
    CHECK_FALSE(unpack_exhibit(replaced(bytes, "content 1", "content 2")));
}
