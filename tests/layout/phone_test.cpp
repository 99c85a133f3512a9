// A phone: the menu's sheet, turning it round, and its insets.
#include "kiosk/museum/check/layout.hpp"
#include "tests/visitor/visitor.hpp"

#include <algorithm>
#include <set>

namespace senet::test {
namespace {

constexpr PixelSize upright_phone{360, 600};

/// A visitor at the start of a match, with a phone.
Visitor& in_a_match(Visitor& visitor) {
    visitor.app().resize({upright_phone, 1});
    visitor.run("touch 200 60; settle");
    visitor.tap("play start");
    return visitor;
}

std::set<std::string> target_ids(const View& view) {
    std::set<std::string> ids;
    for (const Item* item : view.focus_order())
        ids.insert(item->id);
    return ids;
}

TEST_CASE("a phone's match has every target of the kiosk's, in view or in the menu") {
    Visitor kiosk;
    kiosk.start();
    Visitor phone({}, upright_phone);
    in_a_match(phone);
    // Undo is out of use until a move has been made.
    for (Visitor* visitor : {&kiosk, &phone}) {
        visitor->throw_in("..C...CC../..S.SC..../CSSS...... C -", 1);
        visitor->tap("square:3 square:4");
    }
    std::set<std::string> ids = target_ids(phone.view());
    CHECK(ids.contains("hint"));
    CHECK(ids.contains("undo"));
    CHECK_FALSE(ids.contains("rules"));
    phone.tap("menu");
    CHECK(phone.place() == "menu");
    ids.merge(target_ids(phone.view()));
    for (const std::string& id : target_ids(kiosk.view()))
        CHECK_MESSAGE(ids.contains(id), id);
}

TEST_CASE("on a phone the name under the rival's face is the rival's") {
    Visitor phone({}, upright_phone);
    in_a_match(phone).run("wait 7");
    CHECK(phone.item("opponent").rect.y < phone.item("banner:spools").rect.y);
    CHECK(phone.item("banner:spools").rect.y < phone.item("banner:cones").rect.y);
}

TEST_CASE("the menu's buttons act on what lies under it, and it closes") {
    Visitor visitor({}, upright_phone);
    const bool scales = in_a_match(visitor).app().visit().scales_shown;
    visitor.tap("menu balance");
    CHECK(visitor.place() == "match");
    CHECK(visitor.app().visit().scales_shown != scales);

    visitor.tap("menu rules next");
    const std::string second = visitor.text("page");
    visitor.tap("menu close");
    CHECK(visitor.place() == "rules");
    CHECK(visitor.text("page") == second);
    visitor.tap("menu previous");
    CHECK(visitor.text("page").starts_with("1 "));

    visitor.tap("back menu");
    visitor.run("key Escape; settle");
    CHECK(visitor.place() == "match");
    visitor.tap("menu home");
    CHECK(visitor.place() == "leave");
}

TEST_CASE("the keys reach the menu's buttons") {
    Visitor visitor({}, upright_phone);
    in_a_match(visitor);
    for (const char* id : {"menu", "access"}) {
        for (int presses = 0; presses < 50 && visitor.app().focus() != id; ++presses)
            visitor.run("key Right");
        visitor.run("key Enter; settle");
        CHECK(visitor.place() == id);
    }
}

TEST_CASE("turning a phone keeps the game, and the piece that was chosen") {
    Visitor visitor({}, upright_phone);
    in_a_match(visitor).throw_in("..C...CC../..S.SC..../CSSS...... C -", 3);
    visitor.tap("square:16");
    const std::string before = visitor.position();
    visitor.app().resize({{600, 360}, 1});
    CHECK(visitor.position() == before);
    CHECK(visitor.item("square:10").rect.y == visitor.item("square:1").rect.y);
    CHECK(visitor.view().suggested == "square:19");
    visitor.tap("square:19");
    CHECK(visitor.position() != before);
}

TEST_CASE("nothing to touch or read lies under a notch, and the sky reaches the glass's edge") {
    const Viewport notched({844 * 3, 390 * 3}, 3, {.right = 132, .bottom = 63, .left = 132});
    Visitor visitor({}, upright_phone);
    in_a_match(visitor).app().resize(notched);
    const View view = visitor.view();
    for (const std::string& fault : geometry_faults(view, notched, {}))
        FAIL_CHECK(fault);
    for (const Item* target : view.focus_order()) {
        CHECK(target->rect.x * view.scale >= 132);
        CHECK(target->rect.right() * view.scale <= 844 * 3 - 132);
        CHECK(target->rect.bottom() * view.scale <= 390 * 3 - 63);
    }
    const Rect sky = view.items.front().rect;
    CHECK(sky.x == doctest::Approx(0));
    CHECK(sky.right() * view.scale == doctest::Approx(844 * 3));
    CHECK(sky.bottom() * view.scale == doctest::Approx(390 * 3));
    visitor.tap("menu");
    CHECK(visitor.place() == "menu");
}

} // namespace
} // namespace senet::test
