#include "kiosk/exhibit/app/screen.hpp"

namespace senet {

std::string_view name_of(ScreenId id) {
    static const std::map<ScreenId, std::string_view> names{
        {ScreenId::attract, "attract"},   {ScreenId::home, "home"},       {ScreenId::setup, "setup"},
        {ScreenId::match, "match"},       {ScreenId::result, "result"},   {ScreenId::lessons, "lessons"},
        {ScreenId::lesson, "lesson"},     {ScreenId::explore, "explore"}, {ScreenId::puzzles, "puzzles"},
        {ScreenId::puzzle, "puzzle"},     {ScreenId::staff, "staff"},     {ScreenId::idle, "idle"},
        {ScreenId::leave, "leave"},       {ScreenId::rules, "rules"},     {ScreenId::house, "house"},
        {ScreenId::language, "language"}, {ScreenId::access, "access"},   {ScreenId::story, "story"},
        {ScreenId::card, "card"},         {ScreenId::menu, "menu"},       {ScreenId::pin, "pin"},
        {ScreenId::problems, "problems"}, {ScreenId::ways, "ways"}};
    return names.at(id);
}

void Context::go(ScreenPtr screen) const {
    navigation.screen = std::move(screen);
}
void Context::open(ScreenPtr overlay) const {
    navigation.overlay = std::move(overlay);
}

void Context::sound(Sound which) const {
    if (volume() > 0)
        effects.emplace_back(PlaySound{which, volume()});
}

void Context::say(Phrase phrase) const {
    if (visit.aids.speech)
        read_aloud(std::move(phrase));
    else if (environment.captioned && !phrase.spoken.empty())
        effects.emplace_back(Speak{.phrase = std::move(phrase), .volume = 0, .aloud = false});
}

void Context::say(const std::vector<Phrase>& phrases) const {
    for (const Phrase& phrase : phrases)
        say(phrase);
}

void Context::say_aside(Phrase phrase) const {
    if (!visit.aids.brief)
        say(std::move(phrase));
}

void Context::read_aloud(Phrase phrase) const {
    // Someone who depends on speech could not find the way back from silence.
    constexpr int quietest_speech = 20;
    if (!phrase.spoken.empty())
        effects.emplace_back(Speak{std::move(phrase),
                                   std::min(std::max(volume(), quietest_speech), exhibit.volume.maximum),
                                   speech_rates.at(visit.speech_rate_step)});
}

void Context::count(Measure measure, std::string detail, std::int64_t amount) const {
    effects.emplace_back(Tally{measure, std::move(detail), amount});
}

void Context::count_access(const std::string& feature) const {
    if (visit.counted.insert(feature).second)
        count(Measure::access, feature);
}

std::uint64_t Context::ask(Think::About about, const Match& match, ai::Level level,
                           std::uint64_t seed) const {
    effects.emplace_back(Think{++environment.tickets, about, match, level, seed});
    return environment.tickets;
}

} // namespace senet
