#include "kiosk/museum/state/settings_file.hpp"

#include "kiosk/exhibit/content/key_names.hpp"
#include "kiosk/exhibit/content/switches.hpp"
#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/keys.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/state/log.hpp"
#include "kiosk/system/files/files.hpp"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <span>
#include <stdexcept>
#include <vector>

namespace senet {

namespace {

using Json = nlohmann::json;

constexpr int version = 1;
constexpr int seconds_in_day = 86'400;
constexpr int minutes_in_day = 1'440;

struct Damaged : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A null counts as absent.
bool is_set(const Json& file, const std::string& name) {
    return file.contains(name) && !file.at(name).is_null();
}

/// Takes `30`, `30.0` and `"30"`.
std::optional<int> number(const Json& file, const std::string& name, int least, int most) {
    if (!is_set(file, name))
        return std::nullopt;
    const Json& written = file.at(name);
    const Json value =
        written.is_string() ? Json::parse(written.get<std::string>(), nullptr, false) : written;
    if (!value.is_number() || value < least || value > most || value != value.get<int>())
        throw Damaged(name + " must be a whole number from " + std::to_string(least) + " to " +
                      std::to_string(most));
    return value.get<int>();
}

std::string text_in(const Json& object, const std::string& name) {
    if (!object.at(name).is_string())
        throw Damaged(printable(name) + " must be a text between quotes");
    return reading::collapsed(object.at(name).get<std::string>());
}

std::size_t index_among(std::span<const std::string_view> options, const Json& object,
                        const std::string& name) {
    const std::string value = reading::folded(text_in(object, name));
    const auto found = std::find(options.begin(), options.end(), value);
    if (found == options.end())
        throw Damaged(printable(name + " has the unknown value " + reading::cited(value)) +
                      reading::suggestion(value, options));
    return found - options.begin();
}

std::string key_of(std::string_view switch_name) {
    std::string key(switch_name);
    std::replace(key.begin(), key.end(), '-', '_');
    return key;
}

Settings settings_in(const Json& file) {
    Settings settings;
    if (is_set(file, "default_language"))
        settings.default_language = text_in(file, "default_language");
    settings.maximum_volume = number(file, "maximum_volume", 0, 100);
    settings.idle_seconds = number(file, "idle_seconds", 1, seconds_in_day);
    settings.idle_playing_seconds = number(file, "idle_playing_seconds", 1, seconds_in_day);
    for (const RuleSwitch& each : rule_switches)
        if (const std::string key = key_of(each.name); is_set(file, key))
            settings.switches.emplace(each.name, each.options[index_among(each.options, file, key)]);
    settings.limit_minutes = number(file, "limit_minutes", 0, minutes_in_day);
    if (is_set(file, "hidden_formats"))
        settings.hidden_formats = file.at("hidden_formats").get<std::set<std::string>>();
    settings.rotation = number(file, "rotation", 0, 3).value_or(0);
    if (is_set(file, "keys"))
        for (const auto& [key, role] : file.at("keys").get_ref<const Json::object_t&>())
            settings.keys[key] = static_cast<KeyRole>(index_among(key_role_names.all, file.at("keys"), key));
    return settings;
}

/// What the file holds that has no effect, each with its likely fix, or nothing.
std::string ignored_in(const Json& file, const Settings& settings) {
    std::vector<std::string> known{
        "version",       "default_language", "maximum_volume", "idle_seconds", "idle_playing_seconds",
        "limit_minutes", "hidden_formats",   "rotation",       "keys"};
    for (const RuleSwitch& each : rule_switches)
        known.push_back(key_of(each.name));
    const std::vector<std::string_view> names(known.begin(), known.end());
    std::string notes;
    for (const auto& entry : file.items())
        if (std::ranges::find(known, entry.key()) == known.end())
            notes += " " + reading::cited(entry.key()) + " is not a setting" +
                     reading::suggestion(entry.key(), names);
    if (const std::string tag = reading::lower(settings.default_language.value_or(""));
        tag.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_ ") != std::string::npos ||
        std::min(tag.find_first_of("-_ "), tag.size()) > 3)
        notes += " " + reading::cited(tag) + " is not a language tag; use one such as es or pt-BR.";
    for (const auto& [key, role] : settings.keys)
        // The staff screen may have learned a rare key that no list has, so only a near miss is doubted.
        if (const auto meant = is_key_name(key) ? std::nullopt : reading::key_name_meant(key))
            notes += " " + reading::cited(key) + " is not the name of a key; did you mean " +
                     reading::cited(*meant) + "?";
    return printable(notes);
}

/// UTF-8, however an editor saved it.
std::string decoded(const std::string& bytes) {
    if (Json::accept(bytes))
        return bytes;
    reading::Problems problems;
    const auto text = reading::decode(bytes, {problems, ""});
    return text ? text->text : bytes;
}

StoredSettings parse(const std::string& bytes, const std::filesystem::path& path) {
    try {
        const Json file = Json::parse(decoded(bytes), nullptr, true, /*ignore_comments=*/true);
        const std::optional<int> found = number(file, "version", 1, std::numeric_limits<int>::max());
        if (!found)
            throw Damaged("no version");
        if (*found > version)
            throw std::runtime_error(newer_message(path));
        const Settings settings = settings_in(file);
        const std::string ignored = ignored_in(file, settings);
        return {settings, ignored.empty() ? "" : path.string() + ":" + ignored};
    } catch (const Json::exception& failure) {
        const std::string_view cause = failure.what();
        throw Damaged(printable(cause.substr(cause.find(' ') + 1, 200)));
    }
}

/// Throws if a file is there that can be neither used nor set aside, and so must not be replaced.
StoredSettings read(const StateFolder& state) {
    const std::optional<std::string> text = read_file(state.settings());
    try {
        StoredSettings stored = text ? parse(*text, state.settings()) : StoredSettings{};
        if (!stored.problem.empty())
            log_error(stored.problem);
        return stored;
    } catch (const Damaged& cause) {
        const std::string problem = damaged_message(set_aside(state.settings()), cause.what());
        log_error(problem);
        return {.problem = problem};
    }
}

std::string as_text(const Settings& settings) {
    Json file{{"version", version}, {"rotation", settings.rotation}};
    const auto put = [&](const char* name, const auto& value) {
        if (value)
            file[name] = *value;
    };
    put("default_language", settings.default_language);
    put("maximum_volume", settings.maximum_volume);
    put("idle_seconds", settings.idle_seconds);
    put("idle_playing_seconds", settings.idle_playing_seconds);
    put("limit_minutes", settings.limit_minutes);
    for (const auto& [name, option] : settings.switches)
        file[key_of(name)] = option;
    file["hidden_formats"] = settings.hidden_formats;
    for (const auto& [key, role] : settings.keys)
        file["keys"][key] = key_role_names[role];
    return file.dump(2) + '\n';
}

} // namespace

StoredSettings load_settings(const StateFolder& state) {
    try {
        return read(state);
    } catch (const std::exception& failure) {
        const std::string problem = std::string("cannot read the settings: ") + failure.what();
        log_error(problem);
        return {.problem = problem};
    }
}

bool save_settings(const StateFolder& state, const Settings& settings) {
    try {
        const std::string text = as_text(settings);
        // Never write what the next start would set aside, nor over what must be kept.
        parse(text, state.settings());
        read(state);
        write_file(state.settings(), text);
        return true;
    } catch (const std::exception& failure) {
        log_error(std::string("cannot save the settings: ") + failure.what());
        return false;
    }
}

Settings settings_or_throw(const StateFolder& state) {
    if (!std::filesystem::exists(state.settings()))
        return {};
    const StoredSettings stored = load_settings(state);
    if (!stored.problem.empty())
        throw std::runtime_error(stored.problem);
    return stored.settings;
}

} // namespace senet
