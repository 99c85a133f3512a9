// The curator's switches that choose between named options, as the loader, the settings, the staff screen,
// the command line and the log name them. What a switch does to play, texts and lessons is not decided here.
#pragma once

#include "kiosk/exhibit/content/names.hpp"

#include <algorithm>
#include <span>

namespace senet {

struct RuleSwitch {
    /// Its attribute of `<rules>`, and its flag.
    std::string_view name;
    /// The default first.
    std::span<const std::string_view> options;
    /// The texts that staff read for it, and for each option.
    const char* key;
    std::array<const char*, 4> option_keys;
    std::size_t (*get)(const RuleSet&);
    void (*set)(RuleSet&, std::size_t);
    /// Other rule sets decide this for themselves.
    bool museum_only;

    std::string_view option_in(const RuleSet& rules) const { return options[get(rules)]; }

    /// Returns false, changing nothing, if there is no such option.
    bool choose(RuleSet& rules, std::string_view option) const {
        const auto found = std::find(options.begin(), options.end(), option);
        if (found != options.end())
            set(rules, found - options.begin());
        return found != options.end();
    }
};

template <auto member, typename Value, std::size_t Size>
constexpr RuleSwitch rule_switch(std::string_view name, const Names<Value, Size>& names, const char* key,
                                 std::array<const char*, 4> option_keys, bool museum_only = false) {
    return {name,
            names.all,
            key,
            option_keys,
            [](const RuleSet& rules) { return static_cast<std::size_t>(rules.*member); },
            [](RuleSet& rules, std::size_t option) { rules.*member = static_cast<Value>(option); },
            museum_only};
}

inline constexpr std::array rule_switches{
    rule_switch<&RuleSet::thrower>("thrower", thrower_names, "staff.thrower", {"staff.sticks", "staff.die"}),
    rule_switch<&RuleSet::bear_off>("bear-off", bear_off_names, "staff.bear-off",
                                    {"staff.last-row", "staff.any-time"}, true),
};

/// Such as `thrower=sticks bear-off=last-row`.
inline std::string switches_as_text(const RuleSet& rules) {
    std::string text;
    for (const RuleSwitch& each : rule_switches)
        text.append(text.empty() ? "" : " ").append(each.name).append("=").append(each.option_in(rules));
    return text;
}

} // namespace senet
