#include "kiosk/system/processes/program.hpp"

#include <gio/gio.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace senet::sound {
namespace {

/// More than `longest_sound` of 16-bit samples at 24 kHz.
constexpr std::size_t most_output = std::size_t{32} << 20;

GSubprocess* start(std::vector<const char*> command, const std::string& input) {
    // With INHERIT_FDS, GLib starts the program without first copying this large process.
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(static_cast<GSubprocessFlags>(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE | G_SUBPROCESS_FLAGS_INHERIT_FDS));
    // A file in memory, unlike a pipe, takes the whole text whether or not the program reads it.
    const int text = memfd_create("speech", MFD_CLOEXEC);
    g_subprocess_launcher_take_stdin_fd(launcher, text);
    if (pwrite(text, input.data(), input.size(), 0) < 0)
        throw SoundError("cannot be given the text");
    command.push_back(nullptr);
    g_autoptr(GError) error = nullptr;
    GSubprocess* child = g_subprocess_launcher_spawnv(launcher, command.data(), &error);
    if (child == nullptr)
        throw SoundError("cannot be run: " + std::string(error->message));
    return child;
}

} // namespace

std::optional<std::string> output_of(const std::vector<const char*>& command, const std::string& input,
                                     std::chrono::milliseconds limit, const std::stop_token& stop) {
    g_autoptr(GSubprocess) child = start(command, input);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    const auto cancel = [&] { g_cancellable_cancel(cancellable); };
    const std::stop_callback on_stop(stop, cancel);
    const std::jthread timer([&](const std::stop_token& finished) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, finished, limit, [] { return false; });
        cancel();
    });

    // Only the pages that are written to take memory.
    const auto bytes = std::make_unique_for_overwrite<char[]>(most_output); // NOLINT(*-avoid-c-arrays)
    gsize size = 0;
    const bool ended = g_input_stream_read_all(g_subprocess_get_stdout_pipe(child), bytes.get(), most_output,
                                               &size, cancellable, nullptr) &&
                       size < most_output && g_subprocess_wait(child, cancellable, nullptr);
    if (!ended) {
        g_subprocess_force_exit(child);
        g_subprocess_wait(child, nullptr, nullptr);
        throw SoundError(size == most_output ? "made too much sound of one text"
                                             : "did not finish in " + std::to_string(limit.count()) + " ms");
    }
    if (!g_subprocess_get_successful(child))
        return std::nullopt;
    return std::string(bytes.get(), size);
}

} // namespace senet::sound
