// The painter as the window uses it, with its sprites made on another thread.
#include "tests/visitor/visitor.hpp"

#include <algorithm>
#include <atomic>

namespace senet::test {
namespace {

constexpr PixelSize half_size{960, 540};

std::vector<std::uint32_t> pixels_of(const Painter& painter,
                                     PixelRect area = {0, 0, half_size.width, half_size.height}) {
    std::vector<std::uint32_t> copy;
    for (int y = area.y; y < area.y + area.height; ++y)
        for (int x = area.x; x < area.x + area.width; ++x)
            copy.push_back(painter.pixels().data[y * painter.pixels().stride + x] & 0xFFFFFF);
    return copy;
}

struct Painters {
    Painters() { visitor.wake(); }

    /// Paints as the main loop does: once, and again after each wake-up.
    void finish(const View& view) {
        background.paint(view);
        REQUIRE(eventually([&] {
            if (woken.exchange(false))
                background.paint(view);
            return background.up_to_date();
        }));
    }

    std::vector<std::uint32_t> finished(const View& view) {
        reference.paint_whole(view);
        return pixels_of(reference);
    }

    View after(const std::string& lines) {
        visitor.run(lines + "; settle");
        return visitor.view();
    }

    Visitor visitor{{}, half_size};
    std::atomic<bool> woken = false;
    Painter background{visitor.app().exhibit(), half_size, [this] { woken = true; }};
    Painter reference{visitor.app().exhibit(), half_size};
};

Item block(const View& view, PixelRect pixels) {
    Item item{.rect = {pixels.x / view.scale, pixels.y / view.scale, pixels.width / view.scale,
                       pixels.height / view.scale}};
    item.shaped(Shape::fill, Ink::gold);
    return item;
}

Item& sentence_of(View& view) {
    const Phrase sentence = view.find("narration")->contents.text;
    return *std::find_if(view.items.begin(), view.items.end(),
                         [&](const Item& item) { return item.look.text == sentence; });
}

TEST_CASE("a new scene shows whole or not at all, and then as a script would paint it") {
    Painters painters;
    for (const char* lines : {"view", "tap play", "tap start", "tap access", "tap access:high-contrast"}) {
        INFO(std::string(lines));
        const View view = painters.after(lines);
        const std::vector<std::uint32_t> before = pixels_of(painters.background);
        CHECK(painters.background.paint(view).empty());
        CHECK(painters.background.holding());
        CHECK((pixels_of(painters.background) == before));
        painters.finish(view);
        CHECK((pixels_of(painters.background) == painters.finished(view)));
    }
}

TEST_CASE("while a new sentence is being made, the old one stays and everything else moves on") {
    Painters painters;
    View view = painters.after("tap play; tap start");
    view.items.push_back(block(view, {0, 0, 10, 10}));
    painters.finish(view);

    view.items.back() = block(view, {20, 0, 10, 10});
    const std::vector<std::uint32_t> with_old_sentence = painters.finished(view);
    sentence_of(view).look.block.lines = {"Something new."};
    painters.background.paint(view);
    CHECK_FALSE(painters.background.holding());
    CHECK_FALSE(painters.background.up_to_date());
    CHECK((pixels_of(painters.background) == with_old_sentence));

    painters.finish(view);
    CHECK((pixels_of(painters.background) == painters.finished(view)));
    CHECK((pixels_of(painters.background) != with_old_sentence));
}

TEST_CASE("a look that changes in every frame is shown a frame late, never left out") {
    Painters painters;
    View view = painters.after("tap play; tap start");
    painters.finish(view);
    for (int count = 1; count <= 3; ++count) {
        const std::vector<std::uint32_t> previous = painters.finished(view);
        sentence_of(view).look.block.lines = {std::to_string(count)};
        painters.woken = false;
        painters.background.paint(view);
        CHECK((pixels_of(painters.background) == previous));
        REQUIRE(eventually([&] { return painters.woken.load(); }));
    }
}

TEST_CASE("a view that was offered is shown while the next scene waits") {
    Painters painters;
    View pressed = painters.after("view");
    painters.finish(pressed);
    pressed.items.push_back(block(pressed, {0, 0, 10, 10}));
    painters.background.offer(pressed);
    painters.background.paint(painters.after("tap play"));
    CHECK(painters.background.holding());
    CHECK((pixels_of(painters.background) == painters.finished(pressed)));
}

TEST_CASE("an item turned by half a turn is its own picture upside down, pixel for pixel") {
    Painters painters;
    View view = painters.after("tap play");
    Item button = *std::find_if(view.items.begin(), view.items.end(),
                                [](const Item& item) { return item.look.shape == Shape::gold; });
    button.rect = block(view, {100, 80, 301, 75}).rect;
    Item ground = block(view, {0, 0, half_size.width, half_size.height});
    view.items = {ground, button};
    constexpr PixelRect around_it{60, 40, 381, 155};
    painters.reference.paint_whole(view);
    const std::vector<std::uint32_t> upright = pixels_of(painters.reference, around_it);

    view.items.back().pose.angle = half_turn;
    painters.finish(view);
    const std::vector<std::uint32_t> turned = pixels_of(painters.background, around_it);
    CHECK((turned != upright));
    CHECK(std::equal(turned.begin(), turned.end(), upright.rbegin()));
}

TEST_CASE("the cache drops what is large and quick to remake, but nothing that is in use") {
    const auto sprite = [](std::uint64_t key, int side, double seconds) {
        return std::make_shared<const Sprite>(
            Sprite{.area = {0, 0, side, side}, .key = key, .seconds = seconds});
    };
    SpriteCache cache;
    const SharedSprite on_screen = sprite(1, 1000, 0.001);
    for (const SharedSprite& added : {on_screen, sprite(2, 500, 0.001), sprite(3, 500, 0.05)})
        cache.add(added);
    cache.trim(5'500'000);
    CHECK(cache.find(2) == nullptr);
    CHECK(cache.find(3) != nullptr);
    cache.trim(0);
    CHECK(cache.find(3) == nullptr);
    CHECK(cache.find(1) == on_screen);
}

} // namespace
} // namespace senet::test
