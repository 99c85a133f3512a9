// What the check's tests share: content with the museum's own pictures, and a look at how they are drawn.
#pragma once

#include "kiosk/museum/check/check.hpp"
#include "kiosk/museum/check/report.hpp"
#include "kiosk/paint/art.hpp"
#include "tests/visitor/visitor.hpp"

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

namespace senet::test {

namespace fs = std::filesystem;

/// The colour of the test photos.
inline constexpr std::uint32_t teal = 0xFF2FA39B;

inline std::string input(const std::string& name) {
    return contents_of(SENET_SOURCE_DIR "/tests/check/inputs/" + name);
}

/// Within 8 in every channel.
inline bool is_near(std::uint32_t colour, std::uint32_t wanted) {
    for (const int shift : {0, 8, 16, 24})
        if (std::abs(static_cast<int>(colour >> shift & 0xFF) - static_cast<int>(wanted >> shift & 0xFF)) > 8)
            return false;
    return true;
}

/// The pixel, as 0xAARRGGBB, at that place when the picture is fitted into 100 by 100.
inline std::uint32_t colour_at(const Exhibit& exhibit, const std::string& name, int x = 50, int y = 50) {
    constexpr int side = 100;
    const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side));
    CHECK(Art(exhibit).draw(Cairo(cairo_create(surface.get())).get(), name, {0, 0, side, side}) == "");
    cairo_surface_flush(surface.get());
    return reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(surface.get()))[y * side + x];
}

inline std::string as_text(const std::vector<Problem>& problems) {
    std::string text;
    for (const std::string& line : lines_for_terminal(problems, false))
        text += line + '\n';
    return text;
}

/// The shipped content in English alone, which is quicker to check.
struct MuseumContent : OwnContent {
    MuseumContent() {
        for (const char* language : {"ar", "de", "es", "fr", "it", "pt", "zh-Hans"})
            fs::remove(path() / "languages" / (std::string(language) + ".xml"));
    }

    /// Adds the picture, and a card that shows it and has its stem for an id. These cards come first.
    void add_card(const std::string& picture, const std::string& bytes) const {
        write("pictures/" + picture, bytes);
        const std::string id = fs::path(picture).stem();
        write("cards/own-" + id + ".xml", R"(<card version="1" order="1" id=")" + id + R"(" picture=")" +
                                              picture + R"(" title="card.age.title" text="card.age.text"/>)");
    }

    Checked check(const CheckOptions& options) const {
        return check_content({path(), shipped_locations().assets}, options);
    }
};

} // namespace senet::test
