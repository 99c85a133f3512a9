#include "kiosk/web/saved_visit.hpp"

#include "engine/rules/notation.hpp"
#include "kiosk/exhibit/content/switches.hpp"
#include "kiosk/web/host.hpp"
#include "kiosk/web/replay.hpp"

namespace senet::web {
namespace {

constexpr int saved_version = 1;
/// The longest game takes a few kilobytes.
constexpr std::size_t longest_saved = 200'000;
constexpr int deepest_saved = 4;
constexpr int longest_match_seconds = 1'000'000;

constexpr std::array<std::pair<const char*, bool Aids::*>, 5> saved_aids{
    {{"high-contrast", &Aids::high_contrast},
     {"large-text", &Aids::large_text},
     {"reduced-motion", &Aids::reduced_motion},
     {"speech", &Aids::speech},
     {"brief", &Aids::brief}}};

/// Null if there is none.
const Json& member(const Json& object, const char* name) {
    static const Json missing;
    const auto found = object.find(name);
    return found != object.end() ? *found : missing;
}

// Each of these leaves `value` as it is if the JSON is not of its kind.
void read(const Json& json, bool& value) {
    if (json.is_boolean())
        value = json.get<bool>();
}

void read(const Json& json, std::string& value) {
    if (json.is_string())
        value = json.get<std::string>();
}

template <typename Whole>
void read(const Json& json, Whole& value, Whole most) {
    if (json.is_number_unsigned() && json.get<std::uint64_t>() <= static_cast<std::uint64_t>(most))
        value = static_cast<Whole>(json.get<std::uint64_t>());
}

template <typename Order>
void read(const Json& json, std::set<std::string, Order>& names) {
    for (const Json& name : json)
        if (name.is_string())
            names.insert(name.get<std::string>());
}

Json plan_json(const MatchPlan& plan) {
    return {{"format", plan.format},   {"opponent", plan.opponent},       {"level", plan.level},
            {"thrower", plan.thrower}, {"real-throws", plan.real_throws}, {"rules", plan.rule_set}};
}

MatchPlan read_plan(const Json& json, MatchPlan plan, const Exhibit& exhibit) {
    read(member(json, "format"), plan.format);
    read(member(json, "opponent"), plan.opponent, Opponent::pairs);
    read(member(json, "level"), plan.level, ai::Level::pharaoh);
    read(member(json, "thrower"), plan.thrower, Thrower::die);
    read(member(json, "real-throws"), plan.real_throws);
    read(member(json, "rules"), plan.rule_set);
    return as_offered(std::move(plan), exhibit);
}

/// Tells whether the moves still make the same game under this edition's rules and formats.
std::string course_of(const Match& match) {
    return std::string(match.rules().name) + " " + switches_as_text(match.rules()) + " " +
           to_text(match.start()) + " " + to_text(match.position());
}

Json match_json(const MatchUnderWay& match) {
    // In steps, so that a board that is left alone is seldom written again.
    constexpr int clock_step = 10;
    return {{"plan", plan_json(match.plan)},
            {"seed", std::to_string(match.seed)},
            {"seconds", static_cast<int>(match.seconds) / clock_step * clock_step},
            {"plays", plays_of(match.match)},
            {"course", course_of(match.match)}};
}

std::optional<MatchUnderWay> read_match(const Json& json, const Exhibit& exhibit) {
    const MatchPlan plan = read_plan(member(json, "plan"), {}, exhibit);
    std::vector<int> plays;
    for (const Json& number : member(json, "plays"))
        read(number, plays.emplace_back(-1), last_square.number);
    const auto match = replayed(Match(format_of(plan, exhibit).start, rules_of(plan, exhibit)), plays);
    if (!match || match->result() || member(json, "course") != course_of(*match))
        return std::nullopt;
    std::string seed;
    int seconds = 0;
    read(member(json, "seed"), seed);
    read(member(json, "seconds"), seconds, longest_match_seconds);
    return MatchUnderWay{plan, *match, std::strtoull(seed.c_str(), nullptr, 10),
                         static_cast<double>(seconds)};
}

} // namespace

std::string saved_visit(const App& app) {
    const Visit& visit = app.visit();
    const auto match = app.screen().under_way();
    Json json{{"version", saved_version},
              {"language", visit.language},
              {"volume", visit.volume},
              {"speech-rate", visit.speech_rate_step},
              {"scales", visit.scales_shown},
              {"plan", plan_json(visit.plan)},
              {"lessons", visit.lessons_done},
              {"stars", visit.stars},
              {"puzzles", visit.puzzles_solved},
              {"explained", visit.explained},
              {"match", match ? match_json(*match) : Json()}};
    for (const auto& [name, aid] : saved_aids)
        json[name] = visit.aids.*aid;
    return text_of(json);
}

std::optional<MatchUnderWay> restore_visit(std::string_view saved, const Exhibit& exhibit, Visit& visit) {
    if (saved.size() > longest_saved)
        return std::nullopt;
    const Json json = Json::parse(
        saved, [](int depth, Json::parse_event_t, const Json&) { return depth <= deepest_saved; }, false);
    if (member(json, "version") != saved_version)
        return std::nullopt;

    std::string tag;
    read(member(json, "language"), tag);
    if (const Language* language = exhibit.language(tag))
        visit.language = language->tag;
    for (const auto& [name, aid] : saved_aids)
        read(member(json, name), visit.aids.*aid);
    read(member(json, "volume"), visit.volume, exhibit.volume.maximum);
    read(member(json, "speech-rate"), visit.speech_rate_step, static_cast<int>(speech_rates.size()) - 1);
    read(member(json, "scales"), visit.scales_shown);
    visit.plan = read_plan(member(json, "plan"), visit.plan, exhibit);
    read(member(json, "lessons"), visit.lessons_done);
    read(member(json, "puzzles"), visit.puzzles_solved);
    read(member(json, "explained"), visit.explained);
    if (const Json& stars = member(json, "stars"); stars.is_object())
        for (const auto& each : stars.items())
            read(each.value(), visit.stars[each.key()], most_stars);
    return read_match(member(json, "match"), exhibit);
}

} // namespace senet::web
