// senet-picture: prepares one of a museum's pictures for the exhibit. kiosk/check runs it, under caps.
//
//   senet-picture photo|drawing FILE FOLDER SIDE
#include "kiosk/helpers/picture/picture.hpp"

#include <csignal>
#include <iostream>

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
        const auto read = std::string(words[1]) == "drawing" ? render_drawing : read_photo;
        write_sizes(read(words[2], std::stoi(words[4])), words[3]);
        return 0;
    } catch (const Failure& failure) {
        std::cout << failure.what() << '\n';
        return failure.status;
    } catch (const std::exception& failure) {
        std::cout << failure.what() << '\n';
        return 1;
    }
}
