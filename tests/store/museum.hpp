// A copy of real content, for the tests of upgrades and stamps.
#pragma once

#include "kiosk/exhibit/content/words.hpp"
#include "kiosk/museum/state/changes.hpp"
#include "tests/store/scratch.hpp"

namespace senet::test {

inline const fs::path source_folder = SENET_SOURCE_DIR;
inline const fs::path content_of_1_0 = source_folder / "tests/release/content-1.0.0";
inline const fs::path content_of_1_1 = source_folder / "tests/release/state-1.1.0/content-v1/imports/2/files";

struct MuseumFolder : Scratch {
    const fs::path own = folder / "own";

    void start_from(const fs::path& content) const { fs::copy(content, own, fs::copy_options::recursive); }

    void edit(const std::string& file, const std::string& from, const std::string& to) const {
        std::string text = text_of(own / file);
        REQUIRE_MESSAGE(has(text, from), from);
        put(own / file, text.replace(text.find(from), from.size(), to));
    }

    /// Adds the text if the language lacks it. Its attributes stay.
    void reword(const std::string& tag, const std::string& key, const std::string& words) const {
        const std::string file = "languages/" + tag + ".xml";
        std::string text = text_of(own / file);
        const std::size_t start = text.find("key=\"" + key + '"');
        if (start == text.npos)
            return edit(file, "</language>", "<text key=\"" + key + "\">" + words + "</text>\n</language>");
        const std::size_t inside = text.find('>', start) + 1;
        put(own / file, text.replace(inside, text.find("</text>", inside) - inside, words));
    }

    Loaded load(const fs::path& content = {}) const {
        return load_exhibit({content.empty() ? own : content, source_folder / "assets"});
    }

    Exhibit exhibit() const {
        const Loaded loaded = load();
        REQUIRE_MESSAGE(loaded.exhibit, problems());
        return *loaded.exhibit;
    }

    std::string problems() const {
        std::string lines;
        for (const Problem& problem : load().problems)
            lines += to_text(problem) + '\n';
        return lines;
    }
};

inline Phrase said(const Exhibit& exhibit, const std::string& tag, const std::string& key) {
    return Words(exhibit, tag)(key);
}

/// Each as `TAG KEY KIND`.
inline std::set<std::string> stale_in(const Exhibit& exhibit) {
    std::set<std::string> stale;
    for (const Language& language : exhibit.languages)
        for (const auto& [key, text] : language.texts)
            for (const Derived kind : all_derived)
                if (text.stale[kind])
                    stale.insert(language.tag + ' ' + key + ' ' +
                                 std::array{"translation", "spoken", "recording", "description"}.at(
                                     static_cast<std::size_t>(kind)));
    return stale;
}

} // namespace senet::test

template <>
struct doctest::StringMaker<std::set<std::string>> {
    static String convert(const std::set<std::string>& names) {
        std::string all;
        for (const std::string& name : names)
            all += name + "; ";
        return all.c_str();
    }
};
