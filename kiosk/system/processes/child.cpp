#include "kiosk/system/processes/child.hpp"

#include <fcntl.h>
#include <glib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <climits>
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

Child::Child(const std::vector<std::string>& command, Caps caps, const ChildOptions& options) : caps_(caps) {
    std::vector<const char*> arguments;
    arguments.reserve(command.size() + 1);
    for (const std::string& argument : command)
        arguments.push_back(argument.c_str());
    arguments.push_back(nullptr);
    // A file in memory, unlike a pipe, takes the whole input whether or not the child reads it.
    const Descriptor input(::memfd_create("input", MFD_CLOEXEC));
    if (::pwrite(input.number(), options.input.data(), options.input.size(), 0) < 0)
        throw std::runtime_error(std::strerror(errno));
    // GLib avoids fork only if it has no descriptors to close and no function to call.
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange)
    const auto flags = static_cast<GSpawnFlags>(G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL |
                                                G_SPAWN_CLOEXEC_PIPES | G_SPAWN_SEARCH_PATH |
                                                (options.brief ? G_SPAWN_LEAVE_DESCRIPTORS_OPEN : 0));
    bool with_errors = options.with_errors;
    int output = -1;
    g_autoptr(GError) error = nullptr;
    if (!g_spawn_async_with_pipes_and_fds(
            nullptr, arguments.data(), nullptr, flags, options.brief ? nullptr : set_up_child, &with_errors,
            input.number(), -1, -1, nullptr, nullptr, 0, &id_, nullptr, &output, nullptr, &error))
        throw std::runtime_error(error->message);
    pipe_ = Descriptor(output);
    ::fcntl(output, F_SETFL, O_NONBLOCK);
    // If the computer has less memory than the cap, the kernel must kill the child and not the exhibit.
    std::ofstream(process_file(id_, "oom_score_adj")) << 1000;
}

Child::~Child() {
    if (!end_)
        kill();
}

void Child::kill() {
    ::kill(id_, SIGKILL);
    TEMP_FAILURE_RETRY(::waitpid(id_, nullptr, 0));
}

void Child::read_output() {
    std::array<char, 1 << 16> chunk{};
    ssize_t count = -1;
    while (output_.size() < most_output && (count = ::read(pipe_.number(), chunk.data(), chunk.size())) > 0)
        output_.append(chunk.data(), count);
    if (count == 0)
        pipe_ = {};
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
    int status = 0;
    if (const pid_t ended = ::waitpid(id_, &status, WNOHANG); ended < 0) {
        // It is gone, and how it ended is not known.
        end_ = End::killed;
    } else if (ended > 0) {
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

void Child::wait(const std::function<void()>& meanwhile) {
    while (!poll()) {
        meanwhile();
        // A child that has closed its output is about to end.
        await_readable({output_.size() < most_output ? pipe_.number() : -1},
                       pipe_ ? poll_interval : poll_interval / 10);
    }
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
        // One that had so little of the processor was kept waiting, which says nothing of its file.
        return processor_seconds() < caps_.processor_seconds / 3.0 ? FileFault::Kind::not_tried
                                                                   : FileFault::Kind::too_slow;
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

std::optional<std::string> output_of(const std::vector<std::string>& command, const std::string& input,
                                     std::chrono::milliseconds limit, const std::stop_token& stop) {
    std::optional<Child> child;
    try {
        child.emplace(command, Caps{INT_MAX, INT_MAX, INT_MAX}, ChildOptions{.brief = true, .input = input});
    } catch (const std::runtime_error& failure) {
        throw std::runtime_error(std::string("cannot be run: ") + failure.what());
    }
    child->wait([&] {
        if (child->output().size() >= Child::most_output)
            throw std::runtime_error("wrote more than " + std::to_string(Child::most_output >> 20) + " MB");
        if (stop.stop_requested() || std::chrono::duration<double>(child->elapsed_seconds()) > limit)
            throw std::runtime_error("did not finish in " + std::to_string(limit.count()) + " ms");
    });
    return child->succeeded() ? std::optional(child->output()) : std::nullopt;
}

} // namespace senet
