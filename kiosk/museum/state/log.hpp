// The log: rotating files of bounded size. Safe from any thread, and silent while no Log exists.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace senet {

struct LogLimits {
    std::size_t file_bytes = std::size_t{2} << 20;
    /// Counting the one being written.
    std::size_t files = 5;
};

/// While this lives, messages go to `folder`/senet.log. If the disk refuses them they go to standard
/// error, and the file is tried again with the next message.
class Log {
public:
    explicit Log(const std::filesystem::path& folder, LogLimits limits = {});
    ~Log();
    Log(const Log&) = delete;
    Log& operator=(const Log&) = delete;
};

void log_info(std::string_view message);
void log_warning(std::string_view message);
void log_error(std::string_view message);

/// One line of valid UTF-8: control characters and stray bytes are written as `\xNN`.
std::string printable(std::string_view text);

} // namespace senet
