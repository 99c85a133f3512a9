#include "kiosk/load/recordings.hpp"

#include "kiosk/load/encoding.hpp"
#include "kiosk/load/spelling.hpp"

#include <algorithm>

namespace senet::reading {
namespace {

bool is_playable(std::string_view extension) {
    return extension == ".wav" || extension == ".ogg" || extension == ".flac";
}

bool is_other_sound(std::string_view extension) {
    return extension == ".mp3" || extension == ".m4a" || extension == ".aac" || extension == ".wma" ||
           extension == ".opus" || extension == ".aiff";
}

bool holds_playable_sound(const File& file, const Report& report) {
    const std::string start = read_start(file.path, 4, report).value_or("");
    return is_playable(file.extension) && (start == "RIFF" || start == "OggS" || start == "fLaC");
}

} // namespace

void attach_recordings(const std::vector<File>& files, std::vector<Language>& languages, Problems& problems) {
    std::map<std::string, const File*> recordings;
    for (const File& file : files)
        if (file.section == "recordings" && (is_playable(file.extension) || is_other_sound(file.extension))) {
            // The MP3 that a recording was converted from may lie beside it.
            const File*& chosen = recordings[folded(file.stem)];
            chosen = chosen && is_playable(chosen->extension) ? chosen : &file;
        }
    if (recordings.empty())
        return;
    std::map<std::string, Text*> texts;
    for (Language& language : languages)
        for (auto& [key, text] : language.texts)
            texts[lower(language.tag) + "/" + folded(key)] = &text;

    std::size_t suggestions_left = 20;
    for (const auto& [name, file] : recordings) {
        const Report report{problems, file->shown};
        const auto text = texts.find(name);
        if (text != texts.end() && holds_playable_sound(*file, report)) {
            text->second->recording = file->path;
        } else if (text != texts.end()) {
            report.warning(0, "this recording cannot be played; export it as WAV, Ogg Vorbis or FLAC");
        } else if (!recordings.contains(original_of(name).value_or(""))) {
            const auto candidates = suggestions_left > 0 ? keys_of(texts) : std::vector<std::string_view>{};
            suggestions_left -= suggestions_left > 0 ? 1 : 0;
            report.warning(
                0, "this recording belongs to no text" +
                       suggestion(name, candidates,
                                  "name it recordings/TAG/KEY, after a language's tag and a text's key"));
        }
    }
}

} // namespace senet::reading
