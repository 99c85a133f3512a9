// senet-picture: prepares one of a museum's pictures or fonts for the exhibit. kiosk/museum/check runs it,
// under caps.
//
//   senet-picture photo|drawing|font FILE FOLDER SIDE
#include "kiosk/exhibit/content/tiles.hpp"
#include "kiosk/museum/check/fault_line.hpp"
#include "kiosk/programs/picture/picture.hpp"

#include <csignal>
#include <fstream>
#include <iostream>
#include <utility>

namespace senet::helper {

std::string last_error() {
    const std::string lines = vips_error_buffer();
    return lines.substr(0, lines.find('\n'));
}

namespace {

void start_libvips(const char* program) {
    if (VIPS_INIT(program) != 0)
        throw std::runtime_error("libvips cannot start: " + last_error());
    // Pictures are prepared side by side, one process each.
    vips_concurrency_set(1);
    vips_cache_set_max(0);
    vips_operation_block_set("VipsForeignLoad", TRUE);
    for (const char* loader : {"VipsForeignLoadJpeg", "VipsForeignLoadPng", "VipsForeignLoadTiff",
                               "VipsForeignLoadWebp", "VipsForeignLoadHeif"})
        vips_operation_block_set(loader, FALSE);
}

nlohmann::json prepare(const std::string& kind, const std::filesystem::path& file,
                       const std::filesystem::path& folder, int side) {
    if (kind == "font")
        return copy_font(file, folder);
    const bool is_drawing = kind == "drawing";
    if (side != zoom_side)
        return write_sizes(is_drawing ? render_drawing(file, side) : read_photo(file, side), folder);
    Picture picture =
        is_drawing ? render_drawing(file, large_side) : read_photo(file, tiles::largest_whole_side);
    Image whole;
    if (is_drawing)
        whole = std::exchange(picture.image, shrunk_copy(picture.image.get(), tiles::largest_whole_side));
    nlohmann::json manifest = write_sizes(picture, folder);
    std::cout << trial_passed << std::endl;
    write_tiles(is_drawing ? whole.get() : stream_photo(file).get(), folder, manifest);
    return manifest;
}

} // namespace
} // namespace senet::helper

int main(int count, char** words) {
    using namespace senet::helper;
    if (count != 5) {
        std::cerr << "senet-picture is run by senet; use `senet check`\n";
        return 2;
    }
    // A limit on file size must read as a failed write, not as a crash that the picture caused.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        start_libvips(words[0]);
        const std::filesystem::path folder = words[3];
        const nlohmann::json manifest = prepare(words[1], words[2], folder, std::stoi(words[4]));
        if (!(std::ofstream(folder / manifest_name)
              << manifest.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << std::flush))
            throw Failure({.sentence = "the prepared picture cannot be written in " + folder.string()},
                          cannot_write);
        return 0;
    } catch (const Failure& failure) {
        std::cout << line_of(failure.fault) << '\n';
        return failure.status;
    } catch (const std::exception& failure) {
        std::cout << failure.what() << '\n';
        return 1;
    }
}
