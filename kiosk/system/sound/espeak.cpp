#include "kiosk/system/sound/espeak.hpp"

#include "kiosk/system/processes/child.hpp"

#include <algorithm>

namespace senet {
namespace {

constexpr int usual_words_a_minute = 175;
/// espeak-ng reads `[[` as the start of phonemes, and a control character as the start of a command.
/// It reads `<` as markup only when asked to.
std::string as_plain_text(const std::string& text) {
    std::string plain;
    for (const char letter : text) {
        if (letter == '[' && plain.ends_with('['))
            plain += ' ';
        plain += static_cast<unsigned char>(letter) < ' ' && letter != '\n' ? ' ' : letter;
    }
    return plain + '\n';
}

} // namespace

Clip Espeak::operator()(const SynthesisRequest& request, const std::stop_token& stop) const try {
    const std::string speed = std::to_string(usual_words_a_minute * std::clamp(request.rate, 50, 250) / 100);
    for (std::string voice = request.voice;;) {
        const auto output = output_of({program, "--stdin", "--stdout", "-b", "1", "-v", voice, "-s", speed},
                                      as_plain_text(request.text), time_limit, stop);
        try {
            if (output)
                return read_sound_bytes(*output);
        } catch (const SoundError&) {
            throw SoundError("wrote no usable sound");
        }
        const std::size_t last_part = voice.find_last_of("-_+");
        if (last_part == std::string::npos || last_part == 0)
            throw SoundError("failed with the voice \"" + request.voice +
                             "\"; `espeak-ng --voices` lists the voices");
        voice.resize(last_part);
    }
} catch (const std::runtime_error& error) {
    throw SoundError(program + " " + error.what());
}

} // namespace senet
