// Everything that the next visitor must not inherit. The idle reset replaces it whole.
#pragma once

#include "engine/ai/advisor.hpp"
#include "kiosk/ui/canvas.hpp"

#include <set>
#include <string>

namespace senet {

enum class Opponent : std::uint8_t { computer, friendly, pairs };

/// In the order of ai::Level.
inline constexpr std::array<const char*, 3> level_names{"apprentice", "scribe", "pharaoh"};
inline std::string name_of(ai::Level level) {
    return level_names.at(static_cast<std::size_t>(level));
}

/// The choices of the set-up screen.
struct MatchPlan {
    /// A format's id. One that is not on offer means the first that is.
    std::string format;
    Opponent opponent = Opponent::computer;
    ai::Level level = ai::Level::apprentice;
    Thrower thrower = Thrower::sticks;
    /// The visitor throws real sticks or a real die, and taps the value in.
    bool real_throws = false;
};

struct Visit {
    explicit Visit(const Exhibit& exhibit)
        : language(exhibit.default_language),
          volume(std::min(exhibit.volume.start, exhibit.volume.maximum)), plan{.thrower =
                                                                                   exhibit.rules.thrower} {}

    std::string language;
    Aids aids;
    int volume;
    /// The last input was a key, so the focus shows.
    bool using_keys = false;

    MatchPlan plan;
    bool balance_shown = true;
    std::set<std::string> lessons_done;
    /// The rules that a match has already explained.
    std::set<std::string, std::less<>> explained;
    /// The access features already counted.
    std::set<std::string> counted;
};

inline const Format& format_of(const MatchPlan& plan, const Exhibit& exhibit) {
    for (const Format& format : exhibit.formats)
        if (format.id == plan.format)
            return format;
    return exhibit.formats.front();
}

} // namespace senet
