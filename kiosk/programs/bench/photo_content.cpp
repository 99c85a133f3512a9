#include "kiosk/programs/bench/photo_content.hpp"

#include "kiosk/museum/state/folder_copy.hpp"
#include "kiosk/system/files/files.hpp"

#include <png.h>

#include <cerrno>
#include <csetjmp>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

namespace senet {
namespace {

namespace fs = std::filesystem;

/// 100 megapixels, as from a museum's camera.
constexpr int photo_width = 12240;
constexpr int photo_height = 8170;

/// A row at a time, so that making it does not add to the benchmark's peak of memory.
bool write_rows(png_structp png, png_infop info, std::vector<png_byte>& row) {
    if (setjmp(png_jmpbuf(png)) != 0)
        return false;
    png_set_IHDR(png, info, photo_width, photo_height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_compression_level(png, 1);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_SUB);
    png_write_info(png, info);
    for (std::size_t y = 0; y < photo_height; ++y) {
        for (std::size_t x = 0; x < photo_width; ++x) {
            row[3 * x] = static_cast<png_byte>(x / 48);
            row[3 * x + 1] = static_cast<png_byte>(y / 32);
            row[3 * x + 2] = static_cast<png_byte>(x / 8 ^ y / 8);
        }
        png_write_row(png, row.data());
    }
    png_write_end(png, nullptr);
    return true;
}

void write_photo(const fs::path& path) {
    std::FILE* file = std::fopen(path.c_str(), "wb");
    if (file == nullptr)
        throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
    std::vector<png_byte> row(std::size_t{3} * photo_width);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    const bool written = info != nullptr && write_rows(png, info, row);
    png_destroy_write_struct(&png, &info);
    if (std::fclose(file) != 0 || !written)
        throw std::runtime_error("cannot write " + path.string());
}

} // namespace

void write_photo_content(const Exhibit& original, const fs::path& folder) {
    Progress progress;
    copy_folder(original.folder, folder, {}, progress);
    if (original.cards.empty())
        return;
    make_folders(folder / "pictures");
    write_photo(folder / "pictures/benchmark-photo.png");
    const Card& first = original.cards.front();
    write_file(folder / "cards/benchmark-photo.xml",
               R"(<card version="1" id="benchmark-photo" order="1" picture="benchmark-photo.png" title=")" +
                   first.title + R"(" text=")" + first.text + R"("><hotspot x="0.5" y="0.5" text=")" +
                   first.title + R"("/><source>senet bench</source></card>)");
}

} // namespace senet
