// What the exhibit asks of the outside world, as plain data, and the answers that come back.
#pragma once

#include "engine/ai/advisor.hpp"
#include "kiosk/exhibit/content/settings.hpp"
#include "kiosk/exhibit/content/sound.hpp"
#include "kiosk/exhibit/content/staff_line.hpp"
#include "kiosk/exhibit/content/usage.hpp"
#include "kiosk/exhibit/content/words.hpp"

#include <variant>

namespace senet {

struct PlaySound {
    Sound sound;
    int volume;
};

/// Said after whatever is being said already.
struct Speak {
    Phrase phrase;
    int volume;
    /// As a percentage of the voice's usual speed.
    int rate = 100;
    /// If not, it is for a screen reader alone.
    bool aloud = true;
};

/// Stops all speech.
struct Hush {};

struct WriteLog {
    std::string message;
};

/// The visit is over: searches may be dropped, and it is a good moment to save.
struct VisitEnded {};

/// A question for the advisor. A screen keeps the ticket and ignores any answer without it, so that
/// answers from before an undo or a reset come to nothing.
struct Think {
    enum class About : std::uint8_t { move, hint, chance, story };

    std::uint64_t ticket;
    About about;
    Match match;
    ai::Level level = ai::Level::pharaoh;
    std::uint64_t seed = 0;
};

struct Thought {
    std::uint64_t ticket = 0;
    /// For a move or a hint.
    ai::Hint move;
    double cones_chance = 0.5;
    ai::Story story;
};

Thought think(const ai::Advisor& advisor, const Think& question);

/// With no digits, it only brings the report's `has_pin` and `pin_wait` up to date.
struct CheckPin {
    std::string digits;
};
struct RefreshReport {};
struct SaveSettings {
    Settings settings;
};
struct ImportContent {
    std::string folder;
};
struct RestoreEdition {
    int number;
};
struct ExportTo {
    enum class What : std::uint8_t { backup, report, proofs };
    std::string folder;
    What what = What::backup;
    /// For the report.
    Period period;
};
struct SetStudio {
    bool open = false;
};
struct Quit {
    bool restart = false;
};

using StaffRequest = std::variant<CheckPin, RefreshReport, SaveSettings, ImportContent, RestoreEdition,
                                  ExportTo, SetStudio, Quit>;

/// How the staff's last request went.
enum class Outcome : std::uint8_t { none, imported, went_back, refused, exported, failed, not_saved };

/// How far an import or export has got. `total` is 0 until it is known.
struct WorkProgress {
    int done = 0;
    int total = 0;
    /// The file in hand, or empty.
    std::string file;
};

struct StudioStatus {
    bool open = false;
    /// Empty while it starts. The code, as `?code=`, makes one of these the whole address.
    std::vector<std::string> addresses;
    std::string code;
    /// Of the certificate, as browsers show it. Empty on loopback.
    std::string fingerprint;
};

/// What the staff screen shows of the world outside the exhibit.
struct StaffReport {
    bool has_pin = false;
    /// How long the next guess at the PIN must wait.
    double pin_wait = 0;

    Settings settings;
    /// Every format in the content, hidden or not.
    std::vector<std::string> formats;
    /// Facts for the status page: a text's key, and its `{value}`.
    std::vector<std::pair<std::string, std::string>> facts;
    /// In the content that is shown, in storage and in the machine.
    std::vector<StaffLine> problems;
    Usage usage;

    std::vector<std::string> import_folders;
    std::vector<std::string> export_folders;
    /// Newest first.
    std::vector<Edition> editions;
    /// An import or export is under way.
    bool working = false;
    WorkProgress progress;
    Outcome outcome = Outcome::none;
    /// The lines that go with the outcome, most important first.
    std::vector<StaffLine> outcome_details;
    /// As YYYY-MM-DD.
    std::string today;
    StudioStatus studio;
};

using Effect = std::variant<PlaySound, Speak, Hush, Think, Tally, WriteLog, VisitEnded, StaffRequest>;
using Effects = std::vector<Effect>;

} // namespace senet
