// senet-inspect: the parts of the check that may hang or crash, other than pictures. kiosk/museum/check runs
// it.
//
//   senet-inspect recordings FILE...
//       One line for each file: its fault, or nothing.
//   senet-inspect screens CONTENT ASSETS REPLACEMENT [PICTURE PREPARED-FOLDER]...
//       One line of JSON for each problem. REPLACEMENT may be empty.
#include "kiosk/museum/check/fault_line.hpp"
#include "kiosk/museum/check/pictures.hpp"
#include "kiosk/museum/check/presentation.hpp"
#include "kiosk/system/sound_file/sound_file.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

namespace senet {
namespace {

std::string inspect_recording(const std::string& file) {
    try {
        // 66 dB below full scale, which is above dither and below a whisper.
        constexpr int quietest = 16;
        if (std::ranges::all_of(read_sound_file(file).samples,
                                [](int sample) { return std::abs(sample) < quietest; }))
            return helper::line_of({FileFault::Kind::silent, "it holds only silence; record it again"});
        return {};
    } catch (const SoundError& error) {
        FileFault fault{error.kind, error.what()};
        if (fault.kind == FileFault::Kind::too_long)
            fault.particulars["minutes"] = std::to_string(longest_sound.count());
        return helper::line_of(fault);
    }
}

void inspect_screens(const std::vector<std::string>& arguments) {
    LoadRequest request{arguments.at(0), arguments.at(1)};
    if (!arguments.at(2).empty())
        request.replacement = arguments[2];
    PreparedPictures pictures;
    for (std::size_t index = 3; index + 1 < arguments.size(); index += 2)
        if (const auto picture = read_prepared(arguments[index + 1]))
            pictures.emplace(arguments[index], *picture);

    Loaded loaded = load_exhibit(request);
    auto& exhibit = loaded.exhibit ? loaded.exhibit : loaded.salvaged;
    if (!exhibit)
        return;
    use_pictures(*exhibit, request, pictures);
    for (const Problem& problem : presentation_problems(*exhibit))
        std::cout << nlohmann::json{{"file", problem.file},
                                    {"line", problem.line},
                                    {"kind", problem.cause.kind},
                                    {"arguments", problem.cause.arguments},
                                    {"details", problem.details}}
                         .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)
                  << '\n';
}

} // namespace
} // namespace senet

int main(int count, char** words) {
    const std::string task = count > 1 ? words[1] : "";
    if (task != "recordings" && task != "screens") {
        std::cerr << "senet-inspect is run by senet; use `senet check`\n";
        return 2;
    }
    try {
        const std::vector<std::string> arguments(words + 2, words + count);
        if (task == "screens")
            senet::inspect_screens(arguments);
        else
            for (const std::string& file : arguments)
                std::cout << senet::inspect_recording(file) << std::endl;
        return 0;
    } catch (const std::exception& failure) {
        std::cerr << "senet-inspect: " << failure.what() << '\n';
        return 1;
    }
}
