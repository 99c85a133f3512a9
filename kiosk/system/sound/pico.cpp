#include "kiosk/system/sound/pico.hpp"

#include "kiosk/system/processes/program.hpp"

#include <glib.h>

#include <algorithm>
#include <array>

namespace senet {
namespace {

/// Null for a language that Pico lacks, and for a voice that a curator has picked among espeak-ng's own.
const char* pico_language(const std::string& voice) {
    if (voice.find('+') != voice.npos)
        return nullptr;
    for (const char* language : {voice == "en-us" ? "en-US" : "en-GB", "de-DE", "es-ES", "fr-FR", "it-IT"})
        if (voice.substr(0, voice.find('-')) == std::string_view(language, 2))
            return language;
    return nullptr;
}

/// Pico reads `<` as the start of a command, of which one plays files.
std::string with_speed(std::string text, int rate) {
    std::ranges::replace_if(
        text, [](unsigned char letter) { return letter < ' ' || letter == '<' || letter == '>'; }, ' ');
    constexpr std::string_view soft_hyphen = "\u00AD";
    for (std::size_t at = text.find(soft_hyphen); at != text.npos; at = text.find(soft_hyphen, at))
        text.erase(at, soft_hyphen.size());
    return "<speed level=\"" + std::to_string(std::clamp(rate, 50, 250)) + "\">" + text + "</speed>";
}

/// Pico writes only to a file that is named as a sound.
struct ScratchSound {
    ScratchSound() {
        g_autofree char* made = g_dir_make_tmp("senet-speech-XXXXXX", nullptr);
        file = made != nullptr ? std::filesystem::path(made) / "speech.wav" : "";
    }
    ScratchSound(const ScratchSound&) = delete;
    ScratchSound& operator=(const ScratchSound&) = delete;
    ~ScratchSound() {
        std::error_code ignored;
        std::filesystem::remove_all(file.parent_path(), ignored);
    }

    std::filesystem::path file;
};

} // namespace

Clip PicoOrEspeak::operator()(const SynthesisRequest& request, const std::stop_token& stop) const {
    g_autofree char* installed = g_find_program_in_path(program.c_str());
    if (const char* language = pico_language(request.voice); installed != nullptr && language != nullptr) {
        try {
            const ScratchSound scratch;
            const std::string text = with_speed(request.text, request.rate);
            if (sound::output_of({installed, "-l", language, "-w", scratch.file.c_str(), text.c_str()}, "",
                                 espeak.time_limit, stop))
                return read_sound_file(scratch.file);
        } catch (const SoundError&) {
            if (stop.stop_requested())
                throw;
        }
    }
    return espeak(request, stop);
}

} // namespace senet
