#include "kiosk/museum/state/state.hpp"

#include <cerrno>
#include <cstdlib>
#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <unistd.h>

namespace senet {

namespace fs = std::filesystem;

StateFolder default_state_folder() {
    // XDG's rule: an empty or relative value counts as none.
    const auto is_absolute = [](const char* value) { return value != nullptr && value[0] == '/'; };
    if (const char* base = std::getenv("XDG_STATE_HOME"); is_absolute(base))
        return {fs::path(base) / "senet"};
    const char* home = std::getenv("HOME");
    if (!is_absolute(home)) {
        const passwd* user = ::getpwuid(::geteuid());
        home = user != nullptr ? user->pw_dir : "/";
    }
    return {fs::path(home) / ".local/state/senet"};
}

StateLock::StateLock(const StateFolder& state) {
    std::error_code ignored;
    fs::create_directories(state.root, ignored);
    // Locking the folder itself works on a read-only disk and leaves nothing stale behind.
    folder_ = Descriptor(::open(state.root.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    taken_by_another_ = folder_ && ::flock(folder_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (!taken_by_another_)
        fs::create_directory(state.inbox(), ignored);
}

} // namespace senet
