#include "kiosk/curator/web/edition.hpp"

#include "engine/ai/trained_weights.hpp"
#include "kiosk/curator/web/fonts.hpp"
#include "kiosk/curator/web/pictures.hpp"
#include "kiosk/curator/web/shown.hpp"
#include "kiosk/curator/web/sounds.hpp"
#include "kiosk/exhibit/content/packed.hpp"
#include "kiosk/exhibit/content/sound.hpp"
#include "kiosk/exhibit/content/words.hpp"
#include "kiosk/museum/load/locations.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/state/folder_copy.hpp"
#include "kiosk/paint/cairo.hpp"
#include "kiosk/system/sound_file/sound_file.hpp"

#include <glib.h>

namespace senet::web {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

std::string as_html(const std::string& text) {
    g_autofree const char* escaped = g_markup_escape_text(text.data(), std::ssize(text));
    return escaped;
}

/// How a content security policy names a text that the page may use.
std::string policy_hash_of(std::string_view text) {
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(sum, reinterpret_cast<const guchar*>(text.data()), std::ssize(text));
    std::array<guint8, 32> digest{};
    gsize size = digest.size();
    g_checksum_get_digest(sum, digest.data(), &size);
    g_autofree const char* base64 = g_base64_encode(digest.data(), size);
    return std::string("sha256-") + base64;
}

/// In one pass, so that a museum's words are never taken for a `{{name}}`.
std::string filled_page(std::string_view page, const std::map<std::string, std::string>& values) {
    std::string filled;
    for (std::size_t open = 0; (open = page.find("{{")) != page.npos;) {
        const std::size_t close = page.find("}}", open);
        filled.append(page.substr(0, open))
            .append(values.at(std::string(page.substr(open + 2, close - open - 2))));
        page.remove_prefix(close + 2);
    }
    return filled.append(page);
}

/// Each recording's path becomes that of its file in the edition. One that cannot be read gives way to
/// speech, as it does in the gallery, and the check has warned of it.
void add_recordings(Files& files, Exhibit& exhibit, Progress& progress) {
    std::vector<fs::path*> recordings;
    for (Language& language : exhibit.languages)
        for (auto& [key, text] : language.texts)
            if (!text.recording.empty())
                recordings.push_back(&text.recording);
    int done = 0;
    for (fs::path* recording : recordings) {
        progress.report({done++, static_cast<int>(recordings.size()), recording->filename()});
        try {
            *recording = add_sound(files, *recording);
        } catch (const SoundError&) {
            recording->clear();
        }
    }
}

/// Low byte first, as WebAssembly has them.
std::string packed_weights() {
    std::string bytes;
    for (const std::int16_t weight : ai::trained_weights())
        bytes.append({static_cast<char>(weight), static_cast<char>(weight >> 8)});
    return bytes;
}

/// The licences that came with the museum's fonts, by the names that such files usually have.
std::string font_licences_in(const fs::path& content) {
    std::string licences;
    for (const std::string& file : files_of(content / "fonts"))
        if (g_regex_match_simple("(^|/)(ofl|ufl|licen[cs]e|copying)(\\.txt|\\.md)?$", file.c_str(),
                                 static_cast<GRegexCompileFlags>(G_REGEX_CASELESS | G_REGEX_RAW),
                                 {}) != FALSE)
            licences += '\n' + bytes_of(content / "fonts" / file);
    return licences;
}

/// What the page may have to say before the program runs.
Json messages_in(const Exhibit& exhibit, const std::string& tag) {
    Json messages = Json::object();
    const Words words(exhibit, tag);
    for (const auto& [key, text] : find_language(*exhibit.shipped_languages, catalogue_tag)->texts)
        if (key.starts_with("web."))
            messages[key] = words(key).shown;
    return messages;
}

std::string title_of(const Exhibit& exhibit) {
    const std::string name = Words(exhibit, exhibit.default_language)("title.name").shown;
    return exhibit.museum.empty() ? name : name + " · " + exhibit.museum;
}

/// What a browser needs to put the edition on a home screen: for one's own device, and for a gallery's.
void add_web_manifests(Files& files, const Exhibit& exhibit) {
    Json manifest{{"name", title_of(exhibit)},
                  {"short_name", Words(exhibit, exhibit.default_language)("title.name").shown},
                  {"lang", exhibit.default_language},
                  {"start_url", "index.html"},
                  {"scope", "./"},
                  {"display", "standalone"},
                  {"background_color", css_colour_of(exhibit.colours, "night")},
                  {"theme_color", css_colour_of(exhibit.colours, "night")}};
    for (const int side : {192, 512})
        manifest["icons"].push_back({{"src", add_icon(files, exhibit, side)},
                                     {"sizes", std::to_string(side) + 'x' + std::to_string(side)},
                                     {"type", "image/png"},
                                     {"purpose", "any maskable"}});
    files.all["manifest.webmanifest"] = manifest.dump(1);
    manifest.update({{"start_url", "index.html?kiosk"}, {"display", "fullscreen"}});
    files.all["kiosk.webmanifest"] = manifest.dump(1);
}

void add_page(Files& files, const Exhibit& exhibit, Json edition, const fs::path& host) {
    const Words words(exhibit, exhibit.default_language);
    const std::string page = bytes_of(host / "index.html");
    const std::string style = bytes_of(host / "senet.css");
    const std::string worker = bytes_of(host / "sw.js");
    std::map<std::string, std::string> values{{"language", as_html(words.language().tag)},
                                              {"direction", words.language().right_to_left ? "rtl" : "ltr"},
                                              {"title", as_html(title_of(exhibit))},
                                              {"colour", css_colour_of(exhibit.colours, "night")},
                                              {"icon", add_icon(files, exhibit, 180)},
                                              {"script", files.add_hashed(bytes_of(host / "main.js"), ".js")},
                                              {"style", style},
                                              {"style_hash", policy_hash_of(style)},
                                              {"unstarted", as_html(words("web.not-started").shown)}};
    edition["id"] = hash_of(Json{edition, values, page, worker}.dump());
    // No text can then end the element that holds it.
    values["edition"] = reading::replace_all(edition.dump(), "<", "\\u003c");
    files.all["index.html"] = filled_page(page, values);

    Json kept_offline{{"id", edition["id"]}};
    for (const auto& [path, source] : files.all)
        kept_offline["files"].push_back(path);
    files.all["service-worker.js"] = "const edition = " + kept_offline.dump() + ";\n" + worker;
}

} // namespace

Files edition_of(const Exhibit& whole, Progress& progress) {
    const Locations shipped = shipped_locations();
    const fs::path host = shipped.generated / "web";
    Exhibit exhibit = shown_part_of(whole, shipped.assets);
    Files files;
    Json edition{{"version", 1},
                 {"program", files.add_carried(bytes_of(host / "senet.wasm"))},
                 {"weights", files.add_carried(packed_weights())},
                 {"defaultLanguage", exhibit.default_language}};
    edition.update(add_pictures(files, exhibit, shipped.assets));
    for (const std::string_view name : sound_names)
        edition["sounds"][std::string(name)] =
            add_sound(files, shipped.generated / "sounds" / (std::string(name) + ".wav"));
    add_recordings(files, exhibit, progress);

    const EditionFonts fonts = add_fonts(files, exhibit);
    edition.update(fonts.members);
    files.all["licences.txt"] =
        bytes_of(host / "licences.txt") + fonts.notices + font_licences_in(whole.folder);
    for (const auto& language : edition["languages"].items())
        language.value().update({{"rightToLeft", Words(exhibit, language.key()).language().right_to_left},
                                 {"messages", messages_in(exhibit, language.key())}});

    Exhibit without_paths = exhibit;
    without_paths.fonts.clear();
    for (auto& [name, source] : without_paths.pictures)
        source.clear();
    edition["content"] = files.add_carried(pack_exhibit(without_paths));
    add_web_manifests(files, exhibit);
    add_page(files, exhibit, std::move(edition), host);
    return files;
}

} // namespace senet::web
