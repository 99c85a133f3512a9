// Drives the whole exhibit by script lines, in simulated time, and looks at what a visitor would see.
#pragma once

#include "kiosk/session/script.hpp"
#include "tests/platform/xserver/process.hpp"

#include <doctest/doctest.h>

namespace senet::test {

inline constexpr const char* built_program = SENET_BINARY_DIR "/senet";
inline constexpr PixelSize full_hd{1920, 1080};

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// A copy of the shipped content, for a test to edit.
class OwnContent {
public:
    OwnContent();

    std::filesystem::path path() const { return scratch_.path() / "content"; }
    /// The test fails unless the file holds `from`.
    const OwnContent& edit(const std::string& file, std::string_view from, std::string_view to) const;
    void write(const std::string& file, const std::string& bytes) const;

private:
    ScratchFolder scratch_;
};

class Visitor {
public:
    explicit Visitor(const Flags& flags = {}, PixelSize size = full_hd) : script(flags, size) {}

    /// Runs script lines, separated by semicolons. The test fails at the first error.
    void run(std::string_view lines);
    /// Taps each of the ids, separated by spaces, and lets the exhibit settle after each.
    void tap(std::string_view ids);
    /// Wakes the attract loop, away from every invitation.
    void wake() { run("touch 700 200; settle"); }
    /// From the attract loop to a match, with these choices made at set-up.
    void start(const std::string& choices = {});
    /// Restarts the match from there and throws `value`.
    void throw_in(const std::string& position, int value);

    /// The thing to do or, where the visitor must choose, the first of the choices.
    std::string next_target() { return view().next_target(); }
    /// Taps that, and gives its id.
    std::string follow();
    /// Follows until the result screen.
    void finish_match();

    App& app() { return script.simulation.app(); }
    View view() { return app().view(); }
    const Match& match();
    LessonStatus lesson();
    std::string position();
    /// The overlay, or failing that the screen.
    std::string place();
    double seconds() const { return script.simulation.session.seconds(); }

    /// The test fails if there is no such item.
    Item item(std::string_view id);
    std::string text(std::string_view id) { return item(id).contents.text.shown; }
    /// The key of that item's text.
    std::string key(std::string_view id) { return item(id).contents.text.key; }
    /// Its centre, as a script's `X Y`.
    std::string centre(std::string_view id);
    /// How often a picture is on the screen, and the squares that it stands on.
    int pictures(std::string_view art);
    Squares squares_with(std::string_view art);

    /// Whether any effect so far holds these words.
    bool has_heard(std::string_view words) const;

    Script script;
    /// Every sound and utterance so far. Clear it at will.
    std::vector<std::string> heard;
};

} // namespace senet::test
