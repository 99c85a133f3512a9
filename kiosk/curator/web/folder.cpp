#include "kiosk/curator/web/folder.hpp"

#include "kiosk/museum/state/folder_change.hpp"
#include "kiosk/museum/state/folder_copy.hpp"

#include <glib.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include <set>

namespace senet::web {
namespace {

namespace fs = std::filesystem;
using Paths = std::set<std::string>;

constexpr const char* record_name = "senet-edition.json";
constexpr const char* staging_name = ".senet-web";
constexpr int record_version = 1;

Paths paths_of(const Files& files) {
    Paths paths;
    for (const auto& [path, source] : files.all)
        paths.insert(path);
    return paths;
}

std::string record_of(const Paths& paths) {
    return nlohmann::json{{"version", record_version}, {"files", paths}}.dump(1) + '\n';
}

/// The files that editions have put in the folder. Throws unless a new one may be written there.
Paths files_of_editions(const fs::path& folder) {
    if (!fs::exists(folder))
        return {};
    if (!fs::is_directory(folder))
        throw std::runtime_error("it is not a folder");
    if (!fs::exists(folder / record_name)) {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder))
            if (!is_clutter(entry.path().filename()))
                throw std::runtime_error(
                    "it holds other files, and no browser edition; give a new or empty folder");
        return {};
    }
    try {
        const nlohmann::json record = nlohmann::json::parse(bytes_of(folder / record_name));
        if (record.at("version").get<int>() > record_version)
            throw std::runtime_error("its edition is from a newer release; give a new or empty folder");
        return record.at("files");
    } catch (const nlohmann::json::exception&) {
        throw std::runtime_error(std::string(record_name) + " is damaged; give a new or empty folder");
    }
}

bool has_hashed_name(const std::string& path) {
    const std::string pattern = '^' + std::string(hashed_folder) + "[0-9a-f]{20}[-_0-9]*\\.[a-z]+\\z";
    return g_regex_match_simple(pattern.c_str(), path.c_str(), G_REGEX_RAW, {}) != FALSE;
}

/// Whatever could fail while the files are moved into place is tried here.
void stage(const Files& files, const Paths& earlier, const fs::path& folder) {
    const fs::path hashed = (folder / hashed_folder).parent_path();
    if (const fs::file_status status = fs::symlink_status(hashed); fs::exists(status)) {
        if (!fs::is_directory(status))
            throw std::runtime_error(hashed.filename().string() + " is not a folder; move it away");
        if (::eaccess(hashed.c_str(), W_OK) != 0)
            throw std::system_error(errno, std::generic_category());
    }
    make_folders(folder / staging_name / hashed_folder);
    for (const auto& [path, source] : files.all) {
        const fs::file_status present = fs::symlink_status(folder / path);
        if (fs::is_directory(present) ||
            (fs::exists(present) && !earlier.contains(path) && !has_hashed_name(path)))
            throw std::runtime_error(path + " is not part of the earlier edition; move it away");
        if (const auto* bytes = std::get_if<std::string>(&source))
            write_file(folder / staging_name / path, *bytes);
        else
            duplicate_file(std::get<fs::path>(source), folder / staging_name / path, false);
    }
}

void replace_edition(const Files& files, const fs::path& folder) {
    const FolderLock lock(folder);
    const Paths earlier = files_of_editions(folder);
    const fs::path staging = folder / staging_name;
    const Paths paths = paths_of(files);
    Paths both = earlier;
    both.insert(paths.begin(), paths.end());
    fs::remove_all(staging);
    try {
        stage(files, earlier, folder);
        write_file(staging / record_name, record_of(paths));
        write_file(folder / record_name, record_of(both));
    } catch (const std::exception&) {
        fs::remove_all(staging);
        throw;
    }

    // Nothing names the new files until the page is in place, and the old ones stay until then.
    make_folders(folder / hashed_folder);
    for (const bool hashed : {true, false}) {
        for (const std::string& path : paths)
            if (path.starts_with(hashed_folder) == hashed)
                fs::rename(staging / path, folder / path);
        sync_folder(hashed ? folder / hashed_folder : folder);
    }
    for (const std::string& path : earlier)
        if (!paths.contains(path) && has_hashed_name(path))
            fs::remove(folder / path);
    fs::rename(staging / record_name, folder / record_name);
    fs::remove_all(staging);
}

} // namespace

void add_record(Files& files) {
    files.all.emplace(record_name, record_of(paths_of(files)));
}

void require_room_in(const fs::path& folder) {
    files_of_editions(folder);
}

void write_edition(const Files& files, const fs::path& folder) {
    const bool is_new = !fs::exists(folder);
    try {
        make_folders(folder);
        replace_edition(files, folder);
    } catch (const std::exception&) {
        if (is_new)
            ::rmdir(folder.c_str());
        throw;
    }
}

} // namespace senet::web
