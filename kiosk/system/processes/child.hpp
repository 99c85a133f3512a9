// A child process that is killed if it passes a cap on time or memory.
#pragma once

#include "kiosk/exhibit/content/file_fault.hpp"

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace senet {

struct Caps {
    /// The cap that normally applies, since a busy computer does not change it.
    int processor_seconds;
    int elapsed_seconds;
    /// Resident memory.
    int megabytes;
};

class Child {
public:
    enum class End : std::uint8_t {
        exited,
        crashed,
        too_slow,
        too_large,
        killed, ///< from outside, as when the computer runs out of memory
    };

    /// How often `poll` should be called.
    static constexpr std::chrono::milliseconds poll_interval{10};

    /// Throws std::runtime_error if the program cannot be started.
    /// What it writes to standard error is dropped, unless `with_errors` has it join the output.
    Child(const std::vector<std::string>& command, Caps caps, bool with_errors = false);
    /// Kills it if it still runs.
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    /// Gathers its output and enforces the caps, without waiting. Gives nothing while it still runs.
    std::optional<End> poll();
    /// The whole lines that it has written since the last call.
    std::vector<std::string> take_lines();
    /// Gives it its full time again, for its next file.
    void restart_clocks();

    double elapsed_seconds() const;
    double processor_seconds() const { return processor_seconds_ - processor_seconds_before_; }
    /// After End::exited.
    int exit_status() const { return status_; }
    /// Once it has ended: the rest of a sentence such as "drawing it needs more than 512 MB of memory".
    std::string cause() const;
    /// Once it has ended without an answer: what that says of its file.
    FileFault::Kind fault() const;

private:
    void read_output();
    std::optional<End> passed_cap();
    void kill();

    Caps caps_;
    int id_ = 0;
    int pipe_ = -1;
    std::string output_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    double processor_seconds_ = 0;
    double processor_seconds_before_ = 0;
    std::optional<End> end_;
    /// The exit status, or the fatal signal.
    int status_ = 0;
};

} // namespace senet
