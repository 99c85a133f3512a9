#include "kiosk/museum/load/voices.hpp"

#include "kiosk/museum/load/pattern.hpp"
#include "kiosk/museum/load/shipped.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <glib.h>
#include <unicode/uniset.h>

#include <algorithm>
#include <map>
#include <set>
#include <vector>

namespace senet::reading {
namespace {

/// Each name that `espeak-ng -v` takes, in small letters, with the primary tags of the languages that it
/// speaks.
using Voices = std::map<std::string, std::set<std::string>, std::less<>>;

/// Empty if espeak-ng cannot be run, which the exhibit's log reports.
Voices installed_voices() {
    char* output = nullptr;
    char* errors = nullptr;
    g_spawn_command_line_sync("espeak-ng --voices", &output, &errors, nullptr, nullptr);
    const std::string table = lower(output ? output : "");
    g_free(output);
    g_free(errors);

    // Such as: 5  cmn  --/m  chinese_(mandarin)  sit/cmn  (zh-cmn 5)(zh 5)
    static const Pattern row(R"( *\d+ +(\S+) +\S+ +(\S+) +(\S+)(.*))");
    Voices voices;
    for (const std::string& line : split(table, "\n")) {
        std::string_view rest = line;
        const auto columns = row.take(rest);
        if (!columns)
            continue;
        const std::string file(columns->at(3));
        std::vector<std::string> names{replace_all(columns->at(2), "_", " "), file,
                                       file.substr(file.rfind('/') + 1)};
        std::set<std::string> languages;
        for (const std::string& tag : split(std::string(columns->at(1)).append(columns->at(4)), " ()"))
            if (tag[0] > '9') {
                names.push_back(tag);
                languages.emplace(primary_tag(tag));
            }
        for (const std::string& name : names)
            voices[name].insert(languages.begin(), languages.end());
    }
    return voices;
}

/// As the synthesiser seeks it: `es-MX+f2`, then `es-MX`, then `es`.
const std::set<std::string>* languages_of(const Voices& voices, std::string_view voice) {
    for (std::string name = lower(voice);; name.resize(name.find_last_of("-_+"))) {
        if (const auto found = voices.find(name); found != voices.end())
            return &found->second;
        if (name.find_last_of("-_+") == std::string::npos)
            return nullptr;
    }
}

void check_installed(const Language& language, const Report& report) {
    const std::string primary(primary_tag(language.tag));
    // This spares the shipped content from running espeak-ng at every start.
    if (const Language* shipped = shipped_language(primary);
        shipped && (language.voice == lower(language.tag) || language.voice == shipped->voice))
        return;
    static const Voices voices = installed_voices();
    // MBROLA's voices are installed apart, and are not listed.
    if (voices.empty() || language.voice.starts_with("mb-") || language.voice.starts_with("mb/"))
        return;
    const auto* spoken = languages_of(voices, language.voice);
    const bool has_own = languages_of(voices, language.tag) != nullptr;

    if (!spoken && has_own)
        report.warning(language.line, because("voice-unknown", language.voice, voice_for(primary)));
    else if (!spoken)
        report.warning(language.line, because("no-voice", language.voice));
    else if (has_own && !spoken->contains(primary))
        report.warning(language.line, because("voice-foreign", language.voice, voice_for(primary)));
}

void check_kanji(const Language& language, const Report& report) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::UnicodeSet kanji(u"[:Script=Han:]", status);
    const auto has_kanji = [&](const std::string& words) {
        return kanji.containsSome(icu::UnicodeString::fromUTF8(words)) != 0;
    };
    std::vector<std::string> keys;
    for (const auto& [key, text] : language.texts)
        if (text.recording.empty() && has_kanji(text.spoken.empty() ? text.forms.at("other") : text.spoken))
            keys.push_back(key);
    if (!keys.empty())
        report.warning(language.texts.at(keys[0]).line,
                       because("kanji-unread", keys[0], keys.size() > 1 ? std::to_string(keys.size()) : ""),
                       keys);
}

} // namespace

std::string voice_for(const std::string& name) {
    // espeak-ng's usual Mandarin voice turns characters into pinyin, and then reads that as English.
    const std::size_t variant = std::min(name.find('+'), name.size());
    const std::string tag = replace_all(lower(name.substr(0, variant)), "_", "-");
    const bool is_mandarin =
        (primary_tag(tag) == "zh" && !tag.starts_with("zh-yue")) || primary_tag(tag) == "cmn";
    return is_mandarin ? "cmn-latn-pinyin" + name.substr(variant) : name;
}

void check_voice(const Language& language, Problems& problems) {
    const Report report{problems, language.file};
    check_installed(language, report);
    if (primary_tag(language.tag) == "ja")
        check_kanji(language, report);
}

} // namespace senet::reading
