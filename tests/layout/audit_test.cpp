// The layout audit: every screen and overlay, in every language, theme and text size, in millimetres.
#include "kiosk/exhibit/walk/walker.hpp"
#include "kiosk/museum/check/layout.hpp"
#include "kiosk/museum/check/placements.hpp"
#include "kiosk/paint/text.hpp"
#include "tests/visitor/visitor.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

namespace senet::test {
namespace {

bool any_mentions(const Faults& faults, std::string_view words) {
    return std::any_of(faults.begin(), faults.end(),
                       [words](const std::string& fault) { return mentions(fault, words); });
}

/// The diagonal at which a pixel is a browser's CSS pixel.
double css_inches(PixelSize size) {
    return std::hypot(size.width, size.height) / 96;
}

/// Contrast is measured too if there is a painter.
void audit(const Exhibit& exhibit, const Viewing& viewing, Painter* painter = nullptr,
           Depth depth = Depth::all) {
    std::set<ScreenId> places;
    std::set<std::string> faults;
    const auto inspect = [&](const Scene& scene) {
        places.insert(scene.place);
        for (const std::string& fault : geometry_faults(scene.view, viewing.viewport(), exhibit.display))
            faults.insert((scene.name + ": ").append(fault));
        for (const Misfit& misfit : misfits_in(exhibit, scene))
            faults.insert(scene.name + ": " + misfit.text.key + " does not fit");
        if (painter == nullptr)
            return;
        if (const Contrast lowest = lowest_contrast(scene.view, *painter);
            lowest.ratio < least_contrast || lowest.texts == 0)
            faults.insert(scene.name + ": " + lowest.where + " has a contrast of " + to_tenths(lowest.ratio));
    };
    visit_scenes(text_measurer(), exhibit, viewing, inspect, painter != nullptr ? Depth::kinds : depth);
    // The walk meets neither a card laid over a screen nor the list of a curator's mistakes.
    const Arrival arrival = app_at_scene(text_measurer(), exhibit, viewing, "home");
    REQUIRE(arrival.obstacle == "");
    App* app = arrival.app.get();
    const auto inspect_overlay = [&] {
        app->advance(1);
        inspect({std::string(name_of(app->place())), app->place(), viewing.language, "", app->view()});
    };
    app->perform(action::OpenCards{{exhibit.cards.front().id, exhibit.cards.back().id}});
    inspect_overlay();
    const bool has_staff = exhibit.display.diagonal_inches >= least_staff_inches;
    if (has_staff) {
        app->show_problems(
            std::vector(30, StaffLine{": error: there is no picture \"cards/aeg\"", "", "cards/age.xml:3"}));
        inspect_overlay();
    }

    const std::string manner = viewing.language + (viewing.aids.high_contrast ? " high-contrast" : "") +
                               (viewing.aids.large_text ? " large-text" : "");
    for (const std::string& fault : faults)
        FAIL_CHECK(manner << ": " << fault);

    // A visitor's aids do not reach the attract loop or the staff's screens.
    const bool usual = !viewing.aids.high_contrast && !viewing.aids.large_text;
    std::set<ScreenId> absent;
    if (!usual)
        absent.insert(ScreenId::attract);
    if (!usual || !has_staff)
        absent.insert({ScreenId::pin, ScreenId::staff});
    if (!has_staff)
        absent.insert(ScreenId::problems);
    if (!Sizes(viewing.viewport(), exhibit.display, false).phone)
        absent.insert(ScreenId::menu);
    for (int index = 0; index <= static_cast<int>(ScreenId::menu); ++index)
        if (const auto place = static_cast<ScreenId>(index); !absent.contains(place))
            CHECK_MESSAGE(places.contains(place), "the walk never reached ", name_of(place));
}

// CMake runs this once for each screen, which it gives in SENET_AUDIT as WIDTHxHEIGHT-INCHES[-table].
TEST_CASE("audit" * doctest::skip()) {
    const char* given = std::getenv("SENET_AUDIT");
    const std::string screen = given != nullptr ? given : "1920x1080-32";
    const Storage storage({});
    Exhibit exhibit = *storage.content();
    PixelSize size;
    char between = 0;
    std::istringstream(screen) >> size.width >> between >> size.height >> between >>
        exhibit.display.diagonal_inches;
    exhibit.display.face_to_face = screen.ends_with("-table");

    Painter painter(exhibit, size);
    for (const bool high_contrast : {false, true})
        for (const bool large_text : {false, true}) {
            for (const Language& language : exhibit.languages)
                audit(exhibit,
                      {size,
                       language.tag,
                       {.high_contrast = high_contrast, .large_text = large_text, .speech = large_text}});
            // Colours do not change with the language, and painting is slow.
            audit(
                exhibit,
                {size, large_text ? "ar" : "en", {.high_contrast = high_contrast, .large_text = large_text}},
                &painter);
        }
}

TEST_CASE("every step and puzzle fits the least phone, with the longest words and the tallest") {
    const Storage storage({});
    Exhibit exhibit = *storage.content();
    for (const auto& [size, language] : {std::pair{PixelSize{360, 600}, "de"}, {{600, 360}, "ar"}}) {
        exhibit.display.diagonal_inches = css_inches(size);
        audit(exhibit, {size, language, {.large_text = true}}, nullptr, Depth::everything);
    }
}

TEST_CASE("the layout holds on larger phones and on tablets, with the languages in turn") {
    const Storage storage({});
    Exhibit exhibit = *storage.content();
    // Usual phones, the largest and the squarest, then the least tablets and usual ones.
    const std::vector<PixelSize> sizes{{390, 664}, {844, 390}, {469, 799},  {600, 600},
                                       {800, 470}, {470, 800}, {1024, 768}, {600, 960}};
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        const PixelSize size = sizes[index];
        CAPTURE(size.width);
        exhibit.display.diagonal_inches = css_inches(size);
        audit(exhibit, {size, "de", {.large_text = true}});
        audit(exhibit, {size, exhibit.languages.at(index % exhibit.languages.size()).tag});
    }
}

TEST_CASE("the layout holds on a visitor's own tablet, held upright") {
    const Storage storage({});
    Exhibit exhibit = *storage.content();
    for (const PixelSize size : {PixelSize{470, 800}, {768, 950}, {820, 1180}}) {
        CAPTURE(size.width);
        exhibit.display.diagonal_inches = css_inches(size);
        audit(exhibit, {size, "de", {.large_text = true}, 1});
        audit(exhibit, {size, "ar", {}, 1});
    }
}

TEST_CASE("the layout also holds with a museum's name, logo and link, more cards and twelve languages") {
    const OwnContent content;
    content
        .edit("exhibit.xml", R"(name="" logo="")",
              R"(name="Museo Arqueológico de la Ciudad" logo="pieces/house-15")")
        .edit("exhibit.xml", "link=\"\"", "link=\"https://example.org/kit\"");
    content.write("cards/own.xml",
                  R"(<card id="own" picture="cards/age" title="card.age.title" text="card.age.text"
                                            caption="card.name.title" credit="card.pieces.title"/>)");
    for (const std::string tag : {"ca", "gl", "ro", "sv"}) {
        const std::string file = "languages/" + tag + ".xml";
        content.write(file, contents_of(content.path() / "languages/es.xml"));
        content.edit(file, "tag=\"es\"", "tag=\"" + tag + "\"");
    }
    const Storage storage({.content = content.path()});
    Exhibit exhibit = *storage.content();
    REQUIRE(exhibit.languages.size() == 12);
    for (const auto& [size, inches] :
         {std::pair{full_hd, 32.0}, std::pair{full_hd, 15.6}, std::pair{PixelSize{1080, 1920}, 24.0},
          std::pair{PixelSize{360, 600}, 7.29}})
        for (const char* language : {"de", "ar"})
            for (const bool large_text : {false, true}) {
                exhibit.display.diagonal_inches = inches;
                CAPTURE(exhibit.display.diagonal_inches);
                audit(exhibit, {size, language, {.large_text = large_text}});
            }

    Visitor visitor({.content = content.path()});
    const View attract = visitor.view();
    CHECK(std::count_if(attract.items.begin(), attract.items.end(),
                        [](const Item& item) { return item.id.starts_with("invitation:"); }) == 4);
}

TEST_CASE("the audit finds each kind of fault that it looks for") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("play");
    View view = visitor.view();
    const Exhibit& exhibit = visitor.app().exhibit();
    Painter painter(exhibit, full_hd);
    REQUIRE(geometry_faults(view, full_hd, exhibit.display).empty());
    REQUIRE(lowest_contrast(view, painter).ratio >= least_contrast);

    Item& start = view.items.at(view.find("start") - view.items.data());
    Item& word = *std::find_if(view.items.begin(), view.items.end(),
                               [](const Item& item) { return item.look.text.key == "setup.start"; });
    SUBCASE("geometry") {
        for (const auto& [rect, fault] : {std::pair{Rect{700, 860, 90, 100}, "too small to touch"},
                                          std::pair{Rect{700, 100, 400, 100}, "above a seated"},
                                          std::pair{Rect{700, 1000, 400, 100}, "leaves the screen"},
                                          std::pair{Rect{100, 930, 400, 100}, "overlaps"}}) {
            start.rect = rect;
            CHECK(any_mentions(geometry_faults(view, full_hd, exhibit.display), fault));
        }
    }
    SUBCASE("a view for 32 inches, on a small screen") {
        const Faults faults = geometry_faults(view, full_hd, {.diagonal_inches = 15.6});
        CHECK(any_mentions(faults, "too small to touch"));
        CHECK(any_mentions(faults, "too small to read"));
    }
    SUBCASE("contrast") {
        word.look.block.ink = Ink::carnelian;
        CHECK(lowest_contrast(view, painter).ratio < 5);
    }
}

TEST_CASE("the walk stops at a button that is missing, and at a screen that is not the one meant") {
    const Storage storage({});
    const SceneVisitor ignore = [](const Scene&) {};
    Walker walk(text_measurer(), storage.exhibit(), full_hd, ignore, Depth::all);
    walk.tap({"title"});
    CHECK_THROWS_WITH(walk.tap({"begin"}), "there is no \"begin\" on home");
    CHECK_THROWS_WITH(walk.show(ScreenId::setup, "setup"), "the way to setup has led to home");
}

TEST_CASE("larger text is the full 130% of every text, in every language") {
    const Storage storage({});
    Exhibit exhibit = *storage.content();
    for (const double inches : {15.6, 32.0})
        for (const Language& language : exhibit.languages) {
            exhibit.display.diagonal_inches = inches;
            std::map<std::string, std::array<float, 2>> capitals;
            for (const bool large : {false, true})
                visit_scenes(
                    text_measurer(), exhibit, {full_hd, language.tag, {.large_text = large}},
                    [&](const Scene& scene) {
                        for (const Item& item : scene.view.items)
                            if (!item.contents.text.shown.empty())
                                capitals[scene.name + " " + item.id].at(large) = item.contents.block.capital;
                    },
                    Depth::kinds);
            int compared = 0;
            for (const auto& entry : capitals)
                if (const std::array<float, 2> capital = entry.second; capital[0] > 0 && capital[1] > 0) {
                    ++compared;
                    CHECK_MESSAGE(capital[1] >= 1.299F * capital[0], entry.first);
                }
            CHECK(compared > 300);
        }
}

TEST_CASE("with the default display nothing is on a later page, either way round") {
    const Storage storage({});
    for (const PixelSize size : {full_hd, PixelSize{1280, 720}, PixelSize{1080, 1920}, PixelSize{1600, 1200}})
        for (const Language& language : storage.content()->languages)
            visit_scenes(
                text_measurer(), *storage.content(), {size, language.tag},
                [&](const Scene& scene) {
                    const bool series = scene.place == ScreenId::rules || scene.place == ScreenId::puzzles ||
                                        scene.name.starts_with("card:");
                    CHECK_MESSAGE((series || scene.view.find("page") == nullptr), scene.name, " in ",
                                  language.tag, " at ", size.width);
                },
                Depth::kinds);
}

} // namespace
} // namespace senet::test
