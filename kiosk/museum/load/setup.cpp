// Reads exhibit.xml.
#include "kiosk/exhibit/content/key_names.hpp"
#include "kiosk/exhibit/content/switches.hpp"
#include "kiosk/museum/load/documents.hpp"

#include "kiosk/museum/load/keys.hpp"
#include "kiosk/museum/load/pictures.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/tags.hpp"

#include <algorithm>

namespace senet::reading {
namespace {

constexpr int most_minutes = 24 * 60;
constexpr int most_seconds = most_minutes * 60;

template <typename Value>
void set(Value& setting, const std::optional<Value>& value) {
    setting = value.value_or(setting);
}

void read_museum(const Element& element, Exhibit& exhibit, Context& context, const Report& report) {
    const Fields fields(element, {.optional = {"name", "logo", "font"}}, report);
    exhibit.museum = fields.text("name");
    exhibit.font = fields.text("font");
    exhibit.museum_line = element.line;
    exhibit.logo = context.pictures.named_by(fields, "logo");
}

std::string read_link(const Element& element, const Report& report) {
    // A longer link makes a QR code too fine for a phone to read off a screen.
    constexpr std::size_t longest = 500;
    const Fields fields(element, {.optional = {"link"}}, report);
    std::string link = fields.text("link");
    if (lower(link).starts_with("www."))
        link.insert(0, "https://");
    const bool is_web = lower(link).starts_with("https://") || lower(link).starts_with("http://");
    if (!link.empty() && (!is_web || link.find(' ') != std::string::npos || link.size() > longest)) {
        fields.refuse("link", because("not-a-link", longest));
        return {};
    }
    return link;
}

void read_rules(const Element& element, RuleSet& rules, const Report& report) {
    Shape shape{.optional = {"time-limit-minutes"}};
    for (const RuleSwitch& each : rule_switches)
        shape.optional.push_back(each.name);
    const Fields fields(element, shape, report);
    for (const RuleSwitch& each : rule_switches)
        if (const auto option = fields.index_among(each.name, each.options))
            each.set(rules, *option);
    const std::string limit = lower(fields.text("time-limit-minutes"));
    if (limit == "none" || limit == "no" || limit == "off")
        rules.limit_minutes = 0;
    else
        set(rules.limit_minutes, fields.whole("time-limit-minutes", 0, most_minutes));
}

void read_offer(const Element& element, Offer& offer, const Report& report) {
    Shape shape;
    for (const OfferSwitch& each : offer_switches)
        shape.optional.push_back(each.name);
    const Fields fields(element, shape, report);
    for (const OfferSwitch& each : offer_switches)
        set(offer.*each.member, fields.flag(each.name));
}

void read_timings(const Element& element, Timings& timings, const Report& report) {
    const Fields fields(element,
                        {.optional = {"idle-seconds", "idle-playing-seconds", "warning-seconds",
                                      "visit-minutes", "limit-warning-minutes"}},
                        report);
    set(timings.idle, fields.number("idle-seconds", 1, most_seconds));
    set(timings.idle_playing, fields.number("idle-playing-seconds", 1, most_seconds));
    set(timings.warning, fields.number("warning-seconds", 1, 600));
    set(timings.visit_minutes, fields.whole("visit-minutes", 1, 120));
    set(timings.limit_warning_minutes, fields.whole("limit-warning-minutes", 1, 120));
}

void read_display(const Element& element, Display& display, const Report& report) {
    const Fields fields(element, {.optional = {"diagonal-inches", "width", "height", "face-to-face"}},
                        report);
    set(display.diagonal_inches, fields.number("diagonal-inches", 5, 200));
    set(display.width, fields.whole("width", 480, 8192));
    set(display.height, fields.whole("height", 480, 8192));
    set(display.face_to_face, fields.flag("face-to-face"));
    display.line = element.line;
}

void read_volume(const Element& element, Volume& volume, const Report& report) {
    const Fields fields(element, {.optional = {"start", "maximum"}}, report);
    set(volume.start, fields.whole("start", 0, 100));
    set(volume.maximum, fields.whole("maximum", 0, 100));
    volume.start = std::min(volume.start, volume.maximum);
}

std::string key_name(const Fields& fields) {
    std::string name = normal_key_name(fields.text("name"));
    if (!name.empty() && !is_key_name(name))
        fields.warn("name", because("unknown-key", key_name_meant(name)));
    return name;
}

KeyMap read_keys(const Element& element, const Report& report) {
    KeyMap keys;
    const Fields list(element, {.children = {"key"}}, report);
    for (const Child& child : list.children()) {
        const Fields fields(child.element, {.required = {"name", "role"}}, report);
        const std::string name = key_name(fields);
        const auto role = fields.choice("role", key_role_names);
        if (!name.empty() && role && keys.emplace(name, *role).first->second != *role)
            fields.refuse("name", because("key-role-twice"));
    }
    return keys;
}

} // namespace

std::vector<Format> read_formats(const Element& element, const RuleSet& rules, Context& context,
                                 const Report& report) {
    constexpr std::size_t most_formats = 100;
    std::vector<Format> formats;
    const Fields list(element, {.children = {"format"}}, report);
    for (const Child& child : list.children()) {
        const Fields fields(child.element, {.required = {"id", "start", "minutes"}, .optional = {"picture"}},
                            report);
        const auto start = fields.position("start", rules);
        const Format format{fields.id("id"), start.value_or(full_start),
                            fields.whole("minutes", 1, most_minutes).value_or(1),
                            context.pictures.named_by(fields, "picture")};
        if (format.id.empty())
            continue;
        // Only set-up names a format, and it offers only the museum's.
        if (rules.name == museum_rules.name)
            context.uses.push_back({format.name_key(), report.file, fields.line("id")});
        if (format.start.winner())
            fields.refuse("start", because("start-already-won"));
        else if (count(format.start.of(Side::cones)) != count(format.start.of(Side::spools)))
            fields.refuse("start", because("start-uneven"));
        else if (std::any_of(formats.begin(), formats.end(),
                             [&](const Format& other) { return other.id == format.id; }))
            fields.refuse("id", because("format-id-twice"));
        else if (formats.size() == most_formats)
            fields.refuse("id", because("too-many-formats", most_formats));
        else
            formats.push_back(format);
    }
    if (list.children().empty())
        report.error(element.line, because("no-format"));
    return formats;
}

int read_setup(const Element& root, Exhibit& exhibit, Context& context, const Report& report) {
    const Fields fields(root,
                        {.optional = {"version"},
                         .children = {"museum", "take-home", "language", "offer", "rules", "timings",
                                      "display", "volume", "keys", "hours", "formats"}},
                        report);
    std::map<std::string_view, int> lines;
    for (const auto& [name, element] : fields.children()) {
        if (!lines.emplace(name, element.line).second)
            report.error(element.line, because("element-twice", name, lines[name]));
        else if (name == "museum")
            read_museum(element, exhibit, context, report);
        else if (name == "take-home")
            exhibit.take_home_link = read_link(element, report);
        else if (name == "language")
            exhibit.default_language =
                canonical_tag(Fields(element, {.required = {"default"}}, report).text("default"));
        else if (name == "rules")
            read_rules(element, exhibit.rules, report);
        else if (name == "offer")
            read_offer(element, exhibit.offer, report);
        else if (name == "timings")
            read_timings(element, exhibit.timings, report);
        else if (name == "display")
            read_display(element, exhibit.display, report);
        else if (name == "volume")
            read_volume(element, exhibit.volume, report);
        else if (name == "keys")
            exhibit.keys = read_keys(element, report);
        else if (name == "hours")
            exhibit.hours = read_hours(element, report);
        else
            exhibit.formats = read_formats(element, exhibit.rules, context, report);
    }
    if (!lines.contains("formats"))
        report.error(root.line, because("no-formats"));
    return lines.emplace("language", root.line).first->second;
}

} // namespace senet::reading
