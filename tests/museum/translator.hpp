// What the tests of translators' files share.
#pragma once

#include "kiosk/curator/translate/translate.hpp"
#include "kiosk/exhibit/content/markup.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "tests/check/support.hpp"

namespace senet::test {

inline std::string xliff(const std::string& units, const std::string& tag = "pl") {
    return R"(<x:xliff version="1.2" xmlns:x="urn:oasis:names:tc:xliff:document:1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2")"
           R"( xmlns:mq="MQXliff" xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0">)"
           R"(<file source-language="en" target-language=")" +
           tag + "\"><body>\n" + units + "</body></file></x:xliff>";
}

inline std::string unit(const std::string& id, const std::string& target) {
    return "<trans-unit id=\"" + id + "\"><target>" + target + "</target></trans-unit>\n";
}

inline std::string translators_file(const std::string& name) {
    return contents_of(SENET_SOURCE_DIR "/tests/museum/inputs/" + name);
}

/// English with a few texts that are the tests' own, and a Spanish that has only those.
class Bilingual : public MuseumContent {
public:
    Bilingual() {
        edit("languages/en.xml", "</language>", R"(
  <text key="own.title">The Old Board</text>
  <text key="own.text">It is old. It is wood.</text>
  <text key="own.long"><p>One is <i>here</i>.</p><p>Two is there.</p></text>
  <text key="own.sum">Play for {limit} at <i>the</i> {museum}</text>
  <text key="own.name">Howard Carter</text>
  <text key="own.year">1922</text>
</language>)");
        write("languages/es.xml", R"(<language version="1" tag="es" name="Español">
  <text key="own.title" spoken="El viejo ta-blero">El viejo tablero</text>
  <text key="own.text">Es viejo. Es de madera.</text>
  <text key="own.year">1923</text>
  <text key="lesson.water.1">Antes. Dos frases.</text>
  <text key="lesson.water.3">Salta el agua.</text>
</language>)");
    }

    Exhibit exhibit() const {
        Loaded loaded = load_exhibit({path(), shipped_locations().assets});
        REQUIRE_MESSAGE(loaded.exhibit, as_text(loaded.problems));
        return std::move(*loaded.exhibit);
    }

    std::string exported(const std::string& tag = "es") const { return export_xliff(exhibit(), tag); }

    /// Imports the file, and gives what is said of it.
    std::string take(const std::string& bytes, const std::string& tag = {}) {
        last = import_xliff(exhibit(), bytes, "in.xlf", tag);
        if (count_errors(last.problems) == 0)
            write("languages/" + last.file.filename().string(), last.bytes);
        std::string said;
        for (const Problem& problem : last.problems)
            said += message_of(problem) + '\n';
        return said;
    }

    /// Without forms if the language lacks it.
    Text text(const std::string& key, const std::string& tag = "es") const {
        const Exhibit loaded = exhibit();
        const Language* language = loaded.language(tag);
        return language != nullptr && language->texts.contains(key) ? language->texts.at(key) : Text{};
    }

    /// With italics in square brackets.
    std::string words(const std::string& key, const std::string& tag = "es") const {
        return markup::with_marks_as(text(key, tag).forms["other"], "[", "]");
    }

    bool is_marked(const std::string& key, const std::string& tag = "es") const {
        return text(key, tag).stale[Derived::translation];
    }

    XliffImport last;
};

} // namespace senet::test
