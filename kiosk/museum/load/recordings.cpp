#include "kiosk/museum/load/recordings.hpp"

#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/media.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <algorithm>

namespace senet::reading {
namespace {

/// The playable kinds, then the others. Of two files for one text, the earlier group's is used, since the
/// file that a recording was converted from may lie beside it.
enum class Playability : std::uint8_t { preferred, playable, by_ffmpeg, unplayable, not_sound };

Playability playability_of(const File& file) {
    const auto among = [&](std::initializer_list<std::string_view> extensions) {
        return std::ranges::find(extensions, file.extension) != extensions.end();
    };
    if (among({".wav", ".ogg", ".flac"}))
        return Playability::preferred;
    if (among({".mp3", ".opus", ".oga", ".aif", ".aiff"}))
        return Playability::playable;
    if (is_extension_of(Medium::recording, file.extension))
        return Playability::by_ffmpeg;
    return file.extension == ".aup3" ? Playability::unplayable : Playability::not_sound;
}

} // namespace

void attach_recordings(const std::vector<File>& files, std::vector<Language>& languages, Problems& problems) {
    std::map<std::string, const File*> recordings;
    for (const File& file : files)
        if (file.section == "recordings" && playability_of(file) != Playability::not_sound) {
            const File*& chosen = recordings[folded(file.stem)];
            chosen = chosen && playability_of(*chosen) <= playability_of(file) ? chosen : &file;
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
        if (text != texts.end() && playability_of(*file) != Playability::unplayable) {
            text->second->recording = file->path;
        } else if (text != texts.end()) {
            report.warning(0, because("recording-format"));
        } else if (!recordings.contains(original_of(name).value_or(""))) {
            const auto candidates = suggestions_left > 0 ? keys_of(texts) : std::vector<std::string_view>{};
            suggestions_left -= suggestions_left > 0 ? 1 : 0;
            report.warning(0, because("recording-without-text", nearest(name, candidates)));
        }
    }
}

} // namespace senet::reading
