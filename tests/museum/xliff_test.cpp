// XLIFF as the specification allows it, and as translation tools write it.
#include "tests/museum/translator.hpp"

using namespace senet;
using namespace senet::test;
using namespace senet::reading;

namespace {

std::string spanish_unit(const std::string& id, const std::string& inside,
                         const std::string& attributes = "") {
    return xliff("<trans-unit id=\"" + id + "\" " + attributes + ">" + inside + "</trans-unit>", "es");
}

std::string segment(int id, const std::string& words) {
    return R"(<mrk mtype="seg" mid=")" + std::to_string(id) + "\">" + words + "</mrk>";
}

std::string segmented(const std::string& target) {
    return "<source>It is old. It is wood.</source><seg-source>" + segment(1, "It is old.") + " " +
           segment(2, "It is wood.") + "</seg-source><target>" + target + "</target>";
}

} // namespace

TEST_CASE("XLIFF: files from real tools are read") {
    Bilingual content;
    CHECK(content.take(translators_file("its-version.xlf")) == "");
    CHECK(content.words("lesson.water.title") == "La Casa de las Aguas");
    CHECK(content.take(translators_file("segments.xlf")) == "");
    CHECK(content.words("lesson.water.1") == "La casilla 27 es la Casa de las Aguas. Tira y cae en ella.");
    CHECK(content.take(translators_file("crlf.xlf")) == "");
    CHECK(content.words("card.name.text", "nl") == "Eerste alinea.\n\nTweede alinea.");
    CHECK(content.take(translators_file("placeholders.mqxliff")) == "");
    CHECK(content.words("bar.page", "nl") == "{page} van {pages}");
    CHECK(content.take(translators_file("italics.mqxliff")) == "");
    CHECK(content.words("title.line", "de") == "Das Spiel [Senet] aus Ägypten");
}

TEST_CASE("XLIFF: names are read with their namespaces, in each version 1") {
    const std::string body =
        R"(<body><trans-unit id="own.text"><target xml:lang="es">Sí</target></trans-unit></body>)";
    for (
        const std::string& file :
        {R"(<!DOCTYPE xliff PUBLIC "-//XLIFF//DTD XLIFF//EN" "xliff.dtd"><xliff version="1.0"><file>)" +
             body + "</file></xliff>",
         R"(<xliff version="1.1" xmlns="urn:oasis:names:tc:xliff:document:1.1"><file target-language="es"/><file>)" +
             body + "</file></xliff>",
         std::string(
             R"(<a:xliff xmlns:a="urn:oasis:names:tc:xliff:document:1.2" xmlns:t="tool" t:version="2.1" version="1.2">)"
             R"(<a:file t:target-language="fr" target-language="es"><a:body><a:group><a:group>)"
             R"(<a:trans-unit t:id="own.name" id="own.text"><t:target>No</t:target><a:target t:state="new">Sí</a:target>)"
             R"(<a:alt-trans><a:target>No</a:target></a:alt-trans></a:trans-unit></a:group></a:group>)"
             R"(<t:history><a:trans-unit id="own.text"><a:target>No</a:target></a:trans-unit></t:history>)"
             R"(</a:body></a:file></a:xliff>)")}) {
        Bilingual content;
        CHECK(content.take(file) == "");
        CHECK(content.words("own.text") == "Sí");
    }
}

TEST_CASE("XLIFF: inline tags give placeholders and italics, however a tool writes them") {
    const std::string bare = R"(<source>Play for <x id="1"/> at <g id="2">the</g> <x id="3"/></source>)";
    const std::string rxt = R"(&lt;mq:rxt displaytext="&amp;lt;i&amp;gt;" val="&amp;lt;i&amp;gt;"&gt;)";
    Bilingual content;
    const Exhibit exhibit = content.exhibit();
    for (
        const std::string& inside : std::vector<std::string>{
            bare + R"(<target><x id="3"/> <g id="2">el</g> <x id="1"/></target>)",
            std::string(
                R"(<source>Play for <ph id="1">{}</ph> at <bx id="2" rid="r"/>the<ex id="3" rid="r"/> <ph id="4"/></source>)") +
                R"(<target><ph id="4"/> <bx id="2" rid="r"/>el<ex id="3" rid="r"/> <ph id="1">{}</ph></target>)",
            R"(<target><x id="1" equiv-text="{museum}"/><bx id="2" ctype="italic"/> el <ex id="3"/><mrk mtype="protected">{limit}</mrk></target>)",
            R"(<target>{museum} <it id="1" pos="open">&lt;i&gt;</it>el<it id="2" pos="close">&lt;/i&gt;</it> {limit}</target>)",
            R"(<target>{museum} <bpt id="1">)" + rxt +
                R"(</bpt>el<ept id="1">&lt;/mq:rxt&gt;</ept> {limit}</target>)",
            R"(<target><bpt id="1" ctype="bold">{}</bpt>{museum}<ept id="1">{}</ept> <i>el</i> {limit}</target>)",
            R"(<target>{museum}<ph id="1">&lt;img alt="<sub>no</sub>"/&gt;</ph> &lt;i&gt;el&lt;/i&gt;<x id="2" ctype="lb"/>{limit}</target>)",
            std::string(
                R"(<target>{museum} <mrk mtype="x-sdl-deleted">no</mrk><mrk mtype="x-mq-tc" mq:tctype="del">no</mrk>)") +
                R"(<g id="1" ctype="x-html-em"><mrk mtype="x-sdl-added">el</mrk></g> {limit}</target>)"}) {
        const XliffImport result = import_xliff(exhibit, spanish_unit("own.sum", inside), "in.xlf");
        CHECK_MESSAGE(mentions(result.bytes, ">{museum} <i>el</i> {limit}<"), inside,
                      as_text(result.problems));
    }
    const std::string header =
        R"(<header><tag-defs xmlns="http://sdl.com/FileTypes/SdlXliff/1.0"><tag id="7"><ph>{limit}</ph></tag>)"
        R"(<tag id="8"><bpt>&lt;cf italic=True&gt;</bpt><ept>&lt;/cf&gt;</ept></tag></tag-defs></header><body>)";
    content.take(replace_all(spanish_unit("own.text", R"(<target><g id="8">Son</g> <x id="7"/></target>)"),
                             "<body>", header));
    CHECK(content.words("own.text") == "[Son] {limit}");
}

TEST_CASE("XLIFF: sentences and paragraphs stay apart") {
    const Bilingual content;
    const Exhibit exhibit = content.exhibit();
    const auto written = [&](const std::string& file) { return import_xliff(exhibit, file, "in.xlf").bytes; };
    const std::string source = "<source>One is here.\n\nTwo is there.</source>";
    for (
        const std::string& inside : std::vector<std::string>{
            "<target>Uno.&#13;&#13;Dos.</target>", "<target>Uno.&#13;\n&#160;&#13;\n\nDos.</target>",
            "<target>Uno.&#x2029;Dos.</target>", "<target xml:space=\"preserve\">Uno.\nDos.</target>",
            source + "<seg-source>" + segment(1, "One is here.") + "\n\n" + segment(2, "Two is there.") +
                "</seg-source><target>" + segment(1, "Uno.") + segment(2, "Dos.") + "</target>",
            std::string(R"(<source>One is here.</source><target>Uno.</target></trans-unit>)") +
                R"(<trans-unit id="2" resname="own.long"><source>Two is there.</source><target>Dos.</target>)"})
        CHECK_MESSAGE(mentions(written(spanish_unit("own.long", inside)), "><p>Uno.</p><p>Dos.</p><"),
                      inside);
    CHECK(
        mentions(written(spanish_unit("own.long", "<target>\n  Uno y\n  dos.\n</target>")), ">Uno y dos.<"));
    CHECK(mentions(written(spanish_unit("own.long", "<target><i>Uno.\n\nDos.</i></target>")),
                   "<p><i>Uno.</i></p><p><i>Dos.</i></p>"));
    const std::string chinese =
        spanish_unit("own.text", segmented(segment(1, "很旧。") + " " + segment(2, "是木头。")));
    CHECK(mentions(written(replace_all(chinese, "\"es\"", "\"zh\"")), ">很旧。是木头。<"));
}

TEST_CASE("XLIFF: a half-translated text keeps its old words, and is still to do") {
    Bilingual content;
    content.take(xliff("", "es"));
    const int missing = content.last.missing;
    for (const std::string& file :
         {translators_file("half-translated.sdlxliff"),
          spanish_unit("own.text", segmented(segment(2, "Madera."))),
          spanish_unit("own.text", segmented(segment(1, "Viejo.") + segment(2, "It is wood."))),
          spanish_unit("own.text", "<target>" + segment(1, " ") + segment(2, "Madera.") + "</target>"),
          spanish_unit("own.text", R"(<source>It is old.</source><target>Viejo.</target></trans-unit>)"
                                   R"(<trans-unit id="own.text"><source>It is wood.</source><target/>)")}) {
        CHECK_MESSAGE(mentions(content.take(file), "only some of its sentences are translated"), file);
        CHECK(content.last.changed == 0);
        CHECK(content.last.missing == missing + 1);
    }
}

TEST_CASE("XLIFF: a copy of the source is no translation, unless it is a name or a number") {
    Bilingual content;
    CHECK(mentions(content.take(translators_file("source-copy.xlf")),
                   "\"lesson.water.3\" is passed over, because it is a copy"));
    CHECK(content.words("lesson.water.3") == "Salta el agua.");
    CHECK(content.words("lesson.water.title") == "La Casa de las Aguas");
    const std::string copies = unit("own.title", "The Old Board") +
                               unit("own.text", "It is old. It is wood.") +
                               unit("own.name", "Howard Carter") + unit("own.year", "1922");
    for (const char* tag : {"es", "pl"}) {
        const std::string said = content.take(xliff(copies, tag));
        CHECK((mentions(said, "own.title") && mentions(said, "own.text")));
        CHECK(content.last.changed == 2);
        CHECK(content.words("own.name", tag) == "Howard Carter");
        CHECK(content.words("own.year", tag) == "1922");
    }
    CHECK(content.take(xliff(copies, "en-GB")) == "");
    CHECK(content.last.changed == 4);
}

TEST_CASE("XLIFF: what the translator has not approved is marked for review") {
    Bilingual content;
    CHECK(mentions(content.take(translators_file("fuzzy.xlf")), "\"lesson.water.3\" is marked for review"));
    CHECK(content.is_marked("lesson.water.3"));
    struct Case {
        const char* unit;
        const char* target;
        const char* after;
        bool is_marked;
    };
    int number = 0;
    for (const Case& given : std::initializer_list<Case>{
             {R"(approved="yes")", R"(state="needs-review-l10n")", "", true},
             {R"(approved="no")", R"(state="translated")", "", false},
             {"", R"(state="translated" state-qualifier="mt-suggestion")", "", true},
             {"", R"(state="final" state-qualifier="fuzzy-match")", "", false},
             {R"(mq:status="PartiallyEdited")", "", "", true},
             {"", "", R"(<sdl:seg-defs><sdl:seg id="1" conf="Translated"/></sdl:seg-defs>)", false},
             {"", "", R"(<sdl:seg-defs><sdl:seg id="1" conf="Draft"/></sdl:seg-defs>)", true}}) {
        const std::string words = "Texto " + std::to_string(++number);
        content.take(spanish_unit(
            "own.text", std::string("<target ") + given.target + ">" + words + "</target>" + given.after,
            given.unit));
        const Text text = content.text("own.text");
        CHECK(text.forms.at("other") == words);
        CHECK_MESSAGE(text.stale[Derived::translation] == given.is_marked, words);
    }
}

TEST_CASE("XLIFF: a region finds the language that was exported, or the only one that fits") {
    Bilingual content;
    for (const std::string tag : {"ar", "zh-Hans", "fr-FR", "fr-BE"})
        content.write("languages/" + tag + ".xml", R"(<language version="1" name="x" tag=")" + tag + "\"/>");
    CHECK(mentions(content.take(translators_file("region.xlf")), "says ar-SA, and is taken as ar"));
    CHECK(content.last.file.filename() == "ar.xml");
    const Exhibit exhibit = content.exhibit();
    const auto file_for = [&](const std::string& file, const std::string& given = "") {
        return import_xliff(exhibit, file, "in.xlf", given).file.stem().string();
    };
    const auto in = [](const char* tag) { return xliff(unit("own.text", "x"), tag); };
    CHECK(file_for(in("es_MX")) == "es");
    CHECK(file_for(in("es-MX"), "es-MX") == "es-MX");
    CHECK(file_for(in("zh-SG")) == "zh-Hans");
    CHECK(file_for(in("zh-TW")) == "zh-TW");
    CHECK(mentions(content.take(in("fr-CA")), "which may be your fr-"));
    CHECK(count_errors(content.last.problems) == 1);
    const std::string mexican = content.exported("es-MX");
    CHECK(file_for(mexican) == "es-MX");
    CHECK(file_for(replace_all(mexican, "language=\"es-MX\"", "language=\"es\"")) == "es-MX");
}

TEST_CASE("XLIFF: what cannot be taken is named with its cause") {
    Bilingual content;
    const std::map<std::string, std::string> cases{
        {xliff(R"(<group translate="no">)" + unit("own.text", "No") + "</group>", "es"), "translate=\"no\""},
        {spanish_unit("own.text", R"(<target equiv-trans="no">No</target>)"), "together with other units"},
        {spanish_unit("own.name", "<alt-trans><target>No</target></alt-trans>"), "only a suggestion"},
        {xliff(R"(<bin-unit id="a"><bin-source/><bin-target/></bin-unit>)", "es"), "a file and not a text"},
        {xliff(unit("0b6f3a52-77c1", "No"), "es"), "a tool has replaced its id"},
        {spanish_unit("own.text", R"(<target xml:lang="fr">Non</target>)"), "two target languages"},
        {R"(<!DOCTYPE xliff SYSTEM "xliff.dtd">)" + xliff(unit("own.text", "a&nbsp;b"), "es"), "nbsp"},
        {R"(<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0"/>)", "this is XLIFF 2"},
        {"msgid \"a\"\nmsgstr \"b\"\n", "po2xliff"},
        {xliff(replace_all(std::string(300, 'g'), "g", "<group>")), "limit of 256"},
        {"PK\x03\x04", "a translation tool's package"}};
    for (const auto& [file, cause] : cases) {
        const std::string said = content.take(file);
        CHECK_MESSAGE(mentions(said, cause), said);
        CHECK(content.last.changed == 0);
    }
}
