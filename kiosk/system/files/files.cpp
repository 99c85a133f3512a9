#include "kiosk/system/files/files.hpp"

#include <cerrno>
#include <fcntl.h>
#include <glib.h>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

namespace senet {

namespace fs = std::filesystem;

namespace {

fs::path make_unique_folder(std::string pattern, int mode) {
    if (g_mkdtemp_full(pattern.data(), mode) == nullptr)
        throw std::system_error(errno, std::generic_category(), "cannot make a temporary folder");
    return pattern;
}

} // namespace

TemporaryFolder::TemporaryFolder(const std::string& prefix, const fs::path& parent)
    : path(make_unique_folder((parent.empty() ? fs::temp_directory_path() : parent) / (prefix + "XXXXXX"),
                              parent.empty() ? 0700 : 0755)) {}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
}

OpenFile::OpenFile(int number, fs::path path) : descriptor_(number), path_(std::move(path)) {
    if (!descriptor_)
        fail();
}

void OpenFile::write(std::string_view bytes) const {
    while (!bytes.empty())
        if (const ssize_t count = ::write(number(), bytes.data(), bytes.size()); count >= 0)
            bytes.remove_prefix(count);
        else if (errno != EINTR)
            fail();
}

void OpenFile::sync() const {
    // EINVAL: the file system has nothing to sync, as some have not for folders.
    if (::fsync(number()) != 0 && errno != EINVAL)
        fail();
}

void OpenFile::fail() const {
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(), path_.string());
}

void sync_folder(const fs::path& folder) {
    OpenFile(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), folder).sync();
}

void inherit_owner(const fs::path& file) {
    struct stat folder{};
    // A stick has no owners, and refuses with EPERM.
    if (::geteuid() == 0 && ::stat(fs::absolute(file).parent_path().c_str(), &folder) == 0 &&
        folder.st_uid != 0 && ::lchown(file.c_str(), folder.st_uid, folder.st_gid) != 0 && errno != EPERM)
        throw std::system_error(errno, std::generic_category(), file.string());
}

void make_folders(const fs::path& folder) {
    if (folder.empty() || fs::is_directory(folder))
        return;
    make_folders(folder.parent_path());
    if (fs::create_directory(folder))
        inherit_owner(folder);
}

std::optional<std::string> read_file(const fs::path& file) {
    constexpr std::uintmax_t most = 16 << 20;
    if (!fs::exists(file))
        return std::nullopt;
    if (fs::file_size(file) > most)
        return "";
    g_autofree char* text = nullptr;
    gsize size = 0;
    g_autoptr(GError) error = nullptr;
    if (!g_file_get_contents(file.c_str(), &text, &size, &error))
        throw std::runtime_error(error->message);
    return std::string(text, size);
}

void write_file(const fs::path& file, std::string_view text, WriteMode mode) {
    const fs::path folder = fs::absolute(file).parent_path();
    make_folders(folder);
    // The draft is hidden, so that one which a kill leaves behind is never read as content.
    std::string draft = folder / ".senet-XXXXXX";
    const OpenFile made(
        g_mkstemp_full(draft.data(), O_WRONLY | O_CLOEXEC, mode == WriteMode::secret ? 0600 : 0644), file);
    try {
        made.write(text);
        if (mode != WriteMode::unsynced)
            made.sync();
        inherit_owner(draft);
        if (::rename(draft.c_str(), file.c_str()) != 0)
            made.fail();
    } catch (const std::system_error&) {
        ::unlink(draft.c_str());
        throw;
    }
    // The file is in place, so a folder that cannot be synced is no failure.
    if (mode != WriteMode::unsynced)
        ::fsync(Descriptor(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)).number());
}

void duplicate_file(const fs::path& from, const fs::path& to, bool may_link) {
    if (!may_link || ::link(from.c_str(), to.c_str()) != 0) {
        fs::copy_file(from, to);
        fs::permissions(to, static_cast<fs::perms>(0644));
        fs::last_write_time(to, fs::last_write_time(from));
    }
    OpenFile(::open(to.c_str(), O_RDONLY | O_CLOEXEC), to).sync();
    inherit_owner(to);
}

bool is_disk_full(const std::exception& failure) {
    const auto* error = dynamic_cast<const std::system_error*>(&failure);
    const int cause = error != nullptr ? error->code().value() : 0;
    return cause == ENOSPC || cause == EDQUOT || cause == EFBIG;
}

fs::path set_aside(const fs::path& file) {
    for (int number = 1; number <= most_set_aside; ++number) {
        fs::path aside = file.string() + ".damaged-" + std::to_string(number);
        if (!fs::exists(fs::symlink_status(aside))) {
            fs::rename(file, aside);
            return aside;
        }
    }
    throw std::runtime_error(file.string() + " is damaged, and so were " + std::to_string(most_set_aside) +
                             " before it; check the disk, then move the .damaged files away");
}

std::string damaged_message(const fs::path& aside, std::string_view cause) {
    return aside.stem().string() + " was damaged (" + std::string(cause) + ") and is kept as " +
           aside.string();
}

std::string newer_message(const fs::path& file) {
    return file.string() + " is from a newer version of Senet and is left as it is";
}

} // namespace senet
