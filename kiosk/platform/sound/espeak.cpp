#include "kiosk/platform/sound/espeak.hpp"

#include "kiosk/platform/glib_ptr.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace senet {
namespace {

constexpr int usual_words_a_minute = 175;
/// More than `longest_sound` of espeak-ng's 16-bit samples at 22,050 Hz.
constexpr std::size_t most_output = std::size_t{32} << 20;

/// espeak-ng reads `[[` as the start of phonemes, and a control character as the start of a command.
/// It reads `<` as markup only when asked to.
std::string as_plain_text(const std::string& text) {
    std::string plain;
    for (const char letter : text) {
        if (letter == '[' && plain.ends_with('['))
            plain += ' ';
        plain += static_cast<unsigned char>(letter) < ' ' && letter != '\n' ? ' ' : letter;
    }
    return plain + '\n';
}

GlibPtr<GSubprocess> start(std::vector<const char*> command, const std::string& input) {
    // With INHERIT_FDS, GLib starts the program without first copying this large process.
    const GlibPtr<GSubprocessLauncher> launcher(g_subprocess_launcher_new(
        static_cast<GSubprocessFlags>(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE |
                                      G_SUBPROCESS_FLAGS_INHERIT_FDS)));
    // A file in memory, unlike a pipe, takes the whole text whether or not the program reads it.
    const int text = memfd_create("speech", MFD_CLOEXEC);
    g_subprocess_launcher_take_stdin_fd(launcher.get(), text);
    if (pwrite(text, input.data(), input.size(), 0) < 0)
        throw SoundError("cannot be given the text");
    command.push_back(nullptr);
    GError* error = nullptr;
    GlibPtr<GSubprocess> child(g_subprocess_launcher_spawnv(launcher.get(), command.data(), &error));
    if (!child)
        throw SoundError("cannot be run: " + std::string(GlibPtr<GError>(error)->message));
    return child;
}

/// The sound that the program writes, or nothing if it exits with a failure. It has ended when this returns.
std::optional<Clip> output_of(GSubprocess* child, std::chrono::milliseconds limit,
                              const std::stop_token& stop) {
    const GlibPtr<GCancellable> cancellable(g_cancellable_new());
    const auto cancel = [&] { g_cancellable_cancel(cancellable.get()); };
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
                                               &size, cancellable.get(), nullptr) &&
                       size < most_output && g_subprocess_wait(child, cancellable.get(), nullptr);
    if (!ended) {
        g_subprocess_force_exit(child);
        g_subprocess_wait(child, nullptr, nullptr);
        throw SoundError(size == most_output ? "made too much sound of one text"
                                             : "did not finish in " + std::to_string(limit.count()) + " ms");
    }
    if (!g_subprocess_get_successful(child))
        return std::nullopt;
    try {
        return read_sound_bytes({bytes.get(), size});
    } catch (const SoundError&) {
        throw SoundError("wrote no usable sound");
    }
}

} // namespace

Clip Espeak::operator()(const SynthesisRequest& request, const std::stop_token& stop) const try {
    const std::string speed = std::to_string(usual_words_a_minute * std::clamp(request.rate, 50, 250) / 100);
    for (std::string voice = request.voice;;) {
        const auto child = start(
            {program.c_str(), "--stdin", "--stdout", "-b", "1", "-v", voice.c_str(), "-s", speed.c_str()},
            as_plain_text(request.text));
        if (auto clip = output_of(child.get(), time_limit, stop))
            return std::move(*clip);
        const std::size_t last_part = voice.find_last_of("-_+");
        if (last_part == std::string::npos || last_part == 0)
            throw SoundError("failed with the voice \"" + request.voice +
                             "\"; `espeak-ng --voices` lists the voices");
        voice.resize(last_part);
    }
} catch (const SoundError& error) {
    throw SoundError(program + " " + error.what());
}

} // namespace senet
