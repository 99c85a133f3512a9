#include "kiosk/paint/photo.hpp"

#include <glib.h>
#include <turbojpeg.h>

#include <algorithm>
#include <memory>
#include <sstream>

namespace senet {
namespace {

Surface read_jpeg(const PhotoSize& size) {
    g_autofree char* bytes = nullptr;
    gsize length = 0;
    Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height));
    const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), tjDestroy);
    if (!g_file_get_contents(size.file.c_str(), &bytes, &length, nullptr) ||
        tjDecompress2(decoder.get(), reinterpret_cast<const unsigned char*>(bytes), length,
                      cairo_image_surface_get_data(surface.get()), size.width,
                      cairo_image_surface_get_stride(surface.get()), size.height, TJPF_BGRA, 0) != 0)
        return nullptr;
    cairo_surface_mark_dirty(surface.get());
    return surface;
}

} // namespace

std::vector<PhotoSize> sizes_of(const std::filesystem::path& prepared) {
    std::vector<PhotoSize> sizes;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(prepared, failure), end; entry != end;
         entry.increment(failure)) {
        PhotoSize size{.file = entry->path()};
        char cross = 0;
        if (std::istringstream(size.file.stem().string()) >> size.width >> cross >> size.height)
            sizes.push_back(size);
    }
    std::sort(sizes.begin(), sizes.end(),
              [](const PhotoSize& a, const PhotoSize& b) { return a.width + a.height < b.width + b.height; });
    return sizes;
}

Surface read_photo(const PhotoSize& size) {
    if (size.file.extension() == ".jpg")
        return read_jpeg(size);
    Surface surface(cairo_image_surface_create_from_png(size.file.c_str()));
    return cairo_surface_status(surface.get()) == CAIRO_STATUS_SUCCESS ? std::move(surface) : nullptr;
}

} // namespace senet
