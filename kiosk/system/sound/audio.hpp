// Plays the exhibit's short sounds.
#pragma once

#include "kiosk/system/processes/trouble.hpp"

#include <filesystem>
#include <memory>
#include <string>

namespace senet {

/// No call waits for the disk or the sound card. With no device, sounds are dropped and that is reported
/// once; a device that appears later is used.
class Audio {
public:
    Audio(std::filesystem::path folder, TroubleHandler report);
    ~Audio();

    /// Plays `NAME.wav` from the folder, over whatever is sounding, at a volume from 0 to 100.
    void play(std::string name, int volume);

    /// False while there is no device or the last sound's file cannot be read. Both are retried unasked.
    bool works() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace senet
