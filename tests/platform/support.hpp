// What the platform's tests share.
#pragma once

#include "kiosk/system/processes/trouble.hpp"
#include "tests/platform/xserver/process.hpp"

#include <mutex>

namespace senet::test {

/// Gathers reports from any thread.
class Troubles {
public:
    TroubleHandler report() {
        return [this](std::string sentence) {
            const std::lock_guard lock(mutex_);
            text_ += sentence.append("\n");
        };
    }

    /// One report a line.
    std::string text() const {
        const std::lock_guard lock(mutex_);
        return text_;
    }

private:
    mutable std::mutex mutex_;
    std::string text_;
};

/// The command that runs one skipped test case, for what needs a process to itself.
inline std::vector<std::string> alone(const std::string& test_case) {
    return {std::filesystem::read_symlink("/proc/self/exe"), "--no-skip", "--minimal",
            "--test-case=" + test_case};
}

} // namespace senet::test
