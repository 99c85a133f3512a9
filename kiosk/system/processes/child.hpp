// Runs another program as a child process, which is killed if it passes a cap on time or memory.
#pragma once

#include "kiosk/exhibit/content/file_fault.hpp"
#include "kiosk/system/processes/descriptor.hpp"

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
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

struct ChildOptions {
    /// Standard error joins the output, instead of being dropped.
    bool with_errors = false;
    /// For a child that lasts a moment: it starts without a copy of this large process being made, which
    /// would cost a frame. It then takes no `with_errors`, and is not killed if this process dies.
    bool brief = false;
    std::string input;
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
    /// More than the longest sound, as 16-bit samples at 24 kHz.
    static constexpr std::size_t most_output = std::size_t{32} << 20;

    /// Throws std::runtime_error if the program cannot be started.
    Child(const std::vector<std::string>& command, Caps caps, const ChildOptions& options = {});
    /// Kills it if it still runs.
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    /// Gathers its output and enforces the caps, without waiting. Gives nothing while it still runs.
    std::optional<End> poll();
    /// Polls until it has ended. `meanwhile` is called in between, and may throw to give up.
    void wait(const std::function<void()>& meanwhile);
    /// What it has written and `take_lines` has not taken. Reading stops at `most_output`.
    const std::string& output() const { return output_; }
    /// The whole lines that it has written since the last call.
    std::vector<std::string> take_lines();
    /// Gives it its full time again, for its next file.
    void restart_clocks();

    double elapsed_seconds() const;
    double processor_seconds() const { return processor_seconds_ - processor_seconds_before_; }
    bool succeeded() const { return end_ == End::exited && status_ == 0; }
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
    /// Closed once the child has closed its end.
    Descriptor pipe_;
    std::string output_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    double processor_seconds_ = 0;
    double processor_seconds_before_ = 0;
    std::optional<End> end_;
    /// The exit status, or the fatal signal.
    int status_ = 0;
};

/// What a brief child writes, or nothing if it fails. It has ended when this returns. Throws
/// std::runtime_error, with the rest of a sentence, if it cannot be run, is stopped or passes a limit.
std::optional<std::string> output_of(const std::vector<std::string>& command, const std::string& input,
                                     std::chrono::milliseconds limit, const std::stop_token& stop);

} // namespace senet
