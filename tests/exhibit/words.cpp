// Texts as visitors get them, the catalogue of the exhibit's own texts, and the curator's guide.
#include "tests/exhibit/workshop.hpp"

#include "kiosk/exhibit/content/settings.hpp"
#include "kiosk/exhibit/content/words.hpp"
#include "kiosk/museum/load/coverage.hpp"
#include "kiosk/museum/load/shipped.hpp"
#include "kiosk/museum/load/tags.hpp"

#include <doctest/doctest.h>

using namespace senet;
using namespace senet::test;

namespace {

Text plain(const std::string& words) {
    return {{{"other", words}}};
}

Exhibit exhibit_of(std::vector<Language> languages) {
    Exhibit exhibit;
    exhibit.default_language = languages.at(0).tag;
    exhibit.languages = std::move(languages);
    exhibit.shipped_languages = shipped_languages();
    for (Language& language : exhibit.languages)
        language.plural_category = reading::plural_rule(language.tag);
    return exhibit;
}

std::string between(const std::string& text, std::string_view opening, std::string_view closing,
                    std::size_t from = 0) {
    const auto start = text.find(opening, from);
    REQUIRE_MESSAGE(start != std::string::npos, std::string(opening));
    return text.substr(start + opening.size(),
                       text.find(closing, start + opening.size()) - start - opening.size());
}

/// Does what one section of the curator's guide says, by the sentence before each of its XML blocks.
void follow_guide(const Workshop& shop, const std::string& heading) {
    const std::string section =
        between(read_file(source_dir / "docs/curator.md"), "\n## " + heading + "\n", "\n## ");
    constexpr std::string_view fence = "\n\n```xml\n";
    for (auto at = section.find(fence); at != std::string::npos; at = section.find(fence, at + 1)) {
        const auto line = section.rfind('\n', at - 1) + 1;
        const std::string instruction = section.substr(line, at - line);
        const std::string file = between(instruction, "`", "`");
        const std::string xml = between(section, fence, "\n```", at);
        if (instruction.starts_with("Save this as")) {
            shop.write(file, xml);
        } else if (instruction.ends_with("add above the last line:")) {
            shop.edit(file, "</language>", xml + "\n</language>");
        } else {
            const std::string start =
                xml.substr(0, instruction.ends_with("same key to:") ? xml.find('>') : xml.find(' '));
            shop.edit(file, start + between(shop.read(file), start, "\n"), xml);
        }
    }
}

/// The exhibit, whose only problems may be the missing translations that the guide tells of.
Exhibit load_untranslated(const Workshop& shop) {
    const Loaded loaded = shop.load();
    CHECK_FALSE(loaded.problems.empty());
    for (const Problem& problem : loaded.problems)
        CHECK_MESSAGE(message_of(problem).find("so a fallback is shown") != std::string::npos,
                      to_text(problem));
    return loaded.exhibit.value();
}

} // namespace

TEST_CASE("placeholders are filled once, and other braces stay") {
    Exhibit exhibit =
        exhibit_of({{.tag = "en",
                     .texts = {{"card.a",
                                {.forms = {{"other", "{who} {{count}} {limit}/{warning} {museum} {x} { %s"}},
                                 .spoken = "say {who}"}}}}});
    exhibit.museum = "{limit}";
    const Phrase phrase = Words(exhibit, "en")("card.a", {{"who", "{count}"}, {"count", 1200}});
    CHECK(phrase.shown == "{count} {1200} 30/5 {limit} {x} { %s");
    CHECK(phrase.spoken == "say {count}");
    CHECK(Words(exhibit, "en")("card.none").shown == "card.none");
    CHECK_FALSE(Words(exhibit, "en").has("card.none"));
    CHECK(Words(exhibit, "xx").literal("7") == Phrase{"7", "7", "en"});
}

TEST_CASE("plurals follow the rules of the language that the text is in") {
    const Text all{
        {{"zero", "z"}, {"one", "1"}, {"two", "2"}, {"few", "f"}, {"many", "m"}, {"other", "o{count}"}}};
    const Text two{{{"one", "1"}, {"other", "o"}}};
    Exhibit exhibit = exhibit_of({{.tag = "en", .texts = {{"card.a", two}, {"card.b", two}}},
                                  {.tag = "fr", .texts = {{"card.a", two}}},
                                  {.tag = "ar", .texts = {{"card.a", all}}},
                                  {.tag = "qaa", .texts = {{"card.a", two}}}});
    const auto forms = [&](const char* tag, const char* key) {
        std::string shown;
        for (const int count : {0, 1, 2, 3, 11, 100, 103})
            shown += Words(exhibit, tag)(key, {{"count", count}}).shown + " ";
        return shown;
    };
    CHECK(forms("en", "card.a") == "o 1 o o o o o ");
    CHECK(forms("fr", "card.a") == "1 1 o o o o o ");
    CHECK(forms("ar", "card.a") == "z 1 2 f m o100 f ");
    CHECK(forms("qaa", "card.a") == "o 1 o o o o o ");
    CHECK(forms("fr", "card.b") == "o 1 o o o o o ");
    CHECK(Words(exhibit, "fr")("card.b").language == "en");
    CHECK(Words(exhibit, "ar")("card.a").shown == "m");
    exhibit.rules.limit_minutes = 2;
    CHECK(Words(exhibit, "ar")("card.a").shown == "2");
}

TEST_CASE("a variant for the switches comes first, even from the default language") {
    Exhibit exhibit = exhibit_of({{.tag = "en",
                                   .texts = {{"card.a", plain("plain")},
                                             {"card.a.any-time", plain("any")},
                                             {"card.a.no-time-limit", plain("free")},
                                             {"card.a.any-time.no-time-limit", plain("both")}}},
                                  {.tag = "es", .texts = {{"card.a", plain("llano")}}}});
    const auto under = [&](BearOff bear_off, int limit) {
        exhibit.rules = {bear_off, Thrower::sticks, limit};
        return Words(exhibit, "es")("card.a").shown;
    };
    CHECK(under(BearOff::last_row, 30) == "llano");
    CHECK(under(BearOff::any_time, 30) == "any");
    CHECK(under(BearOff::last_row, 0) == "free");
    CHECK(under(BearOff::any_time, 0) == "both");
}

TEST_CASE("content older than the program still shows the exhibit's own texts") {
    const Exhibit current = Workshop(Workshop::Start::shipped).load_clean();
    Exhibit old = exhibit_of({{.tag = "ro"}, {.tag = "es"}, {.tag = "nl"}});
    REQUIRE(shipped_language("es") != nullptr);
    for (const auto& entry : current.language("en")->texts) {
        const std::string& key = entry.first;
        CAPTURE(key);
        CHECK(Words(old, "nl").has(key) == is_own_key(key));
        if (!is_own_key(key))
            continue;
        CHECK(Words(old, "nl")(key).shown == Words(current, "en")(key).shown);
        old.languages[0].texts[key] = plain("română");
        CHECK(Words(old, "nl")(key).shown == "română");
        const Phrase translated = Words(current, "es")(key);
        CHECK(Words(old, "es")(key).shown == (translated.language == "es" ? translated.shown : "română"));
    }
}

TEST_CASE("the catalogue says which own texts and placeholders a language needs") {
    const Language catalogue{
        .texts = {{"menu.play", plain("Play")},
                  {"staff.exit", plain("Exit")},
                  {"match.off", {{{"one", "{side}: one"}, {"other", "{side}: {count}"}}}}}};
    const auto problems_of = [&](const Language& language) {
        const std::vector<Language> languages{language};
        reading::Problems problems;
        reading::check_texts(languages, languages.data(), catalogue, {}, problems);
        std::string messages;
        for (const Problem& problem : problems.sorted()) {
            CHECK(problem.severity == Problem::Severity::warning);
            messages += message_of(problem);
        }
        return messages;
    };
    Language language = catalogue;
    language.tag = "fr";
    language.texts.erase("staff.exit");
    CHECK(problems_of(language).empty());
    SUBCASE("staff texts in Spanish") {
        language.tag = "es-MX";
        CHECK(problems_of(language).starts_with("the text \"staff.exit\" is missing"));
    }
    SUBCASE("a misspelt key") {
        language.texts.erase("menu.play");
        language.texts["menu.paly"] = plain("Jouer");
        CHECK(problems_of(language) ==
              "the key \"menu.paly\" is unknown; did you mean \"menu.play\", which is missing?");
    }
    SUBCASE("a form may leave out only the count") {
        language.texts["match.off"].forms["one"] = "un";
        CHECK(problems_of(language).starts_with("\"match.off\" lacks the placeholder {side} in <one>"));
    }
    SUBCASE("another text's placeholder") {
        language.texts["menu.play"] = plain("{side}");
        CHECK(problems_of(language).starts_with("\"menu.play\" has the unknown placeholder {side}"));
    }
}

TEST_CASE("a recording stands in for a text whose words never vary") {
    const Workshop shop;
    shop.write("recordings/ES/card.box.WAV", "RIFF....WAVE");
    shop.write("recordings/ES/card.box.mp3", "ID3");
    shop.write("recordings/ES/lesson.hop.1.ogg", "OggS");
    const Exhibit exhibit = shop.load_clean();
    CHECK(Words(exhibit, "es")("card.box").recording.ends_with("card.box.WAV"));
    CHECK(Words(exhibit, "en")("card.box").recording.empty());
    CHECK(Words(exhibit, "es")("lesson.hop.1").recording.empty());
    SUBCASE("a sound that cannot be played") {
        shop.write("recordings/en/card.box.aup3", "");
        shop.expect_only("card.box.aup3: warning", "export it as WAV");
    }
    SUBCASE("every format that can be played") {
        for (const std::string extension : {".m4a", ".opus", ".mp3", ".flac"}) {
            shop.write("recordings/en/card.box" + extension, "");
            CHECK(Words(shop.load_clean(), "en")("card.box").recording.ends_with(extension));
        }
    }
    SUBCASE("a misspelt name") {
        shop.write("recordings/en/card.bx.wav", "RIFF");
        shop.expect_only("card.bx.wav: warning", "did you mean \"en/card.box\"?");
    }
}

TEST_CASE("the curator's guide: change a text") {
    const Workshop shop(Workshop::Start::shipped);
    follow_guide(shop, "Change a text");
    CHECK(Words(shop.load_clean(), "en")("lesson.water.title").shown == "Mind the Nile!");
}

TEST_CASE("the curator's guide: add a lesson") {
    const Workshop shop(Workshop::Start::shipped);
    follow_guide(shop, "Add a lesson");
    const Exhibit exhibit = load_untranslated(shop);
    const Lesson& lesson = exhibit.lessons.back();
    CHECK(lesson.steps.size() == 2);
    CHECK(Words(exhibit, "es")(lesson.title).shown == "The chase");
}

TEST_CASE("the curator's guide: add a language") {
    const Workshop shop(Workshop::Start::shipped);
    follow_guide(shop, "Add a language");
    const Exhibit exhibit = load_untranslated(shop);
    const Words words(exhibit, "nl");
    CHECK(exhibit.languages.back().name == "Nederlands");
    CHECK(words("lesson.time-limit.clock").shown == "Een spel duurt hoogstens 30 minuten.");
    CHECK(words(exhibit.lessons.at(0).title).language == "en");
    // It still has every text when staff make it the default.
    const Exhibit dutch = with_settings(exhibit, {.default_language = "nl"});
    CHECK(Words(dutch, "").language().tag == "nl");
    CHECK(Words(dutch, "")(exhibit.lessons.at(0).title) == words(exhibit.lessons.at(0).title));
}

TEST_CASE("the curator's guide: a card with a photo, and the name and logo") {
    const Workshop shop(Workshop::Start::shipped);
    shop.write_photo("pictures/Our board.jpg");
    shop.write_photo("pictures/logo.png");
    follow_guide(shop, "Add a card with your own photo");
    follow_guide(shop, "Show your name, logo, type and colours");
    const Exhibit exhibit = load_untranslated(shop);
    CHECK(exhibit.pictures.at(exhibit.cards.at(0).picture).filename() == "Our board.jpg");
    CHECK(Words(exhibit, "en")(exhibit.cards.at(0).caption).shown == "Wood & faience");
    CHECK(exhibit.museum == "Museum of the Nile");
    CHECK(exhibit.pictures.at(exhibit.logo).filename() == "logo.png");
}
