// Everything that the next visitor must not inherit. The idle reset replaces it whole.
#pragma once

#include "kiosk/exhibit/ui/canvas.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>

namespace senet {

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
    /// The name of a rule set, or empty for the museum's own.
    std::string rule_set;
};

inline constexpr int most_stars = 3;
inline constexpr int volume_steps = 7;
/// As percentages of the voice's usual speed.
inline constexpr std::array speech_rates{65, 80, 100, 120, 145, 175, 210};

struct Visit {
    explicit Visit(const Exhibit& exhibit)
        : language(exhibit.default_language), volume(std::min(exhibit.volume.start, exhibit.volume.maximum)),
          plan{.thrower = exhibit.rules.thrower} {}

    /// The volume from 0 to volume_steps, under the curator's maximum.
    int volume_step(int maximum) const {
        return maximum > 0 ? (std::min(volume, maximum) * volume_steps + maximum / 2) / maximum : 0;
    }
    void step_volume(int by, int maximum) {
        volume = maximum * std::clamp(volume_step(maximum) + by, 0, volume_steps) / volume_steps;
    }
    void step_speech_rate(int by) {
        speech_rate_step = std::clamp<int>(speech_rate_step + by, 0, speech_rates.size() - 1);
    }

    std::string language;
    Aids aids;
    int volume;
    /// An index into speech_rates.
    int speech_rate_step = 2;
    /// The last input was a key, so the focus shows.
    bool using_keys = false;

    MatchPlan plan;
    bool scales_shown = false;
    std::set<std::string> lessons_done;
    /// For each lesson that has been tried, its best stars.
    std::map<std::string, int> stars;
    std::set<std::string> puzzles_solved;
    /// The keys of the explanations that a match has already given.
    std::set<std::string, std::less<>> explained;
    /// The ids of the cards that endings have offered.
    std::set<std::string> cards_offered;
    /// The access features already counted.
    std::set<std::string> counted;
};

/// The nearest plan that the exhibit offers.
inline MatchPlan as_offered(MatchPlan plan, const Exhibit& exhibit) {
    if (plan.opponent == Opponent::pairs && !exhibit.offer.pairs)
        plan.opponent = Opponent::friendly;
    plan.real_throws = plan.real_throws && exhibit.offer.real_throws;
    if (exhibit.way(plan.rule_set) == nullptr)
        plan.rule_set.clear();
    return plan;
}

inline RuleSet rules_of(const MatchPlan& plan, const Exhibit& exhibit) {
    RuleSet rules = exhibit.rules_of(plan.rule_set);
    rules.thrower = plan.thrower;
    return rules;
}

/// The card, lesson, puzzle or format with that id, or null.
template <typename Thing>
const Thing* with_id(const std::vector<Thing>& things, const std::string& id) {
    const auto found = std::ranges::find(things, id, &Thing::id);
    return found == things.end() ? nullptr : &*found;
}

inline Format format_of(const MatchPlan& plan, const Exhibit& exhibit) {
    const std::vector<Format> formats = exhibit.formats_of(plan.rule_set);
    const Format* chosen = with_id(formats, plan.format);
    return chosen != nullptr ? *chosen : formats.front();
}

/// The first whose id is not among the `done`, looking on from `after` and round again, or null.
template <typename Thing>
const Thing* first_not_done(const std::vector<Thing>& things, const std::set<std::string>& done,
                            std::string_view after) {
    const auto current =
        std::find_if(things.begin(), things.end(), [&](const Thing& thing) { return thing.id == after; });
    const std::size_t start = current == things.end() ? 0 : current - things.begin() + 1;
    for (std::size_t offset = 0; offset < things.size(); ++offset)
        if (const Thing& thing = things[(start + offset) % things.size()]; !done.contains(thing.id))
            return &thing;
    return nullptr;
}

/// Whether two people face each other across a screen that lies flat.
inline bool is_across_a_table(const MatchPlan& plan, const Exhibit& exhibit) {
    return exhibit.display.face_to_face && plan.opponent != Opponent::computer;
}

} // namespace senet
