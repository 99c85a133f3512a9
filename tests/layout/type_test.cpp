// Type in any script: where lines break, how far apart they are, and which way they run.
#include "kiosk/exhibit/ui/layout/text_box.hpp"
#include "kiosk/paint/text.hpp"
#include "tests/visitor/visitor.hpp"

namespace senet::test {
namespace {

using Lines = std::vector<std::string>;

Lines lines_within(const std::string& text, float ems, const std::string& language = "en") {
    const auto metrics = text_measurer().measure(text, {.language = language});
    return lines_of(*metrics, wrap(*metrics, ems));
}

float width_of(const std::string& text, const Font& font) {
    return wrap(*text_measurer().measure(text, font), 1000).width;
}

TEST_CASE("a line breaks at a space or a soft hyphen, and inside a word only as a last resort") {
    CHECK(lines_within("Die Spielregeln lesen", 6, "de") == Lines{"Die", "Spielregeln", "lesen"});
    CHECK(lines_within("Spiel\u00ADregeln", 3.5F, "de") == Lines{"Spiel-", "regeln"});
    CHECK(lines_within("pasted\u00A0from\u00A0a\u00A0web\u00A0page", 6).size() == 2);
    CHECK(lines_within("Bravo\u00A0! Tu gagnes\u00A0!", 5, "fr") ==
          Lines{"Bravo\u00A0! Tu", "gagnes\u00A0!"});

    const auto path = text_measurer().measure(std::string(40, 'w'), {});
    CHECK_FALSE(wrap(*path, 10).whole_words);
    CHECK(wrap(*path, 10).width <= 10);
}

TEST_CASE("Korean breaks at its spaces, and Thai between the words that it writes without them") {
    CHECK(lines_within("막대기를 던지세요", 0.1F, "ko") == Lines{"막대기를", "던지세요"});
    CHECK(lines_within("เกมกระดานโบราณ", 0.1F, "th") == Lines{"เกม", "กระดาน", "โบราณ"});
}

TEST_CASE("lines are as far apart as their script needs") {
    const auto pitch_of = [](const std::string& text, const Font& font) {
        return text_measurer().measure(text, font)->pitch;
    };
    CHECK(pitch_of("Throw the sticks", {}) == doctest::Approx(1.2));
    CHECK(pitch_of("ကျွန်ုပ်တို့ တုတ်ချောင်းလေးချောင်းကို", {.language = "my"}) > 1.6F);
    CHECK(pitch_of("ល្បែងអេហ្ស៊ីបបុរាណ", {.language = "km"}) > 1.3F);
    CHECK(pitch_of("چھڑیاں پھینکیں",
                   {.family = "Noto Nastaliq Urdu", .language = "ur", .right_to_left = true}) > 2);
}

TEST_CASE("a title's letters are spaced only in scripts whose letters stand apart") {
    CHECK(width_of("SENET", {.spaced = true}) > width_of("SENET", {}) + 0.5F);
    CHECK(width_of("सेनेट", {.language = "hi", .spaced = true}) == width_of("सेनेट", {.language = "hi"}));
}

TEST_CASE("Chinese is set in the forms of its own script, in high contrast too") {
    const Typesetter typesetter;
    const auto drawn = [&](const Font& font) {
        constexpr int width = 200;
        constexpr int height = 60;
        std::vector<unsigned char> ink(std::size_t{width} * height);
        const Surface surface(
            cairo_image_surface_create_for_data(ink.data(), CAIRO_FORMAT_A8, width, height, width));
        typesetter.draw(Cairo(cairo_create(surface.get())).get(), "直骨门", font, 40, Align::start, {0, 45},
                        width);
        return ink;
    };
    for (const bool high_contrast : {false, true}) {
        const auto in = [&](const char* tag) {
            return drawn({.language = tag, .sans_serif = high_contrast});
        };
        CHECK((in("zh-Hans") == in("zh-CN")));
        CHECK((in("zh") == in("zh-CN")));
        CHECK((in("zh-Hant") == in("zh-TW")));
        CHECK((in("zh-Hans") != in("zh-Hant")));
        CHECK((in("zh-Hans") != in("ja")));
    }
}

TEST_CASE("a full stop stays on the line, whichever fonts the letters before it come from") {
    const Typesetter typesetter;
    constexpr int width = 400;
    constexpr int height = 100;
    constexpr int baseline = 70;
    const auto foot_of_last_mark = [&](const std::string& text, const Font& font) {
        std::vector<unsigned char> ink(std::size_t{width} * height);
        const Surface surface(
            cairo_image_surface_create_for_data(ink.data(), CAIRO_FORMAT_A8, width, height, width));
        typesetter.draw(Cairo(cairo_create(surface.get())).get(), text, font, 60, Align::start, {0, baseline},
                        width);
        int right = 0;
        for (int at = 0; at < width * height; ++at)
            right = ink[at] > 128 ? std::max(right, at % width) : right;
        int foot = 0;
        for (int at = 0; at < width * height; ++at)
            foot = ink[at] > 128 && at % width > right - 12 ? at / width : foot;
        return foot;
    };
    for (const bool high_contrast : {false, true})
        for (const auto& [tag, text] : {std::pair{"ko", "합니다."},
                                        {"ja", "です。"},
                                        {"ja", "です."},
                                        {"ja", "日本 26."},
                                        {"zh-Hans", "第 26."},
                                        {"hi", "सेनेट 26."}})
            CHECK_MESSAGE(std::abs(foot_of_last_mark(text, {.language = tag, .sans_serif = high_contrast}) -
                                   baseline) <= 4,
                          std::string(text));
}

TEST_CASE("a weight that a word processor lists as a family is installed") {
    const Typesetter typesetter;
    CHECK(typesetter.has_family("Lato Light", ""));
    CHECK(width_of("Throw the sticks", {.family = "Lato Light"}) != width_of("Throw the sticks", {}));
    CHECK_FALSE(typesetter.has_family("Lato Lite", ""));
}

TEST_CASE("a name keeps its own direction, and a sentence takes its language's") {
    const OwnContent content;
    content.edit("exhibit.xml", "<museum name=\"\"", "<museum name=\"Nile Museum Inc.\"");
    Visitor visitor({.content = content.path(), .language = "ar"});
    visitor.wake();
    CHECK_FALSE(visitor.item("museum").contents.block.font.right_to_left);
    CHECK(visitor.item("subtitle").contents.block.font.right_to_left);
    CHECK(text_measurer().measure("متحف النيل", {.language = "en", .own_direction = true})->right_to_left);
}

TEST_CASE("a language's font changes its type, and buttons take their width from their words") {
    const OwnContent content;
    content.edit("languages/en.xml", "tag=\"en\"", "tag=\"en\" font=\"Noto Sans\"")
        .edit("languages/en.xml", ">Rules</text>", ">Rules of the game</text>");
    Visitor usual;
    Visitor own({.content = content.path()});
    usual.start();
    own.start();
    CHECK(own.item("narration").contents.block.capital >
          usual.item("narration").contents.block.capital * 1.04F);
    CHECK(own.item("rules").contents.block.lines == Lines{"Rules of the game"});
    CHECK(own.item("rules").rect.w > usual.item("rules").rect.w + 100);
}

} // namespace
} // namespace senet::test
