#include "kiosk/museum/check/picture_cache.hpp"

#include "kiosk/museum/check/helper_protocol.hpp"

#include <glib.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>
#include <functional>
#include <map>
#include <set>
#include <system_error>

namespace senet {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

/// Not an object if it is missing or damaged.
Json manifest_in(const fs::path& folder) {
    return Json::parse(std::ifstream(folder / helper::manifest_name), nullptr, false);
}

/// The fingerprints of the files that a drawing links to, as they are now.
std::string links_fingerprint(const Json& manifest, const fs::path& original) {
    std::string all;
    for (const Json& link : manifest.at("links"))
        all += fingerprint(original.parent_path() / link.get<std::string>()) + ' ';
    return all;
}

std::vector<fs::path> entries_of(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure), end; entry != end; entry.increment(failure))
        entries.push_back(entry->path());
    return entries;
}

} // namespace

std::string fingerprint(const fs::path& file) {
    constexpr std::uintmax_t most_read = 1 << 20;
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(file, failure);
    std::string bytes(failure ? 0 : std::min(size, most_read), '\0');
    if (failure || !std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        return {};
    if (size > most_read)
        bytes += std::to_string(size) + ' ' +
                 std::to_string(fs::last_write_time(file, failure).time_since_epoch().count());
    // Not for security, and twice as fast as SHA-256: every picture is fingerprinted at every start.
    g_autofree char* digest = g_compute_checksum_for_data(
        G_CHECKSUM_MD5, reinterpret_cast<const guchar*>(bytes.data()), bytes.size());
    return digest;
}

std::optional<PreparedPicture> read_prepared(const fs::path& folder) {
    try {
        const Json manifest = manifest_in(folder);
        // The files are not synced, so a power cut can leave one short.
        for (const auto& [name, bytes] : manifest.at("files").items())
            if (fs::file_size(folder / name) != bytes.get<std::uintmax_t>())
                return std::nullopt;
        return PreparedPicture{
            folder,
            {manifest.value("aspect", 1.F), manifest.value("light", false), manifest.value("width", 0)},
            manifest.value("unread_images", std::vector<std::string>{}),
            manifest.value("families", std::vector<std::string>())};
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

bool is_lost(const fs::path& prepared) {
    std::error_code failure;
    return !fs::exists(prepared / helper::manifest_name, failure);
}

void discard_prepared(const fs::path& prepared) {
    std::error_code ignored;
    fs::remove(prepared / helper::manifest_name, ignored);
}

PictureCache::PictureCache(fs::path folder, fs::path read_only)
    : folder_(std::move(folder)), read_only_(std::move(read_only)),
      temporary_(std::make_shared<std::optional<TemporaryFolder>>()) {}

std::optional<PreparedPicture> PictureCache::find(const std::string& key, const fs::path& original) const {
    for (const fs::path& folder : {folder_, read_only_, temporary_path()}) {
        auto picture = folder.empty() ? std::nullopt : read_prepared(folder / key);
        if (!picture)
            continue;
        const Json manifest = manifest_in(picture->folder);
        if (manifest.contains("links") &&
            manifest.value("links_fingerprint", "") == links_fingerprint(manifest, original))
            return picture;
    }
    return std::nullopt;
}

TemporaryFolder PictureCache::new_draft(bool temporary) const {
    if (!temporary && !folder_.empty()) {
        try {
            fs::create_directories(folder_);
            return TemporaryFolder("draft-", folder_);
        } catch (const std::system_error&) {
            return new_draft(true);
        }
    }
    if (std::error_code gone; !fs::is_directory(temporary_path(), gone))
        temporary_->emplace("senet-pictures-");
    return TemporaryFolder("draft-", temporary_path());
}

PreparedPicture PictureCache::commit(const fs::path& draft, const std::string& key,
                                     const fs::path& original) {
    Json manifest = manifest_in(draft);
    manifest["links_fingerprint"] = links_fingerprint(manifest, original);
    write_file(draft / helper::manifest_name, manifest.dump(), WriteMode::unsynced);
    const fs::path folder = draft.parent_path() / key;
    fs::remove_all(folder);
    fs::rename(draft, folder);
    if (const auto picture = read_prepared(folder))
        return *picture;
    throw std::runtime_error("cannot write in " + folder.string());
}

void PictureCache::take_from(const fs::path& other) const {
    // A picture that cannot be moved is prepared again when it is needed.
    std::error_code ignored;
    for (const fs::path& picture : entries_of(other)) {
        fs::create_directories(folder_, ignored);
        fs::remove_all(folder_ / picture.filename(), ignored);
        fs::rename(picture, folder_ / picture.filename(), ignored);
    }
    fs::remove_all(other, ignored);
}

void PictureCache::trim(const Exhibit& exhibit, std::uintmax_t most_bytes) const {
    std::set<fs::path> in_use;
    for (const auto& [name, folder] : exhibit.pictures)
        in_use.insert(folder);
    for (const auto& [name, font] : exhibit.fonts)
        in_use.insert(font.path.parent_path());
    std::error_code failure;
    std::multimap<fs::file_time_type, fs::path, std::greater<>> unused;
    for (const fs::path& folder : {folder_, temporary_path()})
        for (const fs::path& picture : entries_of(folder))
            if (in_use.contains(picture))
                fs::last_write_time(picture, fs::file_time_type::clock::now(), failure);
            else
                unused.emplace(fs::last_write_time(picture, failure), picture);

    constexpr std::uintmax_t disk_block = 4096;
    std::uintmax_t bytes = 0;
    for (const auto& [last_used, picture] : unused) {
        bytes += disk_block;
        for (fs::recursive_directory_iterator file(picture, failure), end; file != end;
             file.increment(failure))
            if (const std::uintmax_t size = file->file_size(failure); !failure)
                bytes += std::max(size, disk_block);
        if (bytes > most_bytes)
            fs::remove_all(picture, failure);
    }
}

} // namespace senet
