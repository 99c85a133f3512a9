// Runs `senet print` and reads its PDFs back with Poppler's tools.
#include "kiosk/museum/load/load.hpp"
#include "kiosk/museum/state/settings_file.hpp"
#include "kiosk/paint/cairo.hpp"
#include "tests/platform/xserver/process.hpp"
#include "tests/store/scratch.hpp"

#include <glib.h>

namespace senet::test {
namespace {

std::string output_of(std::vector<std::string> command) {
    Process tool(std::move(command));
    REQUIRE(tool.wait() == 0);
    CHECK(tool.errors() == "");
    return tool.output();
}

int occurrences(const std::string& text, const std::string& part) {
    int found = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1))
        ++found;
    return found;
}

/// The letters and digits alone, as line breaks and vowel marks do not come back as they went in.
std::u32string letters_of(const std::string& text) {
    std::u32string letters;
    for (const char* at = text.c_str(); *at != 0; at = g_utf8_next_char(at))
        if (const char32_t letter = g_utf8_get_char(at); g_unichar_isalnum(letter))
            letters += letter;
    return letters;
}

/// In points, from the top left of the page.
struct Word {
    double x = 0;
    double y = 0;
};

/// A copy of the shipped content to edit and print.
struct Press {
    Scratch scratch;
    fs::path content = scratch.folder / "content";
    fs::path pdf = scratch.folder / "kit.pdf";
    std::string errors;

    Press() { fs::copy(SENET_SOURCE_DIR "/content", content, fs::copy_options::recursive); }

    void edit(const std::string& file, const std::string& from, const std::string& to) const {
        std::string text = text_of(content / file);
        REQUIRE(has(text, from));
        put(content / file, text.replace(text.find(from), from.size(), to));
    }

    int run(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {SENET_BINARY_DIR "/senet", "print", pdf});
        Process program(arguments);
        const int status = program.wait();
        errors = program.errors();
        return status;
    }

    int print(std::vector<std::string> arguments = {}) {
        arguments.insert(arguments.end(), {"--content", content});
        return run(arguments);
    }

    std::string text() const { return output_of({"pdftotext", "-raw", pdf, "-"}); }
    std::string pages() const { return output_of({"pdfinfo", "-l", "99", pdf}); }
    bool says(const std::string& words) const {
        return letters_of(text()).find(letters_of(words)) != std::u32string::npos;
    }

    /// The first word on that page that reads `wanted`.
    Word word(int page, const std::string& wanted) const {
        const std::string number = std::to_string(page);
        std::istringstream lines(output_of({"pdftotext", "-bbox", "-f", number, "-l", number, pdf, "-"}));
        for (std::string line; std::getline(lines, line);)
            if (has(line, ">" + wanted + "</word>"))
                return {std::stod(line.substr(line.find("xMin") + 6)),
                        std::stod(line.substr(line.find("yMin") + 6))};
        FAIL("no word " << wanted);
        return {};
    }

    /// Whether the outer 9 mm of every page are white.
    bool keeps_margins() const {
        constexpr int margin = 9;
        std::istringstream pictures(output_of({"pdftoppm", "-gray", "-r", "25.4", pdf}));
        std::string format;
        int page_count = 0;
        for (int width = 0, height = 0, white = 0; pictures >> format >> width >> height >> white;
             ++page_count) {
            pictures.get();
            for (int y = 0; y < height; ++y)
                for (int x = 0; x < width; ++x)
                    if (pictures.get() != white && std::min({x, y, width - 1 - x, height - 1 - y}) < margin)
                        return false;
        }
        return page_count > 0;
    }
};

std::vector<std::string> texts_of_kit(const fs::path& content, const std::string& tag) {
    const Loaded loaded = load_exhibit({.content = content, .assets = SENET_SOURCE_DIR "/assets"});
    if (!loaded.exhibit)
        throw std::runtime_error("the content is broken");
    const Words words(*loaded.exhibit, tag);
    std::vector<std::string> texts;
    for (const auto& [key, text] : words.language().texts)
        if ((key.starts_with("print.") && key != "print.other-die" && key != "print.credit.way") ||
            (key.starts_with("house.") && key.ends_with(".name")))
            texts.push_back(words(key, {{"count", 6}}).shown);
    for (const Rule& rule : words.exhibit().rule_book().rules)
        texts.insert(texts.end(),
                     {words(rule.text).shown, rule.reading.empty() ? "" : words(rule.reading).shown});
    return texts;
}

TEST_CASE("every language makes five vector pages on either paper, inside the margins") {
    Press press;
    for (const std::string tag : {"es", "en", "fr", "ar"})
        for (const std::string paper : {"a4", "letter"}) {
            INFO(tag << " on " << paper);
            REQUIRE(press.print({"--language", tag, "--paper", paper}) == 0);
            const std::string pages = press.pages();
            CHECK(occurrences(pages, " size: ") == 6); // and the file's
            CHECK(has(pages, paper == "a4" ? "1 size:  841.89 x 595.276" : "1 size:  792 x 612"));
            CHECK(occurrences(pages, paper == "a4" ? "595.276 x 841.89" : "612 x 792") == 4);
            CHECK(occurrences(output_of({"pdfimages", "-list", press.pdf}), "\n") == 2); // the heading
            const std::string fonts = output_of({"pdffonts", press.pdf});
            CHECK(occurrences(fonts, "yes yes yes") == occurrences(fonts, "\n") - 2);
            if (paper == "letter")
                CHECK(press.keeps_margins());
        }
}

TEST_CASE("every text can be selected") {
    Press press;
    for (const std::string tag : {"es", "en", "fr"}) {
        REQUIRE(press.print({"--language", tag}) == 0);
        const std::u32string printed = letters_of(press.text());
        for (const std::string& text : texts_of_kit(press.content, tag))
            CHECK_MESSAGE(printed.find(letters_of(text)) != std::u32string::npos, text);
    }
}

TEST_CASE("Arabic is all there and runs from the right, but its board is not mirrored") {
    Press press;
    REQUIRE(press.print({"--language", "ar"}) == 0);
    // Poppler reorders right-to-left text, so the letters are counted.
    std::map<char32_t, int> spare;
    for (const char32_t letter : letters_of(press.text()))
        ++spare[letter];
    for (const std::string& text : texts_of_kit(press.content, "ar"))
        for (const char32_t letter : letters_of(text))
            REQUIRE_MESSAGE(--spare[letter] >= 0, text);

    CHECK(press.word(3, "1").x > 500);
    CHECK(press.word(1, "2").x < press.word(1, "9").x);
    CHECK(press.word(1, "11").x > press.word(1, "20").x);
    CHECK(press.word(1, "21").x < press.word(1, "30").x);
    CHECK(press.word(1, "21").y > press.word(1, "20").y);
    REQUIRE(press.print({"--language", "es"}) == 0);
    CHECK(press.word(3, "1").x < 100);
}

TEST_CASE("the aim comes first, on the board's page and among the rules") {
    Press press;
    for (const char* kit : {"visitor", "school"}) {
        REQUIRE(press.print({"--kit", kit}) == 0);
        const std::string text = press.text();
        const std::string aim = "The first side to take all its pieces";
        CHECK(occurrences(text, aim) == 2);
        CHECK(text.rfind(aim) < text.find("Move one piece along the path"));
        CHECK(press.says("Move one piece along the path"));
        CHECK(press.says("Move before you throw again"));
        CHECK(text.rfind(aim) < text.find("The cones throw first"));
    }
    CHECK(press.says("From 28, the House of Three Truths"));
    CHECK(press.says("Together means"));
    CHECK(press.says("In the gallery"));
}

TEST_CASE("each rule set has kits with its own name, throws and rules") {
    Press press;
    REQUIRE(press.print({"--rules", "kendall"}) == 0);
    CHECK(occurrences(press.text(), "After Timothy Kendall, 1978") == 5);
    CHECK(press.says("Your Senet board · After Kendall"));
    CHECK(press.says("How to play · After Kendall"));
    CHECK(press.says("Move 5"));
    CHECK(press.says("whenever you get a 6"));
    CHECK_FALSE(press.says("Move 6"));
    CHECK_FALSE(press.says("sends a piece on to 30"));
    REQUIRE(press.print({"--rules", "kendall", "--kit", "school"}) == 0);
    CHECK(press.says("all dark is 5"));
    CHECK(press.says("the turn is lost"));
    // The class plays with two pieces a side, so the rule that explains the word is left out.
    CHECK_FALSE(press.says("barrier"));
    // No piece passes 26 without stopping, so only from there can one fall.
    CHECK(press.says("most likely to fall in? 26"));
    REQUIRE(press.print({"--rules", "jequier", "--kit", "school"}) == 0);
    CHECK(press.says("most likely to fall in? 25"));
    CHECK_FALSE(press.says("Kendall"));
    CHECK_FALSE(press.says("swap"));
}

TEST_CASE("the rules follow the curator's switches") {
    Press press;
    press.edit("exhibit.xml", R"(bear-off="last-row" time-limit-minutes="30")",
               R"(bear-off="any-time" time-limit-minutes="none")");
    REQUIRE(press.print() == 0);
    CHECK(press.says("wherever your others are"));
    CHECK(press.says("there is no time limit"));
    CHECK_FALSE(press.says("must be on 21 to 30"));
    CHECK_FALSE(press.says("30 minutes"));
}

TEST_CASE("the staff's settings and import are printed, and the state folder is left as it was") {
    Press press;
    const StateFolder& state = press.scratch.state;
    press.edit("exhibit.xml", R"(name="")", R"(name="Imported Museum")");
    const ContentLibrary library{.state = state, .assets = SENET_SOURCE_DIR "/assets"};
    REQUIRE(library.import_folder(press.content).exhibit.has_value());
    REQUIRE(save_settings(state, {.default_language = "es", .limit_minutes = 12}));
    fs::remove_all(state.library() / "last-good");
    const auto before = files_in(state.root);

    REQUIRE(press.run({"--state", state.root}) == 0);
    CHECK(press.says("Imported Museum"));
    CHECK(press.says("12 minutos"));
    CHECK(files_in(state.root) == before);
}

TEST_CASE("the museum's name and logo are on every page") {
    Press press;
    const Surface logo(cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1200, 600));
    fs::create_directories(press.content / "pictures");
    REQUIRE(cairo_surface_write_to_png(logo.get(), (press.content / "pictures/logo.png").c_str()) ==
            CAIRO_STATUS_SUCCESS);
    press.edit("exhibit.xml", R"(name="" logo="")",
               R"x(name="Art &amp; &lt;b>Games (50%)" logo="logo.png")x");
    REQUIRE(press.print() == 0);
    CHECK(occurrences(press.text(), "Art & <b>Games (50%)") == 5);
    std::istringstream images(output_of({"pdfimages", "-list", press.pdf}));
    int pages = 0;
    for (std::string line; std::getline(images, line);) {
        std::istringstream columns(line);
        int page = 0;
        int number = 0;
        std::string type;
        int width = 0;
        if (columns >> page >> number >> type >> width) {
            CHECK(page == ++pages);
            CHECK_MESSAGE(width >= 440, "22 mm at 508 dots to the inch");
        }
    }
    CHECK(pages == 5);
}

TEST_CASE("a white logo is printed on a dark plaque, and a picture that cannot be drawn is left out") {
    Press press;
    const auto dark_pixels = [&] {
        REQUIRE(press.print() == 0);
        const std::string page =
            output_of({"pdftoppm", "-gray", "-r", "25.4", "-f", "2", "-l", "2", press.pdf});
        return std::count_if(page.begin(), page.end(), [](unsigned char grey) { return grey < 100; });
    };
    const fs::path inputs = SENET_SOURCE_DIR "/tests/check/inputs";
    press.edit("exhibit.xml", R"(logo="")", R"(logo="logo.svg")");
    put(press.content / "pictures/logo.svg", text_of(inputs / "embedded-scan.svg"));
    const auto without_logo = dark_pixels();
    CHECK(has(press.errors, "logo.svg: warning: this picture is left out"));
    put(press.content / "pictures/logo.svg", text_of(inputs / "white-logo.svg"));
    CHECK(dark_pixels() > without_logo + 30);
}

TEST_CASE("long texts run on to further pages, and no word is lost") {
    Press press;
    constexpr int length = 900;
    std::string padding;
    for (int word = 0; word < length; ++word)
        padding += "papyrus ";
    // How often each is printed.
    const std::map<std::string, int> keys{
        {"print.board.line", 1}, {"print.pieces.line", 1}, {"print.sticks.2", 1}, {"print.again", 3},
        {"print.credit", 1},     {"print.rules", 1},       {"rule.7", 1},         {"rule.9.reading", 1}};
    int expected = 0;
    for (const auto& [key, times] : keys) {
        const std::string opening = "key=\"" + key + "\">";
        press.edit("languages/en.xml", opening, opening + padding);
        expected += times * length;
    }
    REQUIRE(press.print() == 0);
    CHECK(occurrences(press.text(), "papyrus") == expected);
    CHECK(press.keeps_margins());
}

TEST_CASE("a failure names its cause and leaves the old file whole") {
    Press press;
    const fs::path old = press.pdf;
    put(old, "the old kit");
    std::vector<std::string> arguments;
    std::string cause;
    SUBCASE("broken content") {
        press.edit("exhibit.xml", R"(thrower="sticks")", R"(thrower="stiks")");
        cause = "exhibit.xml:";
    }
    SUBCASE("an unknown language") {
        arguments = {"--language", "nl"};
        cause = "is not installed";
    }
    SUBCASE("a missing state folder") {
        arguments = {"--state", press.scratch.state.root};
        cause = "no state folder";
    }
    SUBCASE("a missing folder") {
        press.pdf = press.scratch.folder / "nowhere/kit.pdf";
        cause = "nowhere/kit.pdf: its folder does not exist";
    }
    SUBCASE("a folder") {
        press.pdf = press.content;
        cause = "it is a folder";
    }
    SUBCASE("a write that the disk refuses") {
        press.pdf = press.scratch.folder / std::string(300, 'x');
        cause = "cannot write " + press.pdf.string();
    }
    CHECK(press.print(arguments) == 1);
    CHECK_MESSAGE(has(press.errors, cause), press.errors);
    CHECK(text_of(old) == "the old kit");
}

TEST_CASE("a link is written through") {
    Press press;
    const fs::path target = press.scratch.folder / "published.pdf";
    put(target, "the old kit");
    fs::create_symlink(target, press.pdf);
    REQUIRE(press.print() == 0);
    CHECK(fs::is_symlink(press.pdf));
    CHECK(text_of(target).starts_with("%PDF"));
}

} // namespace
} // namespace senet::test
