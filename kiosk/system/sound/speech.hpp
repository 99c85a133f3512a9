// Speaks text through a synthesiser, or plays the curator's recording of it.
#pragma once

#include "kiosk/system/processes/trouble.hpp"
#include "kiosk/system/processes/wakeup.hpp"
#include "kiosk/system/sound/pico.hpp"

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace senet {

struct SpokenText {
    std::string text;
    /// A voice's name or a language tag.
    std::string voice;
    /// A sound file to play instead, or empty. If it cannot be read, the text is spoken.
    std::filesystem::path recording;
    /// As a percentage of the voice's usual speed. A recording keeps its own speed.
    int rate = 100;
};

/// No call waits for the synthesiser, the disk or the sound card. Each trouble is reported once.
class Speech {
public:
    /// `wakeup` is woken when `speaking` turns false by itself, and must outlive this.
    Speech(const Wakeup& wakeup, TroubleHandler report, Synthesiser synthesiser = PicoOrEspeak{});
    ~Speech();

    /// Speaks these in order, after what is queued.
    void say(std::vector<SpokenText> utterances);
    void stop();
    /// True from `say` until the last utterance has ended or failed.
    bool speaking() const;
    /// From 0 to 100 (the default). It also changes the utterance under way.
    void set_volume(int volume);
    /// False while there is no device or the last text could not be synthesised. Both are retried unasked.
    bool works() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace senet
