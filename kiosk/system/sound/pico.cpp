#include "kiosk/system/sound/pico.hpp"

#include "kiosk/system/files/files.hpp"
#include "kiosk/system/processes/child.hpp"

#include <glib.h>

#include <algorithm>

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

} // namespace

Clip PicoOrEspeak::operator()(const SynthesisRequest& request, const std::stop_token& stop) const {
    g_autofree char* installed = g_find_program_in_path(program.c_str());
    if (const char* language = pico_language(request.voice); installed != nullptr && language != nullptr) {
        try {
            // Pico writes only to a file that is named as a sound.
            const TemporaryFolder scratch("senet-speech-");
            const std::string file = scratch.path / "speech.wav";
            const std::string text = with_speed(request.text, request.rate);
            if (output_of({installed, "-l", language, "-w", file, text}, "", espeak.time_limit, stop))
                return read_sound_file(file);
        } catch (const std::runtime_error& failure) {
            if (stop.stop_requested())
                throw SoundError(failure.what());
        }
    }
    return espeak(request, stop);
}

} // namespace senet
