// The layout audit: every screen and overlay, in every language, theme and text size.
#include "kiosk/audit/layout.hpp"
#include "kiosk/audit/placements.hpp"
#include "tests/visitor/visitor.hpp"

#include <set>
#include <sstream>

namespace senet::test {
namespace {

bool any_mentions(const Faults& faults, std::string_view words) {
    return std::any_of(faults.begin(), faults.end(),
                       [words](const std::string& fault) { return mentions(fault, words); });
}

void audit(const Exhibit& exhibit, const Viewing& viewing, Painter& painter) {
    std::set<std::string> scenes;
    std::set<std::string> faults;
    const std::string manner = viewing.language + (viewing.aids.high_contrast ? " high-contrast" : "") +
                               (viewing.aids.large_text ? " large-text" : "");
    visit_placements(
        exhibit, viewing,
        [&](const Item& item, const View& view) {
            // The theme changes no text's size.
            if (!viewing.aids.high_contrast && !painter.rasteriser().set_text(item, view).fits)
                faults.insert(item.look.text.key + " does not fit in " + item.id);
        },
        [&](const std::string& name, const View& view) {
            scenes.insert(name.substr(0, name.find(':')));
            for (const std::string& fault : geometry_faults(view, viewing.size))
                faults.insert((name + ": ").append(fault));
            const Contrast lowest = lowest_contrast(view, painter);
            if (lowest.ratio < least_contrast || lowest.texts == 0)
                faults.insert(name + ": " + lowest.where + " has a contrast of " +
                              std::to_string(lowest.ratio));
        });
    for (const std::string& fault : faults)
        FAIL_CHECK(manner << ": " << fault);
    for (const char* scene : {"access", "home", "idle", "explore", "language", "rules", "card", "lesson",
                              "lessons", "setup", "match", "house", "leave", "result"})
        CHECK(scenes.contains(scene));
}

// CMake runs this once for each size, which it gives in SENET_AUDIT.
TEST_CASE("audit" * doctest::skip()) {
    const char* wanted = std::getenv("SENET_AUDIT");
    PixelSize size;
    char cross = 0;
    std::istringstream(wanted != nullptr ? wanted : "1920x1080") >> size.width >> cross >> size.height;
    const Storage storage({});
    const Exhibit& exhibit = *storage.content();
    Painter painter(exhibit, size);
    for (const bool high_contrast : {false, true})
        for (const bool large_text : {false, true})
            for (const Language& language : exhibit.languages)
                audit(exhibit,
                      {size,
                       language.tag,
                       {.high_contrast = high_contrast, .large_text = large_text, .speech = true}},
                      painter);
}

TEST_CASE("the layout also holds with a museum's name, logo and link, more cards and nine languages") {
    const OwnContent content;
    content
        .edit("exhibit.xml", R"(name="" logo="")",
              R"(name="Museo Arqueológico de la Ciudad" logo="pieces/home")")
        .edit("exhibit.xml", "link=\"\"", "link=\"https://example.org/kit\"")
        .edit("exhibit.xml", "face-to-face=\"no\"", "face-to-face=\"yes\"");
    content.write("cards/own.xml",
                  R"(<card id="own" picture="cards/age" title="card.age.title" text="card.age.text"
                                            caption="card.name.title" credit="card.pieces.title"/>)");
    for (const std::string tag : {"ca", "de", "gl", "it", "pt"}) {
        const std::string file = "languages/" + tag + ".xml";
        content.write(file, contents_of(content.path() / "languages/es.xml"));
        content.edit(file, "tag=\"es\"", "tag=\"" + tag + "\"");
    }
    const Storage storage({.content = content.path()});
    REQUIRE(storage.content()->languages.size() == 9);
    constexpr PixelSize size{1280, 720};
    Painter painter(*storage.content(), size);
    for (const char* language : {"en", "es", "fr", "ar"})
        for (const bool large_text : {false, true})
            audit(*storage.content(), {size, language, {.large_text = large_text}}, painter);
}

TEST_CASE("a text whose words are all joined by no-break spaces still wraps") {
    const Storage storage({});
    const Typesetter typesetter(*storage.content());
    CHECK(typesetter.set({.shown = "pasted\u00A0from\u00A0a\u00A0web\u00A0page"}, {}, 200, 200).fits);
}

TEST_CASE("the audit finds each kind of fault that it looks for") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("play");
    View view = visitor.view();
    Painter painter(visitor.app().exhibit(), full_hd);
    REQUIRE(geometry_faults(view, full_hd).empty());
    REQUIRE(lowest_contrast(view, painter).ratio >= least_contrast);

    Item& start = view.items.at(view.find("start") - view.items.data());
    SUBCASE("geometry") {
        for (const auto& [rect, fault] : {std::pair{Rect{700, 930, 60, 100}, "too small"},
                                          std::pair{Rect{700, 100, 400, 100}, "above a seated"},
                                          std::pair{Rect{700, 1000, 400, 100}, "leaves the screen"},
                                          std::pair{Rect{100, 930, 400, 100}, "overlaps"}}) {
            start.rect = rect;
            CHECK(any_mentions(geometry_faults(view, full_hd), fault));
        }
    }
    SUBCASE("fit") {
        start.look.text.shown = std::string(60, 'W');
        CHECK(any_mentions(fit_faults(view, painter.rasteriser()), "start"));
    }
    SUBCASE("contrast") {
        start.look.type.ink = "carnelian";
        CHECK(lowest_contrast(view, painter).ratio < 5);
    }
}

TEST_CASE("larger text is 130% of the usual size, unless its box makes it shrink, and is never under 39") {
    const Storage storage({});
    const Exhibit& exhibit = *storage.content();
    const Rasteriser rasteriser(exhibit);
    for (const Language& language : exhibit.languages) {
        std::map<std::string, std::array<float, 2>> sizes;
        for (const bool large : {false, true})
            visit_placements(
                exhibit, {full_hd, language.tag, {.large_text = large}},
                [&](const Item& item, const View& view) {
                    if (!item.look.type.grows)
                        return;
                    float& size = sizes[item.id + " " + item.look.text.key + item.look.text.shown].at(large);
                    size = std::min(size == 0 ? 1000 : size, rasteriser.set_text(item, view).size);
                });
        int texts = 0;
        int full = 0;
        for (const auto& entry : sizes) {
            const std::string& text = entry.first;
            const std::array<float, 2> size = entry.second;
            if (size[0] == 0 || size[1] == 0)
                continue;
            CHECK_MESSAGE(size[1] >= smallest_type * large_text_scale, text);
            CHECK_MESSAGE(size[1] > size[0], text, " ", size[0], " ", size[1]);
            ++texts;
            full += size[1] >= 1.29F * size[0] ? 1 : 0;
        }
        MESSAGE(language.tag << ": " << full << " of " << texts << " texts reach 130%");
        CHECK(full > texts * 0.9);
    }
}

} // namespace
} // namespace senet::test
