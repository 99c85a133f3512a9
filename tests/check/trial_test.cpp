// One file, tried before it is taken.
#include "kiosk/museum/check/trial.hpp"

#include "tests/check/support.hpp"

namespace senet::test {
namespace {

using Fault = FileFault::Kind;

struct Uploads : MuseumContent {
    ScratchFolder scratch;
    CheckOptions options;

    std::optional<FileFault> tried(Medium medium, const std::string& name, const std::string& bytes) const {
        return try_file({medium, scratch.write("upload", bytes), name}, options);
    }

    std::optional<Fault> fault(Medium medium, const std::string& name, const std::string& bytes) const {
        const auto found = tried(medium, name, bytes);
        return found ? std::optional(found->kind) : std::nullopt;
    }
};

std::string recording(const std::string& name) {
    return contents_of(SENET_SOURCE_DIR "/tests/sounds/data/" + name);
}

TEST_CASE_FIXTURE(Uploads, "a trial refuses a picture that cannot be shown, with its cause") {
    CHECK(fault(Medium::picture, "a.jpg", input("truncated.jpg")) == Fault::damaged);
    CHECK(fault(Medium::picture, "a.png", "Some notes about the amulet") == Fault::not_a_picture);
    CHECK(fault(Medium::picture, "a.png", "") == Fault::not_a_picture);
    CHECK(fault(Medium::picture, "a.svg", input("cmyk.jpg")) == Fault::not_a_picture);
    CHECK(fault(Medium::picture, "a.psd", "8BPS") == Fault::unsupported_format);
    CHECK(fault(Medium::picture, "a.svg", std::string(5 << 20, ' ')) == Fault::too_large);
    CHECK(tried(Medium::picture, "a.jpg", "GIF89a").value_or(FileFault{}).particulars["format"] == "GIF");
    CHECK(tried(Medium::picture, "a.svg", input("embedded-scan.svg"))
              .value_or(FileFault{})
              .particulars["width"] == "16000");
    options.caps.drawing = {0, 60, 512};
    CHECK(fault(Medium::picture, "a.svg", input("shadows.svg")) == Fault::too_slow);
}

TEST_CASE_FIXTURE(Uploads, "a HEIC that is too new for libheif is not called damaged") {
    // Debian 13's libheif reads it.
    const auto found = tried(Medium::picture, "IMG_1159.HEIC", input("tone-mapped.heic"));
    CHECK((!found || (found->kind == Fault::newer_heic && mentions(found->sentence, "export it as JPEG"))));
    CHECK(fault(Medium::picture, "cut.heic", input("IMG_0001.HEIC").substr(0, 200)) == Fault::damaged);
}

TEST_CASE_FIXTURE(Uploads, "a picture or font that passes its trial is not prepared again") {
    const std::string font = contents_of("/usr/share/fonts/truetype/lato/Lato-Light.ttf");
    CHECK_FALSE(fault(Medium::picture, "DSC1.HIF", input("black-preview.hif")));
    CHECK_FALSE(fault(Medium::picture, "logo.svg", input("white-logo.svg")));
    CHECK_FALSE(fault(Medium::font, "Light.TTF", font));
    add_card("DSC1.HIF", input("black-preview.hif"));
    add_card("logo.svg", input("white-logo.svg"));
    write("fonts/Light.TTF", font);
    const Checked checked = check({.depth = CheckDepth::cached, .cache = options.cache});
    CHECK(as_text(checked.problems) == "");
    CHECK_FALSE(checked.pictures_pending);
}

TEST_CASE_FIXTURE(Uploads, "a trial takes a recording that plays, and no other recording or false font") {
    CHECK_FALSE(fault(Medium::recording, "New Recording.m4a", recording("memo.m4a")));
    CHECK_FALSE(fault(Medium::recording, "a.mp3", recording("variable-rate.mp3")));
    CHECK(fault(Medium::recording, "a.mp3", "<html>Not found</html>") == Fault::not_a_recording);
    CHECK(fault(Medium::recording, "a.mp3", recording("variable-rate.mp3").substr(0, 100)));
    std::string silence = input("float.wav");
    std::fill(silence.begin() + static_cast<long>(silence.find("data")) + 8, silence.end(), '\0');
    CHECK(fault(Medium::recording, "a.wav", silence) == Fault::silent);
    CHECK(fault(Medium::font, "a.ttf", "Some notes about the typeface") == Fault::not_a_font);
}

TEST_CASE_FIXTURE(Uploads, "a trial that cannot be made does not blame the file, and one can be cancelled") {
    options.helpers = scratch.path();
    CHECK(fault(Medium::picture, "a.jpg", input("cmyk.jpg")) == Fault::not_tried);
    CHECK(fault(Medium::recording, "a.wav", input("float.wav")) == Fault::not_tried);
    // As on a busy computer, the helper's time runs out before it has had the processor.
    for (const char* helper : {"senet-picture", "senet-inspect"})
        std::filesystem::permissions(scratch.write(helper, "#!/bin/sh\nexec sleep 100\n"),
                                     std::filesystem::perms::owner_all);
    options.caps.photo = options.caps.recording = {50, 0, 100};
    CHECK(fault(Medium::picture, "a.jpg", input("cmyk.jpg")) == Fault::not_tried);
    CHECK(fault(Medium::recording, "a.wav", input("float.wav")) == Fault::not_tried);
    options.caps = {};
    options.helpers = shipped_locations().helpers;
    options.progress->cancel();
    CHECK_THROWS_AS(tried(Medium::picture, "a.jpg", input("cmyk.jpg")), Cancelled);
}

} // namespace
} // namespace senet::test
