// Edited and translated texts: what is read aloud, and what the translator is told.
#include "tests/exhibit/workshop.hpp"

#include "kiosk/exhibit/content/words.hpp"
#include "kiosk/museum/load/sources.hpp"
#include "kiosk/museum/load/tags.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace senet;
using namespace senet::test;

TEST_CASE("speech follows an edit that leaves a shipped spoken form behind") {
    const Workshop shop;
    int tried = 0;
    // This release's and the first one's.
    std::vector<Language> languages;
    for (const char* file : {"content/languages/en.xml", "content/languages/fr.xml",
                             "tests/release/content-1.0.0/languages/es.xml"})
        languages.push_back(
            language_in(reading::parse_source(read_file(source_dir / file), file, std::nullopt)));
    for (const Language& language : languages)
        for (const auto& [key, text] : language.texts) {
            if (!key.starts_with("card.") || text.spoken.empty())
                continue;
            const auto said = [&, spoken = text.spoken](const std::string& tag, const std::string& words) {
                std::string file = "<language tag=\"" + tag;
                file.append(R"(" name="-"><text key="card.box.text" spoken=")").append(spoken).append("\">");
                shop.write("languages/more.xml", file.append(words).append("</text></language>"));
                const Phrase phrase = Words(shop.load().exhibit.value(), tag)("card.box.text");
                return phrase.spoken;
            };
            const std::string& shipped = text.forms.at("other");
            CHECK(said(language.tag + "-CH", shipped) == text.spoken);
            CHECK(said(language.tag + "-CH", shipped + " 1") == shipped + " 1");
            CHECK(said("de", "Ganz neu.") == "Ganz neu.");
            CHECK(as_lines(shop.load().problems).find("written for other words") != std::string::npos);
            ++tried;
        }
    CHECK(tried >= 9);
}

TEST_CASE("a copied language does not speak the old one's words for a text that needed no change") {
    const Workshop shop;
    shop.edit(spanish, "Caja</text>",
              "Caja</text><text key=\"card.a\" spoken=\"{count} minutes left\">{count} min</text>"
              "<text key=\"card.name\" spoken=\"Senet\">SENET</text>");
    shop.expect_only("es.xml:6: warning", "written for other words");
    const Exhibit exhibit = shop.load().exhibit.value();
    CHECK(Words(exhibit, "es")("card.a", {{"count", 3}}).spoken == "3 min");
    CHECK(Words(exhibit, "es")("card.name").spoken == "Senet");
}

TEST_CASE("a museum's own spoken form with no stamp counts as current") {
    const Workshop shop;
    const std::string spoken = "Esta caja de madera tiene 3000 años y mide trece centímetros.";
    shop.edit(spanish, ">Una caja", " spoken=\"" + spoken + "\">Una caja de 13 cm.");
    CHECK(Words(shop.load_clean(), "es")("card.box.text").spoken == spoken);
}

TEST_CASE("Chinese gets the voice that reads it, and kanji need a spoken form") {
    const Workshop shop;
    const std::string clean = shop.read(spanish);
    for (const char* attributes : {R"("zh")", R"("zh_hant_TW")", R"("zh" voice="cmn")"}) {
        shop.write(spanish, replaced(clean, "\"es\"", attributes));
        CHECK(shop.load_clean().language("zh")->voice == "cmn-latn-pinyin");
    }
    shop.write(spanish,
               replaced(replaced(replaced(clean, "\"es\"", "\"ja\""), "Caja", "箱"), "Una caja", "木の箱"));
    shop.expect_only("es.xml:6: warning", "[card.box] [card.box.text]");
    shop.edit(spanish, ">箱", " spoken=\"はこ\">箱");
    shop.write("recordings/ja/card.box.text.opus", "");
    shop.load_clean();
}

TEST_CASE("a plural form may leave its number out only if it stands for one number") {
    const Workshop shop;
    shop.edit(spanish, "Atrápala en {limit} minutos",
              "<one>una</one><few>{limit}</few><many>{limit}</many><other>{limit}</other>");
    shop.load_clean();
    shop.edit(spanish, "\"es\"", "\"ru\"");
    shop.expect_only("es.xml:5: warning", "<one>, which this language uses for both 1 and 21; put {limit}");
    shop.edit(spanish, ">una<", ">{limit}<");
    shop.load_clean();
    shop.edit(spanish, "<few>{limit}", "<few>dos");
    shop.expect_only("es.xml:5: warning", "both 2 and 3");
}

TEST_CASE("a partial translation is one problem, which lists the missing keys") {
    const Workshop shop(Workshop::Start::shipped);
    shop.write("languages/de.xml",
               R"(<language tag="de" name="Deutsch"><text key="format.full">Lang</text></language>)");
    const auto problems = load_exhibit({shop.path(""), source_dir / "assets"}).problems;
    REQUIRE(problems.size() == 1);
    const std::vector<std::string>& keys = problems[0].details;
    CHECK(keys.size() > 300);
    CHECK(message_of(problems[0]).starts_with(std::to_string(keys.size()) + " texts are missing"));
    CHECK(std::ranges::count(keys, "format.sprint") == 1);
    CHECK(std::ranges::count(keys, "format.full") == 0);
}

TEST_CASE("a tag's case is put right, and nothing else in it") {
    for (const auto& [typed, proper] : {std::pair{"es_mx", "es-MX"},
                                        {"ZH-hant-tw", "zh-Hant-TW"},
                                        {"iw-il", "iw-IL"},
                                        {"DEU", "deu"},
                                        {"ca-es-Valencia", "ca-ES-valencia"},
                                        {"es 419", "es-419"},
                                        {"", ""}})
        CHECK(reading::canonical_tag(typed) == proper);
}
