#include "kiosk/platform/sound/espeak.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

namespace senet::sound {
namespace {

using Clock = std::chrono::steady_clock;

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

/// espeak-ng writes 16-bit mono after a plain header, whose lengths it cannot fill in on a pipe.
std::optional<Clip> parse_wave(const std::string& bytes) {
    constexpr std::size_t header = 44;
    if (bytes.size() < header || !bytes.starts_with("RIFF") || bytes.compare(36, 4, "data") != 0)
        return std::nullopt;
    const auto word = [&](std::size_t at) {
        return static_cast<unsigned char>(bytes[at]) | static_cast<unsigned char>(bytes[at + 1]) << 8U;
    };
    Clip clip{.rate = static_cast<unsigned>(word(24)) | static_cast<unsigned>(word(26)) << 16U};
    if (word(22) != 1 || word(34) != 16 || clip.rate < 8000)
        return std::nullopt;
    clip.samples.reserve((bytes.size() - header) / 2);
    for (std::size_t at = header; at + 1 < bytes.size(); at += 2)
        clip.samples.push_back(static_cast<std::int16_t>(word(at)));
    return clip;
}

/// The running program. It leads a process group, so that killing it also ends what a wrapper script began.
class Child {
public:
    Child(std::vector<std::string> command, const std::string& input) {
        // A file in memory, unlike a pipe, takes the whole text whether or not the program reads it.
        const Descriptor text(memfd_create("speech", MFD_CLOEXEC));
        std::array<int, 2> ends{};
        if (!text || pwrite(text.number(), input.data(), input.size(), 0) < 0 ||
            pipe2(ends.data(), O_CLOEXEC) != 0) {
            error_ = errno;
            return;
        }
        output_ = Descriptor(ends[0]);
        const Descriptor their_output(ends[1]);

        posix_spawn_file_actions_t files;
        posix_spawn_file_actions_init(&files);
        posix_spawn_file_actions_adddup2(&files, text.number(), STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&files, their_output.number(), STDOUT_FILENO);
        posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
        std::vector<char*> words(command.size() + 1);
        std::transform(command.begin(), command.end(), words.begin(),
                       [](std::string& word) { return word.data(); });
        error_ = posix_spawnp(&id_, words[0], &files, &attributes, words.data(), environ);
        running_ = error_ == 0;
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&files);
    }

    ~Child() {
        if (!running_)
            return;
        kill(-id_, SIGKILL);
        while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
        }
    }

    /// Why it could not start, as an errno, or 0.
    int error() const { return error_; }
    bool running() const { return running_; }
    bool succeeded() const { return status_ == 0; }

    /// Sleeps until there is news or `nudge` is woken, and adds any output to `bytes`.
    void advance(std::string& bytes, const Wakeup& nudge, std::chrono::nanoseconds timeout) {
        if (!output_) {
            // It has closed its output, and should be moments from ending.
            running_ = waitpid(id_, &status_, WNOHANG) == 0;
            if (running_)
                await_readable({nudge.descriptor()}, std::chrono::milliseconds{1});
        } else if (await_readable({output_.number(), nudge.descriptor()}, timeout) &&
                   await_readable({output_.number()}, {})) {
            std::array<char, 16384> block{};
            const ssize_t count = read(output_.number(), block.data(), block.size());
            if (count > 0)
                bytes.append(block.data(), count);
            else
                output_ = {};
        }
        nudge.take();
    }

private:
    Descriptor output_;
    pid_t id_ = 0;
    int error_ = 0;
    int status_ = 0;
    bool running_ = false;
};

} // namespace

std::optional<Clip> synthesise(const Synthesiser& synthesiser, const SpokenText& spoken,
                               const Interruption& interruption, const Report& report) {
    const std::string text = as_plain_text(spoken.text);
    if (text.find_first_not_of(" \n") == std::string::npos)
        return std::nullopt;
    const auto fail = [&](const std::string& cause) {
        report("Text cannot be spoken: " + synthesiser.program + " " + cause + ".");
        return std::nullopt;
    };

    for (std::string voice = spoken.voice;;) {
        Child child({synthesiser.program, "--stdin", "--stdout", "-b", "1", "-v", voice}, text);
        if (child.error() != 0)
            return fail("cannot be run (" + std::generic_category().message(child.error()) + ")");
        std::string bytes;
        for (const auto deadline = Clock::now() + synthesiser.patience; child.running();) {
            if (interruption.called_off())
                return std::nullopt;
            if (Clock::now() >= deadline)
                return fail("did not finish in " + std::to_string(synthesiser.patience.count()) + " ms");
            if (bytes.size() > most_samples * sizeof(std::int16_t))
                return fail("made more than " + std::to_string(most_samples) + " samples of one text");
            child.advance(bytes, interruption.nudge, deadline - Clock::now());
        }
        if (child.succeeded()) {
            std::optional<Clip> clip = parse_wave(bytes);
            return clip ? std::move(clip) : fail("wrote no sound");
        }
        const std::size_t last_part = voice.find_last_of("-_+");
        if (last_part == std::string::npos || last_part == 0)
            return fail("failed with the voice \"" + spoken.voice +
                        "\"; `espeak-ng --voices` lists the voices");
        voice.resize(last_part);
    }
}

} // namespace senet::sound
