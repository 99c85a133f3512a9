#include "kiosk/studio/studio.hpp"

#include "kiosk/app/board/geometry.hpp"
#include "kiosk/app/board/sentence.hpp"
#include "kiosk/check/report.hpp"
#include "kiosk/load/folder.hpp"
#include "kiosk/load/spelling.hpp"
#include "kiosk/paint/cairo.hpp"
#include "kiosk/platform/sound/pico.hpp"
#include "kiosk/store/folder_copy.hpp"
#include "kiosk/studio/archive.hpp"
#include "kiosk/studio/changes.hpp"
#include "kiosk/studio/refusal.hpp"
#include "kiosk/translate/translate.hpp"
#include "kiosk/ui/ink.hpp"

#include <span>

namespace senet::studio {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

struct UploadKind {
    std::string_view name;
    std::size_t most_bytes;
    /// The extensions that it may have, each followed by a space. Empty for a file that is not kept.
    std::string_view extensions;
};

constexpr std::array<UploadKind, 5> upload_kinds{
    {{"picture", 400 << 20, ".jpg .jpeg .jfif .png .tif .tiff .webp .heic .heif .svg "},
     {"font", 100 << 20, ".ttf .otf .ttc "},
     {"recording", 100 << 20, ".wav .flac .ogg .opus .mp3 .aif .aiff "},
     {"xliff", most_xliff_bytes, ""},
     {"zip", most_copied_bytes, ""}}};

const UploadKind& kind_named(const std::string& name) {
    const auto* kind = std::ranges::find(upload_kinds, name, &UploadKind::name);
    if (kind == upload_kinds.end())
        throw bad_request("nothing of that kind can be uploaded");
    return *kind;
}

/// Every colour of a theme as #rrggbb, with those that follow another.
Json colours_of(const Palette& palette) {
    Json colours = Json::object();
    for (const std::string_view name : std::span(ink_names).subspan(1)) {
        const Colour colour = colour_of(palette, name);
        std::array<char, 8> text{};
        std::snprintf(text.data(), text.size(), "#%02x%02x%02x",
                      static_cast<std::uint8_t>(std::lround(colour.red * 255)),
                      static_cast<std::uint8_t>(std::lround(colour.green * 255)),
                      static_cast<std::uint8_t>(std::lround(colour.blue * 255)));
        colours[std::string(name)] = text.data();
    }
    return colours;
}

/// What the page needs to know of the loaded content: its colours, font families and pictures.
Json facts_of(const Exhibit* exhibit) {
    Json facts{
        {"colours", Json::object()}, {"families", Json::object()}, {"art", Json::array()}, {"pictures", ""}};
    if (exhibit == nullptr)
        return facts;
    facts["colours"] = {{"standard", colours_of(exhibit->colours)},
                        {"high-contrast", colours_of(exhibit->high_contrast_colours)}};
    for (const auto& [name, font] : exhibit->fonts)
        facts["families"][name] = font.families;
    std::string prepared;
    for (const auto& [name, path] : exhibit->pictures)
        if (exhibit->picture_facts.contains(name))
            prepared += name + path.filename().string();
        else
            facts["art"].push_back(name);
    facts["pictures"] = std::to_string(std::hash<std::string>{}(prepared));
    return facts;
}

/// The squares as they lie, row by row.
Json board() {
    std::array<std::array<Square, 10>, 3> rows{};
    for (Square square = first_square; square <= last_square; ++square)
        rows.at(row_of(square)).at(column_of(square)) = square;
    return {{"rows", rows}, {"houses", listed(marked_squares)}};
}

} // namespace

std::size_t upload_limit(const std::string& kind) {
    return kind_named(kind).most_bytes;
}

Studio::Studio(Source source)
    : draft_(std::move(source)),
      forms_(forms_from_schema(shipped_locations().content / "schema" / "senet.xsd")),
      workspace_(draft_.folder(), draft_.scratch()), catalogue_(draft_.folder()),
      stamp_(survey_folder(draft_.folder(), {}).stamp),
      checker_(draft_.folder(),
               PictureCache(draft_.scratch() / "pictures", draft_.source().state.pictures())) {}

void Studio::look_at_folder(const Edit* edit) {
    catalogue_.refresh();
    const std::string stamp = survey_folder(draft_.folder(), {}).stamp;
    if (std::exchange(stamp_, stamp) != stamp || edit != nullptr)
        checker_.restart(edit);
}

Json Studio::state(const std::string& known) {
    constexpr std::size_t most_problems_listed = 500;
    const std::lock_guard lock(mutex_);
    look_at_folder();
    Checker::Findings findings = checker_.findings();
    const std::string working_on = checker_.file_in_hand();
    const std::string revision =
        std::to_string(std::hash<std::string>{}(stamp_ + working_on + std::to_string(findings.generation)));
    if (revision == known)
        return {{"revision", revision}};
    Json problems = Json::array();
    std::ranges::stable_sort(findings.problems, {}, &Problem::severity);
    for (const Problem& problem : findings.problems)
        if (problems.size() < most_problems_listed)
            problems.push_back(catalogue_.located(problem));
    Json languages = Json::array();
    const Text plural{.forms = {{"one", ""}, {"other", ""}}};
    for (const auto& [file, language] : catalogue_.languages())
        languages.push_back({{"tag", language->tag},
                             {"name", language->name},
                             {"file", file},
                             {"rightToLeft", language->right_to_left},
                             {"plurals", forms_for(plural, language->plural_category)}});
    Json limits;
    for (const UploadKind& kind : upload_kinds)
        limits[std::string(kind.name)] = {{"bytes", kind.most_bytes},
                                          {"extensions", reading::split(kind.extensions, " ")}};
    return {{"revision", revision},
            {"documents", catalogue_.documents()},
            {"languages", std::move(languages)},
            {"problems", std::move(problems)},
            {"textsVersion", catalogue_.texts_version()},
            {"loaded", findings.current},
            {"checked", findings.complete},
            {"workingOn", working_on},
            {"canUndo", workspace_.can_undo()},
            {"facts", facts_of(findings.exhibit.get())},
            {"photos", catalogue_.files_in("pictures")},
            {"fonts", catalogue_.files_in("fonts")},
            {"forms", forms_},
            {"board", board()},
            {"uploads", std::move(limits)}};
}

Json Studio::texts() {
    const std::lock_guard lock(mutex_);
    look_at_folder();
    return {{"version", catalogue_.texts_version()}, {"rows", catalogue_.texts()}};
}

Json Studio::edit(const Json& request) {
    const std::lock_guard lock(mutex_);
    look_at_folder();
    const std::string version_before = catalogue_.texts_version();
    const Edit edit = plan_edit(request.at("steps"), workspace_, catalogue_);
    workspace_.apply(edit.changes, request.value("subject", ""));
    look_at_folder(&edit);
    std::set<std::string> keys;
    for (const auto& [tag, key, text] : edit.texts)
        keys.insert(key);
    return {{"versionBefore", version_before},
            {"version", catalogue_.texts_version()},
            {"rows", catalogue_.texts(keys)},
            {"onlyRewords", edit.only_rewords}};
}

void Studio::undo() {
    const std::lock_guard lock(mutex_);
    const Edit unknown{.only_rewords = false};
    // Even a step that fails to be undone changes what can be.
    checker_.restart(&unknown);
    workspace_.undo();
    look_at_folder(&unknown);
}

void Studio::discard() {
    const std::lock_guard lock(mutex_);
    workspace_.replace_with(draft_.published());
    draft_.note_same();
    look_at_folder();
}

Json Studio::changes() const {
    return {{"files", changes_between(fs::weakly_canonical(draft_.published()), draft_.folder())},
            {"canTakeBack", draft_.can_take_back()},
            {"overtaken", draft_.is_overtaken()}};
}

fs::path Studio::place_for_upload() {
    const std::lock_guard lock(mutex_);
    return workspace_.scratch_name();
}

/// A file of the same name is never replaced, unless it is the same file.
std::string Studio::free_name(const Upload& upload, const fs::path& file) const {
    const fs::path given(upload.name.substr(upload.name.find_last_of("/\\") + 1));
    const std::string extension = reading::lower(given.extension().string());
    if (const UploadKind& kind = kind_named(upload.kind);
        extension.empty() || kind.extensions.find(extension + ' ') == std::string::npos)
        throw Refused(415, "type", std::string(kind.extensions));
    if (upload.kind == "recording")
        return "recordings/" + upload.language + '/' + upload.key + extension;
    std::string stem = reading::collapsed(given.stem().string());
    // What Windows forbids in a name, and what would hide the file from the loader.
    std::ranges::replace_if(
        stem,
        [](char letter) { return std::string_view("<>:\"|?*.~#").find(letter) != std::string_view::npos; },
        '-');
    const std::vector<std::string> others = catalogue_.files_in(upload.kind + 's');
    for (int number = 1;; ++number) {
        std::string name = upload.kind + "s/" + stem + (number == 1 ? "" : '-' + std::to_string(number));
        const auto has_stem = [&](const std::string& other) {
            return reading::lower(other).starts_with(reading::lower(name) + '.');
        };
        if (have_same_bytes(workspace_.path_of(name + extension), file) ||
            std::ranges::none_of(others, has_stem))
            return name += extension;
    }
}

Json Studio::take_translation(const Upload& upload, const fs::path& file) {
    const Loaded loaded = load_exhibit({draft_.folder(), shipped_locations().assets});
    if (!loaded.exhibit)
        throw Refused(409, "errors");
    reading::Problems ignored;
    const XliffImport result =
        import_xliff(*loaded.exhibit, reading::read_start(file, most_xliff_bytes, {ignored, ""}).value_or(""),
                     upload.name);
    if (count_errors(result.problems) > 0)
        throw Refused(422, "translation", "", lines_of(result.problems));
    if (result.changed > 0)
        workspace_.apply({{.file = result.file.lexically_relative(draft_.folder()), .bytes = result.bytes}});
    return {{"changed", result.changed},
            {"missing", result.missing},
            {"lines", lines_for_screen(result.problems)}};
}

Json Studio::take(const Upload& upload, const fs::path& file) {
    const std::lock_guard lock(mutex_);
    look_at_folder();
    Json answer = Json::object();
    if (upload.kind == "xliff") {
        answer = take_translation(upload, file);
    } else if (upload.kind == "zip") {
        const fs::path content = unpack_zip(file, file.parent_path() / "unpacked");
        if (const Loaded loaded = load_exhibit({content, shipped_locations().assets}); !loaded.exhibit) {
            std::vector<std::string> lines = grouped_lines(loaded.problems, Problem::Severity::error);
            for (std::string& line : lines)
                line = reading::replace_all(line, content.string() + '/', "");
            throw Refused(422, "zip", "", lines);
        }
        workspace_.replace_with(content);
    } else {
        const std::string name = free_name(upload, file);
        std::vector<FileChange> changes{{.file = name, .copy_of = file}};
        if (const std::string old =
                upload.kind == "recording" ? catalogue_.recording_of(upload.language, upload.key) : "";
            !old.empty() && old != name)
            changes.push_back({old});
        workspace_.apply(changes);
        answer["name"] = fs::path(name).filename();
    }
    look_at_folder();
    return answer;
}

std::shared_ptr<const Exhibit> Studio::exhibit() const {
    std::shared_ptr<const Exhibit> loaded = checker_.findings(3s).exhibit;
    if (!loaded)
        throw Refused(409, "errors");
    return loaded;
}

std::string Studio::speech(const std::string& tag, const std::string& key) const {
    const auto content = exhibit();
    const Phrase phrase = sample_of(Words(*content, tag), key);
    const Language* language = content->language(phrase.language);
    // A recording is decoded here too, so that the browser hears what the kiosk will play.
    return wav_of(
        phrase.recording.empty()
            ? PicoOrEspeak{}({phrase.spoken, language != nullptr ? language->voice : phrase.language}, {})
            : read_sound_file(phrase.recording));
}

} // namespace senet::studio
