// Which synthesiser speaks. Pico is not in Debian's main archive, so a script with its command line stands
// in.
#include "kiosk/system/sound/pico.hpp"
#include "tests/platform/xserver/process.hpp"

#include <doctest/doctest.h>

using namespace senet;
using namespace senet::test;

TEST_CASE("Pico speaks the languages that it has, and espeak-ng the rest and whatever Pico cannot") {
    const ScratchFolder folder;
    folder.write("clip.wav", wav_of({std::vector<std::int16_t>(1600, 99), 16'000}));
    folder.write("pico", "#!/bin/sh\ncd \"$(dirname \"$0\")\" && echo \"$2 $5\" >said && [ \"$2\" != fr-FR ] "
                         "&& cp clip.wav \"$4\"\n");
    std::filesystem::permissions(folder.path() / "pico", std::filesystem::perms::owner_all);
    const PicoOrEspeak speak{folder.path() / "pico"};
    constexpr unsigned espeak_rate = 22'050;
    CHECK(speak({"-x <play file=\"a\"/>", "de", 120}, {}).rate == 16'000);
    CHECK(contents_of(folder.path() / "said") ==
          "de-DE <speed level=\"120\">-x  play file=\"a\"/ </speed>\n");
    for (const char* voice : {"ar", "pt", "en+f2", "fr"})
        CHECK_MESSAGE(speak({"Senet", voice}, {}).rate == espeak_rate, voice);
    CHECK(PicoOrEspeak{"no-such-program"}({"Senet", "en"}, {}).rate == espeak_rate);
}
