// Speaks text through espeak-ng, or plays the curator's recording of it.
#pragma once

#include "kiosk/platform/report.hpp"
#include "kiosk/platform/wakeup.hpp"

#include <chrono>
#include <filesystem>
#include <memory>
#include <vector>

namespace senet {

struct SpokenText {
    std::string text;
    /// An espeak-ng voice or a language tag. An unknown `es-MX` falls back to `es`.
    std::string voice;
    /// A WAV, Ogg Vorbis or FLAC file to play instead, or empty. If it cannot be read, the text is spoken.
    std::filesystem::path recording;
};

struct Synthesiser {
    std::string program = "espeak-ng";
    /// A run that takes longer is taken to hang, and is killed.
    std::chrono::milliseconds patience{5000};
};

/// No call waits for the synthesiser, the disk or the sound card. Each trouble is reported once.
class Speech {
public:
    /// `wakeup` is woken when `speaking` turns false by itself, and must outlive this.
    Speech(const Wakeup& wakeup, Report report, Synthesiser synthesiser = {});
    ~Speech();

    /// Speaks these in order, after what is queued.
    void say(std::vector<SpokenText> utterances);
    void stop();
    /// True from `say` until the last utterance has ended or failed.
    bool speaking() const;
    /// From 0 to 100 (the default). It also changes the utterance under way.
    void set_volume(int volume);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace senet
