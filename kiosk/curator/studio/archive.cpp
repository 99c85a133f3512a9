#include "kiosk/curator/studio/archive.hpp"

#include "kiosk/curator/studio/refusal.hpp"
#include "kiosk/curator/studio/workspace.hpp"
#include "kiosk/curator/studio/zip_names.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/state/folder_copy.hpp"
#include "kiosk/museum/state/paths.hpp"

#include <sys/stat.h>
#include <zip.h>

#include <algorithm>
#include <fstream>

namespace senet::studio {
namespace {

namespace fs = std::filesystem;

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

/// The page has a sentence for each kind, which may fill in `value`.
Refused bad_zip(const std::string& kind, const std::string& cause, const std::string& value = {}) {
    Refused refused(400, "zip-" + kind, cause);
    refused.values = {{"value", value}};
    return refused;
}

bool starts_as_zip(const fs::path& file) {
    std::string start(2, ' ');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return start == "PK";
}

struct Entry {
    zip_uint64_t index;
    std::string name;
    zip_uint64_t size;
};

/// All of them are looked at before any is unpacked.
std::vector<Entry> entries_of(zip_t* zip) {
    const zip_int64_t count = zip_get_num_entries(zip, 0);
    if (count > most_copied_entries)
        throw bad_zip("many",
                      "it holds more than the limit of " + std::to_string(most_copied_entries) + " files",
                      std::to_string(most_copied_entries));
    const std::vector<std::string> names = names_in(zip);
    std::vector<Entry> entries;
    zip_uint64_t room = most_copied_bytes;
    for (zip_int64_t index = 0; index < count; ++index) {
        zip_stat_t entry;
        zip_uint8_t system = 0;
        zip_uint32_t attributes = 0;
        if (zip_stat_index(zip, index, 0, &entry) != 0 ||
            zip_file_get_external_attributes(zip, index, 0, &system, &attributes) != 0)
            throw bad_zip("damaged", zip_strerror(zip));
        // Some Windows tools write backslashes, and some others start every name with "./".
        std::string name = reading::replace_all(names.at(index), "\\", "/");
        name.erase(0, name.starts_with("./") ? 2 : 0);
        const std::vector<std::string> parts = reading::split(name, "/");
        if (name.starts_with('/') || std::ranges::count(parts, "..") > 0 ||
            (system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> 16)))
            throw bad_zip("link", reading::cited(name) + " is a link, or leads out of the content", name);
        if (name.empty() || name.ends_with('/') || std::ranges::any_of(parts, is_clutter))
            continue;
        if (!is_plain_path(name))
            throw bad_zip("name", reading::cited(name) + " is not a usable name", name);
        if (entry.size > room)
            throw bad_zip("large",
                          "it unpacks to more than the limit of " + std::to_string(most_copied_bytes >> 20) +
                              " MB",
                          std::to_string(most_copied_bytes >> 20));
        room -= entry.size;
        entries.push_back({entry.index, name, entry.size});
    }
    return entries;
}

void unpack(zip_t* zip, const Entry& entry, const fs::path& file) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> packed(zip_fopen_index(zip, entry.index, 0),
                                                                    zip_fclose);
    if (!packed)
        throw bad_zip(zip_error_code_zip(zip_get_error(zip)) == ZIP_ER_NOPASSWD ? "locked" : "damaged",
                      entry.name + ": " + zip_strerror(zip));
    fs::create_directories(file.parent_path());
    std::ofstream out(file, std::ios::binary);
    std::vector<char> chunk(1 << 16);
    // The size that an entry claims is not trusted.
    zip_uint64_t written = 0;
    for (zip_int64_t count = 0; (count = zip_fread(packed.get(), chunk.data(), chunk.size())) != 0;
         out.write(chunk.data(), count))
        if (count < 0 || (written += count) > entry.size)
            throw bad_zip("damaged", entry.name + " is damaged");
    if (!out.flush())
        throw std::system_error(errno, std::generic_category(), entry.name);
}

} // namespace

void write_zip(const fs::path& folder, const fs::path& file, Progress& progress) {
    web::Files files;
    for (const std::string& name : files_of(folder))
        files.all[name] = folder / name;
    write_zip(files, file, progress);
}

void write_zip(const web::Files& files, const fs::path& file, Progress& progress) {
    Zip zip(zip_open(file.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr), zip_discard);
    if (!zip)
        throw std::runtime_error("cannot write " + file.string());
    for (const auto& [name, origin] : files.all) {
        const auto* bytes = std::get_if<std::string>(&origin);
        zip_source_t* source = bytes != nullptr
                                   ? zip_source_buffer(zip.get(), bytes->data(), bytes->size(), 0)
                                   : zip_source_file(zip.get(), std::get<fs::path>(origin).c_str(), 0, -1);
        const zip_int64_t index =
            source != nullptr ? zip_file_add(zip.get(), name.c_str(), source, ZIP_FL_ENC_UTF_8) : -1;
        if (index < 0) {
            zip_source_free(source);
            throw std::runtime_error(name + ": " + zip_strerror(zip.get()));
        }
        // Pictures and recordings are compressed already.
        const bool is_text = bytes != nullptr || name.ends_with(".xml");
        zip_set_file_compression(zip.get(), index, is_text ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 0);
        // The library's default would let anyone on a web server change what is unpacked there.
        if (bytes != nullptr)
            zip_file_set_external_attributes(zip.get(), index, 0, ZIP_OPSYS_UNIX, (S_IFREG | 0644U) << 16);
    }
    const auto report = [](zip_t*, double part, void* listener) {
        try {
            static_cast<Progress*>(listener)->report({static_cast<int>(part * 100), 100});
        } catch (const Cancelled&) {
            // It cannot pass through libzip.
        }
    };
    zip_register_progress_callback_with_state(zip.get(), 0.01, report, nullptr, &progress);
    if (zip_close(zip.get()) != 0)
        throw std::runtime_error(zip_strerror(zip.get()));
    std::ignore = zip.release();
}

fs::path unpack_zip(const fs::path& file, const fs::path& folder) {
    const Zip zip(zip_open(file.c_str(), ZIP_RDONLY, nullptr), zip_discard);
    if (!zip)
        throw starts_as_zip(file) ? bad_zip("damaged", "it is damaged or cut short")
                                  : bad_zip("other", "it is not a ZIP file");
    std::optional<fs::path> content;
    const std::vector<Entry> entries = entries_of(zip.get());
    for (const Entry& entry : entries)
        if (const fs::path path = folder / entry.name;
            reading::lower(path.filename().string()) == "exhibit.xml" &&
            (!content || path.parent_path().native().size() < content->native().size()))
            content = path.parent_path();
    if (!content)
        throw bad_zip("foreign", "it holds no exhibit.xml");
    for (const Entry& entry : entries)
        unpack(zip.get(), entry, folder / entry.name);
    return *content;
}

} // namespace senet::studio
