// The limits that a screen gets: a kiosk's, a tablet's or a phone's.
#include "kiosk/exhibit/ui/sizes.hpp"
#include "tests/visitor/visitor.hpp"

namespace senet::test {
namespace {

TEST_CASE("the hand-held limits are in CSS pixels, whatever the screen's density") {
    for (const int density : {1, 3}) {
        const Sizes sizes({{360 * density, 600 * density}, static_cast<float>(density)}, {}, false);
        const float css_pixels = sizes.scale / density;
        CHECK(sizes.square * css_pixels == doctest::Approx(40.5).epsilon(0.012));
        CHECK(sizes.target * css_pixels == doctest::Approx(44.5).epsilon(0.012));
        CHECK(sizes.type(TypeSize::body, 0.68F) * css_pixels == doctest::Approx(16.2).epsilon(0.012));
        CHECK(sizes.reach * css_pixels < 1);
    }
}

TEST_CASE("a browser's window and a small display are hand-held, and only the smallest are phones") {
    const auto target_mm = [](const Sizes& sizes) { return sizes.limits.target.millimetres; };
    for (const PixelSize size : {PixelSize{360, 600}, {844, 390}, {430, 932}, {600, 600}, {1400, 400}})
        CHECK(Sizes({size, 1}, {}, false).phone);
    for (const PixelSize size : {PixelSize{1024, 768}, {600, 960}, {1366, 650}, {3840, 2160}}) {
        const Sizes sizes({size, 1}, {}, false);
        CHECK_FALSE(sizes.phone);
        CHECK(sizes.target * sizes.scale >= 44);
        CHECK(sizes.type(TypeSize::small, 0.68F) * sizes.scale >= 16);
    }
    constexpr PixelSize tablet{1280, 800};
    CHECK(target_mm(Sizes(tablet, {.diagonal_inches = 10}, false)) ==
          target_mm(Sizes({tablet, 1}, {}, false)));
    CHECK(target_mm(Sizes(tablet, {.diagonal_inches = 15.6}, false)) == 20);
}

TEST_CASE("a screen under 360 by 600 has the same layout, reduced") {
    const Sizes least({{360, 600}, 1}, {}, false);
    const Sizes smaller({{324, 540}, 1}, {}, false);
    CHECK(smaller.target == least.target);
    CHECK(smaller.screen.w == doctest::Approx(least.screen.w));
}

} // namespace
} // namespace senet::test
