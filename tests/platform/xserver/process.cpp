#include "tests/platform/xserver/process.hpp"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>

namespace senet::test {
namespace {

std::string written_to(const Descriptor& file) {
    return contents_of("/proc/self/fd/" + std::to_string(file.number()));
}

} // namespace

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{1};
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline)
            return false;
        await_readable({}, std::chrono::milliseconds{2});
    }
    return true;
}

ScratchFolder::ScratchFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "senet-XXXXXX";
    if (!mkdtemp(pattern.data()))
        throw std::runtime_error("Cannot make " + pattern);
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::string& name, const std::string& bytes) const {
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return path_ / name;
}

std::string contents_of(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

Process::Process(std::vector<std::string> command, const std::vector<std::string>& environment)
    : output_(memfd_create("output", MFD_CLOEXEC)), errors_(memfd_create("errors", MFD_CLOEXEC)) {
    command.insert(command.begin(), environment.begin(), environment.end());
    command.insert(command.begin(), "/usr/bin/env");
    std::vector<char*> words(command.size() + 1);
    for (std::size_t index = 0; index < command.size(); ++index)
        words[index] = command[index].data();

    id_ = fork();
    if (id_ < 0)
        throw std::runtime_error("Cannot start a process");
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(output_.number(), STDOUT_FILENO);
        dup2(errors_.number(), STDERR_FILENO);
        execv(words[0], words.data());
        _exit(127);
    }
}

Process::~Process() {
    signal(SIGTERM);
    wait();
}

bool Process::running() {
    if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_)
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return !status_;
}

void Process::signal(int number) {
    if (running())
        kill(id_, number);
}

int Process::wait() {
    const auto ended = [this] { return !running(); };
    if (!eventually(ended)) {
        signal(SIGKILL);
        eventually(ended);
    }
    return status_.value_or(-1);
}

std::string Process::output() const {
    return written_to(output_);
}

std::string Process::errors() const {
    return written_to(errors_);
}

} // namespace senet::test
