// Other programs, scratch folders and waiting, for tests that must pass on a busy machine.
#pragma once

#include "kiosk/system/processes/descriptor.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace senet::test {

/// Asks again and again until `condition` holds. False only after a minute.
bool eventually(const std::function<bool()>& condition);

/// A new, empty folder, removed with all it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }
    /// Writes a file inside it, and returns the file's path.
    std::filesystem::path write(const std::string& name, const std::string& bytes) const;

private:
    std::filesystem::path path_;
};

/// The file's bytes, or none if it cannot be read.
std::string contents_of(const std::filesystem::path& file);

/// A running program. It ends with this object, and with the test program even if that crashes.
class Process {
public:
    /// `environment` holds `NAME=value` settings on top of the test's own.
    explicit Process(std::vector<std::string> command, const std::vector<std::string>& environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    int id() const { return id_; }
    bool running();
    void signal(int number);
    /// Waits for its end, killing it after a minute. Gives its exit status, or 128 plus the fatal signal.
    int wait();
    /// What it has written so far.
    std::string output() const;
    std::string errors() const;

private:
    Descriptor output_;
    Descriptor errors_;
    int id_ = 0;
    std::optional<int> status_;
};

} // namespace senet::test
