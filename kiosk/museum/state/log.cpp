#include "kiosk/museum/state/log.hpp"

#include "kiosk/system/files/files.hpp"

#include <algorithm>
#include <cstdio>
#include <fcntl.h>
#include <memory>
#include <mutex>
#include <optional>
#include <spdlog/sinks/rotating_file_sink.h>
#include <unicode/utf8.h>
#include <utility>

namespace senet {

namespace {

/// Far above the record of the longest match.
constexpr std::size_t longest_message = std::size_t{32} << 10;

struct LogFile {
    std::filesystem::path path;
    LogLimits limits;
    /// Null until the first message, and after a failure.
    std::unique_ptr<spdlog::sinks::sink> sink;
    bool failing = false;
};

std::mutex log_mutex;
std::optional<LogFile> log_file;

void append(LogFile& file, spdlog::level::level_enum level, const std::string& line) {
    if (!file.sink) {
        // Left to find out for itself, spdlog sleeps between retries, and would stall a frame.
        std::filesystem::create_directories(file.path.parent_path());
        const OpenFile writable(::open(file.path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0644), file.path);
        file.sink = std::make_unique<spdlog::sinks::rotating_file_sink_st>(
            file.path.string(), file.limits.file_bytes, std::max<std::size_t>(file.limits.files, 1) - 1);
        file.sink->set_pattern("%Y-%m-%dT%H:%M:%S%z %l: %v");
    }
    file.sink->log(spdlog::details::log_msg("", level, line));
    file.sink->flush();
}

void log(spdlog::level::level_enum level, std::string_view message) {
    const std::lock_guard lock(log_mutex);
    if (!log_file)
        return;
    const std::string line =
        printable(message.substr(0, longest_message)) + (message.size() > longest_message ? "..." : "");
    try {
        append(*log_file, level, line);
        log_file->failing = false;
    } catch (const std::exception& failure) {
        log_file->sink.reset();
        if (!std::exchange(log_file->failing, true))
            std::fprintf(stderr, "senet: cannot write the log: %s\n", printable(failure.what()).c_str());
        std::fprintf(stderr, "senet: %s\n", line.c_str());
    }
}

bool is_printable(UChar32 character) {
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    const bool breaks_or_reorders_line =
        (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    return !control && !breaks_or_reorders_line;
}

} // namespace

Log::Log(const std::filesystem::path& folder, LogLimits limits) {
    const std::lock_guard lock(log_mutex);
    log_file = LogFile{.path = folder / "senet.log", .limits = limits};
}

Log::~Log() {
    const std::lock_guard lock(log_mutex);
    log_file.reset();
}

void log_info(std::string_view message) {
    log(spdlog::level::info, message);
}

void log_warning(std::string_view message) {
    log(spdlog::level::warn, message);
}

void log_error(std::string_view message) {
    log(spdlog::level::err, message);
}

std::string printable(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    const char* bytes = text.data();
    std::string line;
    for (std::size_t next = 0; next < text.size();) {
        const std::size_t start = next;
        UChar32 character = 0; // negative if the bytes are not UTF-8
        U8_NEXT(bytes, next, text.size(), character);
        for (const unsigned char byte : text.substr(start, next - start)) {
            if (is_printable(character))
                line += static_cast<char>(byte);
            else
                line += {'\\', 'x', hex[byte >> 4], hex[byte & 0xF]};
        }
    }
    return line;
}

} // namespace senet
