#include "kiosk/store/files.hpp"

#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

namespace senet {

namespace fs = std::filesystem;

namespace {

/// A file written under sudo must stay usable by the exhibit, which owns the folder.
void give_to_folder_owner(const OpenFile& file, const fs::path& folder) {
    struct stat status {};
    if (::geteuid() == 0 && ::stat(folder.c_str(), &status) == 0 && status.st_uid != 0 &&
        ::fchown(file.number(), status.st_uid, status.st_gid) != 0)
        file.fail();
}

} // namespace

OpenFile::OpenFile(int number, fs::path path) : number_(number), path_(std::move(path)) {
    if (number_ < 0)
        fail();
}

OpenFile::~OpenFile() {
    ::close(number_);
}

std::string OpenFile::read(std::size_t most) const {
    std::string bytes(most, '\0');
    const ssize_t count = TEMP_FAILURE_RETRY(::read(number_, bytes.data(), most));
    if (count < 0)
        fail();
    bytes.resize(count);
    return bytes;
}

void OpenFile::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = TEMP_FAILURE_RETRY(::write(number_, bytes.data(), bytes.size()));
        if (count < 0)
            fail();
        bytes.remove_prefix(count);
    }
}

void OpenFile::sync() const {
    // EINVAL: the file system has nothing to sync, as some have not for folders.
    if (::fsync(number_) != 0 && errno != EINVAL)
        fail();
}

void OpenFile::fail() const {
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(), path_.string());
}

void sync_folder(const fs::path& folder) {
    OpenFile(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), folder).sync();
}

std::optional<std::string> read_file(const fs::path& file) {
    constexpr std::size_t most = 1 << 20;
    constexpr std::size_t chunk = 4096;
    const int number = ::open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (number < 0 && (errno == ENOENT || errno == ENOTDIR))
        return std::nullopt;
    const OpenFile source(number, file);
    std::string text;
    for (std::string more; text.size() < most && !(more = source.read(chunk)).empty();)
        text += more;
    return text;
}

void write_file(const fs::path& file, std::string_view text, Keeping keeping) {
    const fs::path folder = fs::absolute(file).parent_path();
    // One fixed name, so that interrupted writes leave at most one draft behind.
    const fs::path draft = file.string() + ".new";
    fs::create_directories(folder);
    ::unlink(draft.c_str());
    try {
        const mode_t mode = keeping == Keeping::secret ? 0600 : 0644;
        const OpenFile target(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode), file);
        if (keeping == Keeping::secret)
            give_to_folder_owner(target, folder);
        target.write(text);
        if (keeping != Keeping::passing)
            target.sync();
        fs::rename(draft, file);
    } catch (const std::runtime_error&) {
        ::unlink(draft.c_str());
        throw;
    }
    if (keeping != Keeping::passing)
        sync_folder(folder);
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
