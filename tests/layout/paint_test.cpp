// The painter, judged by its pixels.
#include "tests/visitor/visitor.hpp"

#include <fstream>

namespace senet::test {
namespace {

constexpr PixelSize small{960, 540};

std::vector<std::uint32_t> copy_of(const Painter& painter) {
    const Pixels pixels = painter.pixels();
    std::vector<std::uint32_t> copy(pixels.data, pixels.data + pixels.stride * pixels.size.height);
    for (std::uint32_t& pixel : copy)
        pixel &= 0xFFFFFF;
    return copy;
}

TEST_CASE("repainting only what changed gives the pixels of a full repaint, and reports all that changed") {
    Visitor visitor({}, small);
    Painter partial(visitor.app().exhibit(), small);
    Painter whole(visitor.app().exhibit(), small);
    std::vector<std::uint32_t> window(copy_of(partial).size());
    long frames = 0;
    long repainted = 0;
    const auto watch = [&](const std::string& lines) {
        visitor.run(lines);
        do {
            visitor.run("wait 0.07");
            const View view = visitor.view();
            const std::vector<PixelRect> damage = partial.paint(view);
            const std::vector<std::uint32_t> painted = copy_of(partial);
            for (const PixelRect& area : damage) {
                for (int y = area.y; y < area.y + area.height; ++y)
                    std::copy_n(&painted[y * small.width + area.x], area.width,
                                &window[y * small.width + area.x]);
                repainted += area.width * area.height;
            }
            ++frames;
            REQUIRE((window == painted));
            if (view.arrival >= 1) {
                whole.paint_whole(view);
                REQUIRE((painted == copy_of(whole)));
            }
        } while (visitor.app().busy());
    };
    for (const char* lines : {"wait 1", "tap title", "tap play", "tap start", "tap rules", "tap back",
                              "key Right", "position ........../........../C.S.S..... C -; throws 2 2 4 3 1"})
        watch(lines);
    while (visitor.place() != "result")
        watch("tap " + visitor.view().next_target());
    CHECK(frames > 100);
    CHECK(repainted < frames * small.width * small.height / 3);

    visitor.run("wait 3");
    partial.paint(visitor.view());
    visitor.run("wait 1");
    CHECK(partial.paint(visitor.view()).empty());
}

TEST_CASE("a script's shot shows a change of screen as the window would: part old, part new") {
    const ScratchFolder folder;
    Visitor visitor({}, small);
    visitor.wake();
    const auto rows_after = [&](const std::string& lines) {
        const std::string file = folder.path() / "shot.png";
        visitor.run(lines + "; shot " + file);
        const Surface shot(cairo_image_surface_create_from_png(file.c_str()));
        const auto* row =
            reinterpret_cast<const char*>(cairo_image_surface_get_data(shot.get())) + 300 * 4 * small.width;
        return std::pair{std::string(row, small.width), std::string(row + 3 * small.width, small.width)};
    };
    const auto before = rows_after("view");
    const auto during = rows_after("tap play; wait 0.12");
    const auto after = rows_after("settle");
    CHECK((during == std::pair{after.first, before.second}));
    CHECK((during != before && during != after));
}

TEST_CASE("the result's QR code scans as the curator's link, in Arabic too") {
    const OwnContent content;
    content.edit("exhibit.xml", "link=\"\"", "link=\"https://example.org/kit?a=1&amp;b=2\"");
    Visitor visitor({.content = content.path(), .language = "ar"}, {1280, 720});
    visitor.start();
    visitor.throw_in("S........./........../.........C C -", 1);
    const std::string file = content.path() / "shot.png";
    visitor.run("tap off; settle; shot " + file);
    Process scanner({"zbarimg", "--quiet", "--raw", "--nodbus", file});
    CHECK(scanner.wait() == 0);
    CHECK(scanner.output() == "https://example.org/kit?a=1&b=2\n");
}

TEST_CASE("no bright pixel keeps its colour through a round of the attract loop") {
    for (const PixelSize size : {small, PixelSize{540, 960}, PixelSize{800, 600}}) {
        Visitor visitor({}, size);
        Painter painter(visitor.app().exhibit(), size);
        painter.paint_whole(visitor.view());
        std::vector<std::uint32_t> kept = copy_of(painter);
        for (int look = 0; look < 9; ++look) {
            visitor.run("wait 10");
            painter.paint_whole(visitor.view());
            const std::vector<std::uint32_t> pixels = copy_of(painter);
            for (std::size_t at = 0; at < kept.size(); ++at)
                kept[at] = kept[at] == pixels[at] ? kept[at] : 0;
        }
        CHECK(std::count_if(kept.begin(), kept.end(),
                            [](std::uint32_t pixel) { return (pixel & 0x808080) != 0; }) == 0);
    }
}

TEST_CASE("the sky fills a screen of any shape, and the squares stay near square") {
    for (const PixelSize size :
         {PixelSize{800, 600}, PixelSize{960, 600}, PixelSize{1260, 540}, PixelSize{540, 960}}) {
        Visitor visitor({}, size);
        visitor.tap("title play start");
        const Rect square = visitor.item("square:1").rect;
        CHECK(square.w / square.h > 0.99);
        CHECK(square.w / square.h < 1.6);
        Painter painter(visitor.app().exhibit(), size);
        painter.paint_whole(visitor.view());
        const std::vector<std::uint32_t> pixels = copy_of(painter);
        CHECK(std::count(pixels.begin(), pixels.end(), 0U) < size.width);
    }
}

} // namespace
} // namespace senet::test
