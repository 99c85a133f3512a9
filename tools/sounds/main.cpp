// Writes the exhibit's sounds into a folder. The build runs it.
#include "tools/sounds/score.hpp"

#include <sndfile.hh>

#include <filesystem>
#include <iostream>

int main(int argc, char** argv) {
    if (argc != 2 || argv[1][0] == '-') {
        std::cerr << "Usage: senet_make_sounds FOLDER\n";
        return 2;
    }
    const std::filesystem::path folder = argv[1];
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        std::cerr << folder.string() << ": cannot create the folder: " << error.message() << '\n';
        return 1;
    }
    for (const auto& sound : senet::sounds::all_sounds()) {
        const std::filesystem::path path = folder / (sound.name + ".wav");
        SndfileHandle file(path.string(), SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_PCM_16, 1,
                           senet::sounds::sample_rate);
        if (!file ||
            file.write(sound.samples.data(), std::ssize(sound.samples)) != std::ssize(sound.samples)) {
            std::cerr << path.string() << ": cannot write the file: " << file.strError() << '\n';
            return 1;
        }
    }
}
