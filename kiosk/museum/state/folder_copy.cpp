#include "kiosk/museum/state/folder_copy.hpp"

#include "kiosk/museum/check/picture_cache.hpp"
#include "kiosk/system/files/files.hpp"

#include <algorithm>
#include <array>
#include <dirent.h>
#include <fcntl.h>
#include <fstream>
#include <functional>
#include <gio/gunixinputstream.h>
#include <memory>
#include <sys/stat.h>

namespace senet {

namespace fs = std::filesystem;

namespace {

struct Entry {
    const OpenFile& folder;
    /// From the top of the walk.
    fs::path relative;
    struct stat status{};

    /// Through the open folder, so that a link swapped in after the listing is not followed either.
    OpenFile open(int flags) const {
        const fs::path name = relative.filename();
        return {
            ::openat(folder.number(), name.c_str(), flags | O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC),
            folder.path() / name};
    }
};

[[noreturn]] void refuse(const fs::path& path, const std::string& excess) {
    throw std::runtime_error(path.string() + ": " + excess + "; keep the content in a folder of its own");
}

/// Visits everything in order of name, each folder before what it holds.
class Walk {
public:
    Walk(const fs::path& top, const fs::path& avoid, std::function<void(const Entry&)> visit)
        : top_(top), visit_(std::move(visit)) {
        ::stat(avoid.c_str(), &avoided_);
        descend(OpenFile(::open(top.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), top), {}, 0);
    }

private:
    std::vector<std::string> names_in(const OpenFile& folder) {
        const std::unique_ptr<DIR, int (*)(DIR*)> listing(
            ::fdopendir(::fcntl(folder.number(), F_DUPFD_CLOEXEC, 0)), ::closedir);
        if (!listing)
            folder.fail();
        std::vector<std::string> names;
        for (errno = 0; const dirent* entry = ::readdir(listing.get()); errno = 0) {
            if (is_clutter(entry->d_name))
                continue;
            if (++entries_ > most_copied_entries)
                refuse(top_, "more than " + std::to_string(most_copied_entries) + " files");
            names.emplace_back(entry->d_name);
        }
        if (errno != 0)
            folder.fail();
        std::sort(names.begin(), names.end());
        return names;
    }

    void descend(const OpenFile& folder, const fs::path& relative, int depth) {
        if (depth > deepest_copied_folder)
            refuse(folder.path(), "folders more than " + std::to_string(deepest_copied_folder) + " deep");
        for (const std::string& name : names_in(folder)) {
            Entry entry{folder, relative / name};
            if (::fstatat(folder.number(), name.c_str(), &entry.status, AT_SYMLINK_NOFOLLOW) != 0)
                folder.fail();
            if (entry.status.st_dev == avoided_.st_dev && entry.status.st_ino == avoided_.st_ino)
                continue;
            if (entry.status.st_size > most_copied_bytes - bytes_)
                refuse(top_, "more than " + std::to_string(most_copied_bytes >> 20) + " MiB");
            bytes_ += entry.status.st_size;
            visit_(entry);
            if (S_ISDIR(entry.status.st_mode))
                descend(entry.open(O_DIRECTORY), entry.relative, depth + 1);
        }
    }

    fs::path top_;
    std::function<void(const Entry&)> visit_;
    struct stat avoided_{};
    int entries_ = 0;
    std::int64_t bytes_ = 0;
};

/// No more than the size that was counted against the limit.
void copy_bytes(const Entry& entry, const fs::path& to, const std::function<void()>& after_chunk) {
    constexpr std::int64_t chunk = 1 << 18;
    const OpenFile source = entry.open(0);
    const OpenFile target(::open(to.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644), to);
    g_autoptr(GInputStream) input = g_unix_input_stream_new(source.number(), FALSE);
    g_autoptr(GError) error = nullptr;
    std::vector<char> bytes(std::min<std::int64_t>(entry.status.st_size, chunk));
    for (std::int64_t left = entry.status.st_size; left > 0; after_chunk()) {
        const gssize count = g_input_stream_read(input, bytes.data(), std::min(left, chunk), nullptr, &error);
        if (count <= 0)
            throw std::runtime_error(source.path().string() + ": " +
                                     (count < 0 ? error->message : "changed while it was being copied"));
        target.write({bytes.data(), static_cast<std::size_t>(count)});
        left -= count;
    }
    // With the same time, a large picture is known to the cache as the same picture.
    const std::array times{entry.status.st_atim, entry.status.st_mtim};
    ::futimens(target.number(), times.data());
    target.sync();
}

} // namespace

bool is_clutter(const std::string& name) {
    return name.starts_with('.') || name == "System Volume Information" || name == "$RECYCLE.BIN" ||
           name == "__MACOSX" || name == "lost+found";
}

std::vector<fs::path> copy_folder(const fs::path& from, const fs::path& to, const fs::path& avoid,
                                  Progress& progress, const fs::path& shared) {
    // A first pass meets the limits before any time is spent on copying.
    const int total = survey_folder(from, avoid).files;

    make_folders(to);
    std::vector<fs::path> folders{to.parent_path(), to};
    std::vector<fs::path> left_out;
    int done = 0;
    const Walk walk(from, avoid, [&](const Entry& entry) {
        const auto report = [&] { progress.report({done, total, entry.relative.filename()}); };
        report();
        if (S_ISDIR(entry.status.st_mode)) {
            make_folders(folders.emplace_back(to / entry.relative));
        } else if (S_ISREG(entry.status.st_mode)) {
            if (shared.empty() || !have_same_bytes(from / entry.relative, shared / entry.relative) ||
                ::link((shared / entry.relative).c_str(), (to / entry.relative).c_str()) != 0)
                copy_bytes(entry, to / entry.relative, report);
            inherit_owner(to / entry.relative);
            ++done;
        } else {
            left_out.push_back(from / entry.relative);
        }
    });
    for (const fs::path& folder : folders)
        sync_folder(folder);
    return left_out;
}

std::vector<std::string> files_of(const fs::path& folder) {
    std::vector<std::string> files;
    std::error_code failure;
    for (fs::recursive_directory_iterator entry(folder, failure), end;
         entry != end && std::ssize(files) < most_copied_entries; entry.increment(failure))
        if (is_clutter(entry->path().filename()) || entry.depth() > deepest_copied_folder)
            entry.disable_recursion_pending();
        else if (!entry->is_symlink(failure) && entry->is_regular_file(failure))
            files.push_back(entry->path().lexically_relative(folder));
    std::ranges::sort(files);
    return files;
}

bool have_same_bytes(const fs::path& first, const fs::path& second) {
    std::error_code absent;
    if (!fs::is_regular_file(first, absent) || fs::file_size(first, absent) != fs::file_size(second, absent))
        return false;
    if (fs::equivalent(first, second, absent))
        return true;
    // The picture cache takes two such files for the same too.
    if (const std::string known = fingerprint(first); !known.empty() && known == fingerprint(second))
        return true;
    std::ifstream one(first, std::ios::binary);
    std::ifstream other(second, std::ios::binary);
    return one && other &&
           std::equal(std::istreambuf_iterator<char>(one), {}, std::istreambuf_iterator<char>(other), {});
}

FolderSurvey survey_folder(const fs::path& folder, const fs::path& avoid) {
    FolderSurvey survey;
    std::string listing;
    const Walk walk(folder, avoid, [&](const Entry& entry) {
        if (S_ISREG(entry.status.st_mode))
            ++survey.files;
        else if (!S_ISDIR(entry.status.st_mode))
            survey.links.push_back(folder / entry.relative);
        // The change time, unlike the modification time, cannot be carried over from another file.
        listing += entry.relative.string() + '/' + std::to_string(entry.status.st_size) + ' ' +
                   std::to_string(entry.status.st_ctim.tv_sec) + '.' +
                   std::to_string(entry.status.st_ctim.tv_nsec) + '\n';
    });
    survey.stamp = std::to_string(std::hash<std::string>{}(listing));
    return survey;
}

} // namespace senet
