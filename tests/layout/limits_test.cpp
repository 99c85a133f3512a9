// The limits as a value: the same screens, laid out for a kiosk and for a phone.
#include "kiosk/museum/check/layout.hpp"
#include "tests/visitor/visitor.hpp"

namespace senet::test {
namespace {

/// At `density` pixels to a CSS pixel.
Display phone_display(PixelSize size, int density) {
    return {.diagonal_inches = std::hypot(size.width, size.height) / density / 96};
}

TEST_CASE("the hand-held limits are in CSS pixels, whatever the screen's density") {
    for (const int density : {1, 3}) {
        const PixelSize size{360 * density, 600 * density};
        const Sizes sizes(size, phone_display(size, density), false, hand_held_limits);
        const float css_pixels = sizes.scale / density;
        CHECK(sizes.square * css_pixels == doctest::Approx(40.5).epsilon(0.012));
        CHECK(sizes.target * css_pixels == doctest::Approx(44.5).epsilon(0.012));
        CHECK(sizes.type(TypeSize::body, 0.68F) * css_pixels == doctest::Approx(16.2).epsilon(0.012));
        CHECK(sizes.reach * css_pixels < 1);
    }
}

TEST_CASE("a phone's menu and match keep the hand-held limits, and are far under a kiosk's") {
    const PixelSize size{390, 844};
    const Storage storage({});
    Exhibit exhibit = *storage.content();
    exhibit.display = phone_display(size, 1);
    App app(std::make_shared<const Exhibit>(exhibit), size, 1, text_measurer(), hand_held_limits);
    const auto check_view = [&](ScreenId place) {
        REQUIRE(app.place() == place);
        const View view = app.view();
        for (const std::string& fault : geometry_faults(view, size, exhibit.display, hand_held_limits))
            FAIL_CHECK(fault);
        CHECK(geometry_faults(view, size, exhibit.display, kiosk_limits).size() > view.focus_order().size());
    };
    app.input(Contact{Contact::Phase::down, 1, 200, 10});
    app.input(Contact{Contact::Phase::up, 1, 200, 10});
    check_view(ScreenId::home);
    app.perform(action::OpenSetup{});
    app.perform(action::StartMatch{});
    check_view(ScreenId::match);
}

} // namespace
} // namespace senet::test
