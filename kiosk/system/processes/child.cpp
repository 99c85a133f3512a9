#include "kiosk/system/processes/child.hpp"

#include <fcntl.h>
#include <glib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <ctime>
#include <fstream>
#include <stdexcept>

namespace senet {
namespace {

/// Runs in the child, between fork and exec.
void set_up_child(void* with_errors) {
    if (*static_cast<bool*>(with_errors))
        ::dup2(STDOUT_FILENO, STDERR_FILENO);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit no_core_file{0, 0};
    ::setrlimit(RLIMIT_CORE, &no_core_file);
}

std::string process_file(int id, const char* name) {
    return "/proc/" + std::to_string(id) + "/" + name;
}

} // namespace

Child::Child(const std::vector<std::string>& command, Caps caps, bool with_errors) : caps_(caps) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (const std::string& argument : command)
        arguments.push_back(const_cast<char*>(argument.c_str()));
    arguments.push_back(nullptr);
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange)
    const auto flags = static_cast<GSpawnFlags>(G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL |
                                                G_SPAWN_CLOEXEC_PIPES);
    g_autoptr(GError) error = nullptr;
    if (!g_spawn_async_with_pipes(nullptr, arguments.data(), nullptr, flags, set_up_child, &with_errors, &id_,
                                  nullptr, &pipe_, nullptr, &error))
        throw std::runtime_error(error->message);
    ::fcntl(pipe_, F_SETFL, O_NONBLOCK);
    // If the computer has less memory than the cap, the kernel must kill the child and not the exhibit.
    std::ofstream(process_file(id_, "oom_score_adj")) << 1000;
}

Child::~Child() {
    if (!end_)
        kill();
    ::close(pipe_);
}

void Child::kill() {
    ::kill(id_, SIGKILL);
    TEMP_FAILURE_RETRY(::waitpid(id_, nullptr, 0));
}

void Child::read_output() {
    std::array<char, 1 << 16> chunk{};
    for (ssize_t count = 0; (count = ::read(pipe_, chunk.data(), chunk.size())) > 0;)
        output_.append(chunk.data(), count);
}

// Memory is measured from outside because a resource limit counts address space, of which threads reserve
// far more than they use, and because a failed allocation would look like a crash.
std::optional<Child::End> Child::passed_cap() {
    clockid_t clock{};
    if (timespec used{}; ::clock_getcpuclockid(id_, &clock) == 0 && ::clock_gettime(clock, &used) == 0)
        processor_seconds_ = static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
    std::int64_t pages = 0;
    std::int64_t resident_pages = 0;
    std::ifstream(process_file(id_, "statm")) >> pages >> resident_pages;
    if (resident_pages * ::getpagesize() > std::int64_t{caps_.megabytes} << 20)
        return End::too_large;
    if (processor_seconds() > caps_.processor_seconds || elapsed_seconds() > caps_.elapsed_seconds)
        return End::too_slow;
    return std::nullopt;
}

std::optional<Child::End> Child::poll() {
    if (end_)
        return end_;
    if (int status = 0; ::waitpid(id_, &status, WNOHANG) != 0) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
        const bool from_outside =
            status_ == SIGKILL || status_ == SIGTERM || status_ == SIGINT || status_ == SIGHUP;
        end_ = WIFEXITED(status) ? End::exited : from_outside ? End::killed : End::crashed;
    } else {
        end_ = passed_cap();
        if (end_)
            kill();
    }
    read_output();
    return end_;
}

std::vector<std::string> Child::take_lines() {
    std::vector<std::string> lines;
    std::size_t start = 0;
    for (std::size_t end = 0; (end = output_.find('\n', start)) != std::string::npos; start = end + 1)
        lines.push_back(output_.substr(start, end - start));
    output_.erase(0, start);
    return lines;
}

void Child::restart_clocks() {
    started_ = std::chrono::steady_clock::now();
    processor_seconds_before_ = processor_seconds_;
}

double Child::elapsed_seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
}

FileFault::Kind Child::fault() const {
    switch (end_.value_or(End::killed)) {
    case End::crashed:
        return FileFault::Kind::damaged;
    case End::too_slow:
        return FileFault::Kind::too_slow;
    case End::too_large:
        return FileFault::Kind::too_much_memory;
    case End::exited:
    case End::killed:
        break;
    }
    return FileFault::Kind::not_tried;
}

std::string Child::cause() const {
    switch (end_.value_or(End::killed)) {
    case End::exited:
        return "failed with status " + std::to_string(status_);
    case End::crashed:
        return std::string("crashed the checker (") + ::strsignal(status_) + ")";
    case End::too_slow: {
        const int seconds =
            processor_seconds() > caps_.processor_seconds ? caps_.processor_seconds : caps_.elapsed_seconds;
        return "takes more than the limit of " + std::to_string(seconds) +
               (seconds == 1 ? " second" : " seconds");
    }
    case End::too_large:
        return "needs more than the limit of " + std::to_string(caps_.megabytes) + " MB of memory";
    case End::killed:
        break;
    }
    return "was stopped by the system, which may be short of memory";
}

} // namespace senet
