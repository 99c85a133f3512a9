#include "kiosk/exhibit/content/settings.hpp"

#include "kiosk/exhibit/content/switches.hpp"

namespace senet {

Exhibit with_settings(Exhibit exhibit, const Settings& settings) {
    if (settings.default_language)
        if (const Language* language = exhibit.language(*settings.default_language))
            exhibit.default_language = language->tag;

    exhibit.volume.maximum = std::clamp(settings.maximum_volume.value_or(exhibit.volume.maximum), 0, 100);
    exhibit.volume.start = std::min(exhibit.volume.start, exhibit.volume.maximum);

    if (settings.idle_seconds)
        exhibit.timings.idle = std::max(*settings.idle_seconds, 1);
    if (settings.idle_playing_seconds)
        exhibit.timings.idle_playing = std::max(*settings.idle_playing_seconds, 1);

    for (const RuleSwitch& each : rule_switches)
        if (const auto chosen = settings.switches.find(each.name); chosen != settings.switches.end())
            each.choose(exhibit.rules, chosen->second);
    exhibit.rules.limit_minutes = std::max(settings.limit_minutes.value_or(exhibit.rules.limit_minutes), 0);

    const auto hidden = [&](const Format& format) { return settings.hidden_formats.contains(format.id); };
    if (!std::all_of(exhibit.formats.begin(), exhibit.formats.end(), hidden))
        std::erase_if(exhibit.formats, hidden);
    else if (!exhibit.formats.empty())
        exhibit.formats.resize(1);

    for (const auto& [name, role] : settings.keys)
        exhibit.keys[name] = role;
    return exhibit;
}

} // namespace senet
