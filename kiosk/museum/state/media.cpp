#include "kiosk/museum/state/media.hpp"

#include "kiosk/museum/state/folder_copy.hpp"
#include "kiosk/museum/state/log.hpp"
#include "kiosk/museum/state/statistics.hpp"
#include "kiosk/museum/state/usage_report.hpp"
#include "kiosk/system/files/files.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstdio>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mntent.h>
#include <set>
#include <strings.h>
#include <sys/stat.h>
#include <tuple>
#include <unistd.h>

namespace senet {

namespace fs = std::filesystem;

namespace {

constexpr int deepest_candidate = 3;
constexpr int most_entries_searched = 5000;

bool is_removable_place(const std::string& folder) {
    if (::strcasecmp(fs::path(folder).filename().c_str(), "EFI") == 0)
        return false;
    const std::string closed = folder + '/';
    return closed.starts_with("/media/") || closed.starts_with("/run/media/") || closed.starts_with("/mnt/");
}

/// Level by level, so that the limit costs only the least likely places.
void search(const fs::path& top, std::set<fs::path>& found) {
    std::deque<std::pair<fs::path, int>> waiting{{top, 0}};
    for (int searched = 0; !waiting.empty(); waiting.pop_front()) {
        const auto [folder, depth] = waiting.front();
        std::error_code failure;
        for (fs::directory_iterator entry(folder, failure), end; entry != end; entry.increment(failure)) {
            if (++searched > most_entries_searched)
                return;
            const std::string name = entry->path().filename();
            if (entry->is_symlink(failure) || is_clutter(name))
                continue;
            if (::strcasecmp(name.c_str(), "exhibit.xml") == 0)
                found.insert(folder);
            else if (depth < deepest_candidate && entry->is_directory(failure))
                waiting.emplace_back(entry->path(), depth + 1);
        }
    }
}

/// The day, the number within the day, and the time. An export goes by its folder's name, `senet-DAY-N`,
/// since copying a stick changes the times.
std::tuple<std::string, int, std::time_t> recency_of(const fs::path& content) {
    struct stat status{};
    if (::stat((content / "exhibit.xml").c_str(), &status) != 0)
        ::stat(content.c_str(), &status);
    for (const fs::path& folder : {content, content.parent_path()}) {
        std::array<char, 11> day{};
        int number = 1;
        // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): four digits cannot overflow.
        if (std::sscanf(folder.filename().c_str(), "senet-%10[0-9-]-%4d", day.data(), &number) >= 1 &&
            day[9] != 0)
            return {day.data(), number, status.st_mtime};
    }
    return {local_day(status.st_mtime), INT_MAX, status.st_mtime};
}

/// Sorts by a key that is costly to work out, greatest first.
template <typename Key>
std::vector<fs::path> descending(const std::set<fs::path>& folders, Key (*key_of)(const fs::path&)) {
    std::multimap<Key, fs::path, std::greater<>> by_key;
    for (const fs::path& folder : folders)
        by_key.emplace(key_of(folder), folder);
    std::vector<fs::path> sorted;
    sorted.reserve(by_key.size());
    for (const auto& [key, folder] : by_key)
        sorted.push_back(folder);
    return sorted;
}

std::uintmax_t capacity_of(const fs::path& medium) {
    std::error_code failure;
    const std::uintmax_t capacity = fs::space(medium, failure).capacity;
    return failure ? 0 : capacity;
}

fs::path new_folder(const fs::path& target, const std::string& name) {
    fs::path folder = target / name;
    for (int number = 2; fs::exists(fs::symlink_status(folder)); ++number)
        folder = target / (name + '-' + std::to_string(number));
    fs::create_directories(folder);
    return folder;
}

void export_statistics(const StateFolder& state, const fs::path& file) {
    const StoredUsage stored = read_usage(state);
    if (!stored.problem.empty())
        throw std::runtime_error(stored.problem);
    write_file(file, usage_as_csv(stored.usage));
}

} // namespace

std::vector<fs::path> mounted_media(const fs::path& table) {
    const std::unique_ptr<FILE, int (*)(FILE*)> mounts(::setmntent(table.c_str(), "re"), ::endmntent);
    // Bookkeeping mounts, and network shares, which can hang whoever looks into them.
    const std::set<std::string_view> passed_over{"tmpfs", "autofs", "nfs",       "nfs4",
                                                 "cifs",  "smb3",   "fuse.sshfs"};
    std::set<fs::path> media;
    mntent mount{};
    std::array<char, 8192> line{};
    while (mounts && ::getmntent_r(mounts.get(), &mount, line.data(), line.size()) != nullptr)
        if (is_removable_place(mount.mnt_dir) && !passed_over.contains(mount.mnt_type))
            media.insert(mount.mnt_dir);
    return {media.begin(), media.end()};
}

std::vector<fs::path> import_candidates(const StateFolder& state, const std::vector<fs::path>& media) {
    std::set<fs::path> found;
    for (const fs::path& medium : media)
        search(medium, found);
    search(state.inbox(), found);
    return descending(found, recency_of);
}

std::vector<fs::path> export_targets(const StateFolder& state, const std::vector<fs::path>& media,
                                     const StickService& sticks) {
    std::set<fs::path> targets;
    for (const fs::path& medium : media)
        if (sticks.manages(medium) || ::eaccess((medium / ".").c_str(), W_OK) == 0)
            targets.insert(medium);
    return targets.empty() ? std::vector{state.outbox()} : descending(targets, capacity_of);
}

Exported export_parts(const fs::path& target, const StateFolder& state, const std::string& day,
                      const std::vector<ExportPart>& parts, const StickService& sticks) {
    Exported exported;
    // One part's failure does not stop the rest: the logs are most wanted when something is broken.
    const auto attempt = [&](const std::string& part, const std::function<void()>& write) {
        try {
            write();
        } catch (const std::exception& failure) {
            const std::string problem = "cannot export " + part + ": " + failure.what();
            log_error(problem);
            if (exported.problem.empty())
                exported.problem = problem;
        }
    };
    attempt("anything", [&] {
        // A stick that has been pulled must not be replaced by a folder on the exhibit's own disk.
        if (target != state.outbox() && !fs::is_directory(target))
            throw std::runtime_error(target.string() + " is no longer there");
        sticks.make_writable(target);
        exported.folder = new_folder(target, "senet-" + day);
    });
    const auto unmount = [&] { attempt("everything", [&] { sticks.unmount(target); }); };
    if (exported.folder.empty()) {
        unmount();
        return exported;
    }

    log_info("exporting to " + exported.folder.string());
    for (const ExportPart& part : parts)
        attempt(part.name, [&] { part.write(exported.folder); });
    attempt("everything", [&] { sync_folder(target); });
    unmount();
    return exported;
}

Exported export_to(const fs::path& target, const StateFolder& state, const fs::path& content,
                   const std::string& day, Progress& progress, const StickService& sticks) {
    const auto logs = [&](const fs::path& folder) {
        if (fs::exists(state.logs()))
            copy_folder(state.logs(), folder / "logs", {}, progress);
    };
    const auto files = [&](const fs::path& folder) {
        const std::vector<fs::path> left_out = copy_folder(content, folder / "content", state.root, progress);
        if (!left_out.empty())
            throw std::runtime_error(left_out.front().string() +
                                     " is a link or special file, and was left out");
    };
    return export_parts(
        target, state, day,
        {{"the statistics",
          [&](const fs::path& folder) { export_statistics(state, folder / "statistics.csv"); }},
         {"the logs", logs},
         {"the content", files}},
        sticks);
}

} // namespace senet
