// The guess at what a visitor sees next, against what they then do see.
#include "kiosk/session/look_ahead.hpp"
#include "tests/visitor/visitor.hpp"

#include <algorithm>
#include <set>

namespace senet::test {
namespace {

TEST_CASE("the look-ahead has the sprites of the next screen, in the visit's language and aids") {
    Visitor visitor({}, full_hd);
    const auto foresees = [&](const std::string& id) {
        const VisitContext here = context_of(visitor.app(), visitor.view());
        std::set<std::uint64_t> keys;
        for (const View& view : likely_views(visitor.script.simulation.storage.exhibit(), full_hd, here))
            for (const Item& item : view.items)
                keys.insert(sprite_key(item, view));
        visitor.run("tap " + id + "; settle");
        const View next = visitor.view();
        const auto unforeseen = std::count_if(next.items.begin(), next.items.end(), [&](const Item& item) {
            return !keys.contains(sprite_key(item, next));
        });
        // A few depend on the throws or on a search, such as the bar that shows who is ahead.
        CHECK_MESSAGE(unforeseen * 20 <= std::ssize(next.items), "after ", id);
    };
    foresees("title");
    SUBCASE("as it starts") {}
    SUBCASE("in Arabic, with larger text and high contrast") {
        visitor.tap("language:ar access access:large-text access:high-contrast back");
    }
    const auto foresees_contrast = [&] {
        visitor.tap("access");
        foresees("access:high-contrast");
        visitor.tap("access:high-contrast back");
    };
    foresees_contrast();
    for (const char* id : {"learn", "explore"}) {
        foresees(id);
        foresees_contrast();
        visitor.tap("home");
    }
    foresees("play");
    foresees("start");
}

} // namespace
} // namespace senet::test
