#include "kiosk/curator/web/files.hpp"

#include "kiosk/paint/cairo.hpp"

#include <glib.h>
#include <zlib.h>

namespace senet::web {
namespace {

std::string gzipped(std::string_view bytes) {
    constexpr int with_gzip_header = 16;
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS + with_gzip_header, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
    stream.avail_in = bytes.size();
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = packed.size();
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

} // namespace

std::string hash_of(std::string_view bytes) {
    g_autofree const char* sum = g_compute_checksum_for_data(
        G_CHECKSUM_SHA256, reinterpret_cast<const guchar*>(bytes.data()), bytes.size());
    return {sum, 20};
}

std::string bytes_of(const std::filesystem::path& file) {
    g_autofree char* bytes = nullptr;
    gsize size = 0;
    GError* error = nullptr;
    if (g_file_get_contents(file.c_str(), &bytes, &size, &error) == FALSE)
        throw std::runtime_error(message_of(error));
    return {bytes, size};
}

std::string Files::add_hashed(std::string bytes, std::string_view extension) {
    std::string path = std::string(hashed_folder).append(hash_of(bytes)).append(extension);
    all[path] = std::move(bytes);
    return path;
}

std::string Files::add_carried(std::string_view bytes) {
    std::string path = std::string(hashed_folder) + hash_of(bytes) + ".js";
    const std::string packed = gzipped(bytes);
    g_autofree const char* base64 =
        g_base64_encode(reinterpret_cast<const guchar*>(packed.data()), packed.size());
    all[path] = "senetFile(\"" + path + "\",\"" + base64 + "\");\n";
    return path;
}

} // namespace senet::web
