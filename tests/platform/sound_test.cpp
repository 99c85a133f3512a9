// Sounds and speech, heard through OpenAL's driver that writes a file.
#include "kiosk/system/processes/signals.hpp"
#include "kiosk/system/sound/audio.hpp"
#include "kiosk/system/sound/speech.hpp"
#include "tests/platform/support.hpp"

#include <doctest/doctest.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <cstring>

using namespace senet;
using namespace senet::test;
namespace fs = std::filesystem;

/// OpenAL's mixer takes its orders through atomics, which ThreadSanitizer cannot see in a library that was
/// built without it.
extern "C" const char* __tsan_default_suppressions() {
    return "race:libopenal.so\n";
}

namespace {

constexpr int rate = 22050;

/// A mono WAV file that holds one level throughout, so that the level tells which file was heard.
std::string steady_wave(int level, int milliseconds = 50) {
    const auto bytes = [](int value, int count) {
        std::string text;
        for (int index = 0; index < count; ++index)
            text += static_cast<char>(value >> 8 * index);
        return text;
    };
    const int samples = rate * milliseconds / 1000;
    std::string file = "RIFF" + bytes(36 + 2 * samples, 4) + "WAVEfmt " + bytes(16, 4) + bytes(1, 2) +
                       bytes(1, 2) + bytes(rate, 4) + bytes(2 * rate, 4) + bytes(2, 2) + bytes(16, 2) +
                       "data" + bytes(2 * samples, 4);
    for (int sample = 0; sample < samples; ++sample)
        file += bytes(level, 2);
    return file;
}

/// OpenAL reads its settings once, so every test plays into the same file.
const fs::path& capture() {
    static const ScratchFolder folder;
    static const fs::path file = [] {
        fs::path path = folder.path() / "card/heard.wav";
        const fs::path settings = folder.write(
            "alsoft.conf", "[general]\ndrivers=wave\nchannels=mono\nsample-type=int16\nfrequency=" +
                               std::to_string(rate) + "\n[wave]\nfile=" + path.string() + "\n");
        setenv("ALSOFT_CONF", settings.c_str(), 1);
        unsetenv("ALSOFT_DRIVERS");
        return path;
    }();
    return file;
}

struct Listening {
    Listening() {
        unplug();
        plug_in();
    }

    static void unplug() { fs::remove_all(capture().parent_path()); }
    static void plug_in() { fs::create_directories(capture().parent_path()); }

    /// The steady levels heard so far, in thousands, such as "8 4 ".
    static std::string levels() {
        std::string text;
        int last = 0;
        int run = 0;
        for (const int sample : samples()) {
            const int level = (sample + 500) / 1000;
            run = level == std::exchange(last, level) ? run + 1 : 0;
            // Longer than any step of the fade with which OpenAL changes a volume.
            if (run == 500 && level != 0)
                text += std::to_string(level) + " ";
        }
        return text;
    }

    static bool hears(const std::string& wanted) {
        const bool heard = eventually([&] { return levels() == wanted; });
        if (!heard)
            MESSAGE("heard ", levels());
        return heard;
    }

    static std::vector<std::int16_t> samples() {
        constexpr std::size_t header = 68;
        const std::string bytes = contents_of(capture());
        if (bytes.size() < header + 2)
            return {};
        std::vector<std::int16_t> result((bytes.size() - header) / 2);
        std::memcpy(result.data(), &bytes[header], result.size() * 2);
        return result;
    }

    /// A stand-in for espeak-ng that runs this bash in the scratch folder.
    Espeak scripted(const std::string& script) const {
        scratch.write("voice.wav", steady_wave(2000));
        const fs::path program =
            scratch.write("synthesiser", "#!/bin/bash\ncd \"${0%/*}\"\n" + script + "\n");
        fs::permissions(program, fs::perms::owner_all);
        return {program, std::chrono::minutes{1}};
    }

    SpokenText recorded(int level, int milliseconds = 50) const {
        return {"text", "en",
                scratch.write(std::to_string(level) + " “é”.wav", steady_wave(level, milliseconds))};
    }

    bool ends(const Speech& speech) const {
        return eventually([&] { return wakeup.take() && !speech.speaking(); });
    }

    ScratchFolder scratch;
    Troubles troubles;
    Wakeup wakeup;
};

} // namespace

TEST_CASE_FIXTURE(Listening, "a sound plays at its volume, and a bad one is reported once") {
    scratch.write("hop.wav", steady_wave(16000));
    scratch.write("torn.wav", "not a sound");
    Audio audio(scratch.path(), troubles.report());
    for (const char* name : {"torn", "absent", "torn", "absent", "hop"})
        audio.play(name, 100);
    CHECK(hears("16 "));
    const std::size_t heard = samples().size();
    REQUIRE(eventually([&] { return samples().size() > heard + rate / 10; }));
    audio.play("hop", 0);
    audio.play("hop", 25);
    CHECK(hears("16 4 "));
    const std::string sound = "The sound " + scratch.path().string();
    CHECK(troubles.text() == sound +
                                 "/torn.wav cannot be played: it is cut short, or is not WAV, FLAC, Ogg "
                                 "Vorbis, Opus, MP3 or M4A.\n" +
                                 sound + "/absent.wav cannot be played: there is no such file.\n");
}

TEST_CASE_FIXTURE(Listening, "a missing device is reported once, and found unasked when it comes") {
    scratch.write("hop.wav", steady_wave(1000));
    unplug();
    Audio audio(scratch.path(), troubles.report());
    REQUIRE(eventually([&] { return !troubles.text().empty(); }));
    CHECK_FALSE(audio.works());
    plug_in();
    CHECK(eventually([&] { return audio.works(); }));
    CHECK(eventually([&] {
        audio.play("hop", 100);
        return !levels().empty();
    }));
    CHECK(troubles.text() == "Sounds cannot be heard: there is no audio device.\n");
}

TEST_CASE_FIXTURE(Listening, "alone: lose the device" * doctest::skip()) {
    // The driver takes a failed write for an unplugged card.
    const StopSignals signals(wakeup);
    scratch.write("hop.wav", steady_wave(1000));
    const rlimit small_files{16384, 16384};
    REQUIRE(setrlimit(RLIMIT_FSIZE, &small_files) == 0);
    Audio audio(scratch.path(), troubles.report());
    CHECK(eventually([&] {
        audio.play("hop", 100);
        return !troubles.text().empty();
    }));
    CHECK(troubles.text() == "Sounds cannot be heard: the audio device was lost.\n");
}

TEST_CASE("a device lost in play is reported") {
    Process program(alone("alone: lose the device"));
    const int status = program.wait();
    CHECK_MESSAGE(status == 0, program.output());
}

TEST_CASE("alone: speak with no device" * doctest::skip()) {
    Troubles troubles;
    const Wakeup wakeup;
    Speech speech(wakeup, troubles.report(), Espeak{.time_limit = std::chrono::minutes{1}});
    speech.say({{"a", "en"}});
    CHECK(eventually([&] { return !speech.speaking(); }));
    CHECK_FALSE(speech.works());
    CHECK(troubles.text() == "Speech cannot be heard: there is no audio device.\n");
}

TEST_CASE("with no sound card speech still ends, and nothing is printed") {
    const ScratchFolder scratch;
    Process program(
        alone("alone: speak with no device"),
        {"ALSOFT_DRIVERS=alsa", "ALSA_CONFIG_PATH=" + scratch.write("no-cards.conf", "").string()});
    const int status = program.wait();
    CHECK_MESSAGE(status == 0, program.output());
    CHECK(program.errors() == std::string());
}

TEST_CASE_FIXTURE(Listening, "espeak-ng is heard, and an unknown voice is reported") {
    Speech speech(wakeup, troubles.report(), Espeak{.time_limit = std::chrono::minutes{1}});
    speech.say({{"a", "xx-YY"}, {" ", "es"}, {"sí", "es-MX"}});
    CHECK(speech.speaking());
    CHECK(ends(speech));
    const auto heard = samples();
    CHECK(std::count_if(heard.begin(), heard.end(), [](int sample) { return sample > 2000; }) > 100);
    CHECK(troubles.text() == "Text cannot be spoken: espeak-ng failed with the voice \"xx-YY\"; "
                             "`espeak-ng --voices` lists the voices.\n");
}

TEST_CASE_FIXTURE(Listening, "text goes in on standard input as plain text, and the voice falls back") {
    Speech speech(wakeup, troubles.report(),
                  scripted(R"(echo "$*" >> arguments; cat > text; [ "$6" = es ] && cat voice.wav)"));
    speech.say({{"-w $(x) [[[a]] <b>\00150S", "es-MX", {}, 80}});
    CHECK(ends(speech));
    CHECK(hears("2 "));
    CHECK(contents_of(scratch.path() / "text") == "-w $(x) [ [ [a]] <b> 50S\n");
    CHECK(contents_of(scratch.path() / "arguments") ==
          "--stdin --stdout -b 1 -v es-MX -s 140\n--stdin --stdout -b 1 -v es -s 140\n");
    CHECK(troubles.text().empty());
}

TEST_CASE_FIXTURE(Listening, "recordings play in order instead of their text, unless they cannot be read") {
    Speech speech(wakeup, troubles.report(), scripted("cat voice.wav"));
    speech.say({recorded(8000), {"text", "en", scratch.path() / "absent.ogg"}});
    speech.say({recorded(5000)});
    CHECK(ends(speech));
    CHECK(hears("8 2 5 "));
    CHECK(troubles.text().ends_with("absent.ogg cannot be played: there is no such file.\n"));
}

TEST_CASE_FIXTURE(Listening, "speech under way can be turned down, interrupted and stopped") {
    Speech speech(wakeup, troubles.report());
    speech.say({recorded(8000, 60'000), recorded(3000)});
    CHECK(hears("8 "));
    speech.set_volume(50);
    CHECK(hears("8 4 "));
    speech.stop();
    speech.say({recorded(12000, 60'000)});
    CHECK(hears("8 4 6 "));
    speech.stop();
    CHECK_FALSE(speech.speaking());
    CHECK(eventually([] { return std::abs(samples().back()) < 10; }));
    CHECK(levels() == "8 4 6 ");
}

TEST_CASE_FIXTURE(Listening, "a broken synthesiser is reported once, and speech ends") {
    const auto complaint = [&](const Espeak& synthesiser) {
        Troubles own;
        Speech speech(wakeup, own.report(), synthesiser);
        // More text than a pipe holds.
        speech.say({{std::string(100'000, 'a'), "en"}, {"b", "en"}});
        CHECK(ends(speech));
        return own.text().substr(("Text cannot be spoken: " + synthesiser.program).size());
    };
    const auto impatient = [&](const char* script) {
        return Espeak{scripted(script).program, std::chrono::milliseconds{50}};
    };
    CHECK(complaint({scratch.path() / "absent"}).starts_with(" cannot be run: "));
    CHECK(complaint(scripted("echo nonsense")) == " wrote no usable sound.\n");
    CHECK(complaint(scripted("exec cat /dev/zero")) == " wrote more than 32 MB.\n");
    CHECK(complaint(scripted("kill -KILL $$")).starts_with(" failed with the voice"));
    CHECK(complaint(impatient("exec sleep 600")) == " did not finish in 50 ms.\n");
    CHECK(complaint(impatient("exec sleep 600 >&-")) == " did not finish in 50 ms.\n");
}

TEST_CASE_FIXTURE(Listening, "stopping ends a hanging synthesiser and leaves no zombie") {
    Speech speech(wakeup, troubles.report(), scripted("echo $$ > id; exec sleep 600"));
    speech.say({{"a", "en"}});
    REQUIRE(eventually([&] { return contents_of(scratch.path() / "id").ends_with('\n'); }));
    const int id = std::stoi(contents_of(scratch.path() / "id"));
    speech.stop();
    // A zombie would still answer.
    CHECK(eventually([&] { return kill(id, 0) != 0; }));
    CHECK(speech.works());
    CHECK(troubles.text().empty());
}

TEST_CASE_FIXTURE(Listening, "a failed synthesiser and a missing sound are tried again with no visitor") {
    Audio audio(scratch.path(), troubles.report());
    Speech speech(wakeup, troubles.report(), scripted("[ -e mended ] && cat voice.wav"));
    CHECK(speech.works());
    speech.say({{"a", "en"}});
    audio.play("hop", 100);
    CHECK(ends(speech));
    CHECK_FALSE(speech.works());
    CHECK(eventually([&] { return !audio.works(); }));
    scratch.write("mended", "");
    scratch.write("hop.wav", steady_wave(1000));
    CHECK(eventually([&] { return speech.works() && audio.works(); }));
    CHECK(levels().empty());
}

TEST_CASE("espeak-ng speaks at the rate asked for") {
    const auto length_at = [](int percent) {
        const Espeak espeak{.time_limit = std::chrono::minutes{1}};
        return espeak({"Throw the sticks, then move a piece.", "en", percent}, {}).samples.size();
    };
    const std::size_t usual = length_at(100);
    CHECK(length_at(70) > usual * 5 / 4);
    CHECK(length_at(150) < usual * 4 / 5);
}
