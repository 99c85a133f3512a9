// `senet import` into the exhibit in a real window. A script beside it says where to click.
#include "kiosk/exhibit/ui/taps.hpp"
#include "tests/check/support.hpp"

#include "tests/platform/xserver/xserver.hpp"

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstring>
#include <numbers>

namespace senet::test {
namespace {

constexpr int rate = 48'000;
constexpr double tone_radians = 2 * std::numbers::pi * 1000 / rate;

void write_opus_tone(const fs::path& file) {
    fs::create_directories(file.parent_path());
    std::vector<float> samples(rate);
    for (int index = 0; index < rate; ++index)
        samples[index] = static_cast<float>(std::sin(index * tone_radians) / 2);
    SF_INFO info{.samplerate = rate, .channels = 1, .format = SF_FORMAT_OGG | SF_FORMAT_OPUS};
    SNDFILE* sound = sf_open(file.c_str(), SFM_WRITE, &info);
    REQUIRE(sf_write_float(sound, samples.data(), rate) == rate);
    sf_close(sound);
}

/// Whether some tenth of a second of the capture is the tone and little else. Speech never is.
bool holds_tone(const std::string& capture) {
    std::vector<std::int16_t> samples(rate / 10);
    const std::size_t bytes = samples.size() * sizeof(std::int16_t);
    for (std::size_t start = 0; start + bytes <= capture.size(); start += bytes) {
        std::memcpy(samples.data(), &capture[start], bytes);
        std::complex<double> at_tone;
        double energy = 0;
        for (int index = 0; index < std::ssize(samples); ++index) {
            at_tone += std::polar(1.0, index * tone_radians) * static_cast<double>(samples[index]);
            energy += samples[index] * samples[index];
        }
        if (energy > 1e6 && 2 * std::norm(at_tone) > 0.9 * energy * static_cast<double>(samples.size()))
            return true;
    }
    return false;
}

TEST_CASE("a running exhibit shows and plays an import of a CMYK photo, a HEIC and an Opus recording") {
    constexpr PixelSize size{960, 540};
    const MuseumContent content;
    content.add_card("cmyk.jpg", input("cmyk.jpg"));
    content.add_card("phone.HEIC", input("IMG_0001.HEIC"));
    write_opus_tone(content.path() / "recordings/en/card.age.title.opus");

    const ScratchFolder folder;
    const StateFolder state{folder.path() / "state"};
    const fs::path capture = folder.path() / "heard.wav";
    const fs::path sound_card = folder.write(
        "alsoft.conf", "[general]\nchannels=mono\nsample-type=int16\nfrequency=48000\n[wave]\nfile=" +
                           capture.string() + "\n");
    const XServer server(XServer::Kind::xvfb, size);
    const Process exhibit(
        {built_program, "--state", state.root},
        {server.environment(), "ALSOFT_DRIVERS=wave", "ALSOFT_CONF=" + sound_card.string()});
    REQUIRE(eventually([&] { return fs::exists(state.heartbeat()); }));

    Process import({built_program, "import", content.path(), "--state", state.root});
    REQUIRE_MESSAGE(import.wait() == 0, import.errors());
    REQUIRE(eventually([&] { return mentions(contents_of(state.logs() / "senet.log"), "imports/1/files"); }));

    Visitor twin({.content = content.path()}, size);
    const auto shows_twin = [&] {
        const fs::path shot = folder.path() / "twin.png";
        twin.run("settle; shot " + shot.string());
        const Surface wanted(cairo_image_surface_create_from_png(shot.c_str()));
        const auto* pixels =
            reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(wanted.get()));
        return eventually([&] {
            const Picture shown = server.screen();
            std::size_t different = 0;
            for (std::size_t at = 0; at < shown.pixels.size(); ++at)
                different += shown.pixels[at] != (pixels[at] & 0xFFFFFF) ? 1 : 0;
            return different < shown.pixels.size() / 100;
        });
    };
    const auto click = [&](const std::string& id) {
        const Point at = pixel_of(twin.view(), twin.item(id));
        server.run({"xdotool", "mousemove", std::to_string(std::lround(at.x)),
                    std::to_string(std::lround(at.y)), "click", "1"});
        twin.tap(id);
        REQUIRE_MESSAGE(shows_twin(), id);
    };
    const auto teal_share = [&] {
        const Picture shown = server.screen();
        return static_cast<double>(
                   std::count_if(shown.pixels.begin(), shown.pixels.end(),
                                 [](std::uint32_t pixel) { return is_near(pixel | 0xFF000000, teal); })) /
               static_cast<double>(shown.pixels.size());
    };
    for (const char* id : {"title", "explore", "card:cmyk"})
        click(id);
    CHECK(teal_share() > 0.08);
    for (const char* id : {"back", "card:phone"})
        click(id);
    CHECK(teal_share() > 0.08);

    CHECK_FALSE(holds_tone(contents_of(capture)));
    for (const char* id : {"access", "access:speech", "back"})
        click(id);
    CHECK(eventually([&] { return holds_tone(contents_of(capture)); }));
}

} // namespace
} // namespace senet::test
