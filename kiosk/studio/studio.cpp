#include "kiosk/studio/studio.hpp"

#include "kiosk/app/board/geometry.hpp"
#include "kiosk/app/board/sentence.hpp"
#include "kiosk/paint/cairo.hpp"
#include "kiosk/platform/sound/pico.hpp"
#include "kiosk/store/folder_copy.hpp"
#include "kiosk/studio/changes.hpp"
#include "kiosk/studio/refusal.hpp"
#include "kiosk/translate/translate.hpp"
#include "kiosk/ui/ink.hpp"

#include <span>

namespace senet::studio {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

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
            {"uploads", upload_limits()}};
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
    if (!draft_.can_discard())
        throw bad_request("nothing has been published yet");
    workspace_.replace_with(draft_.published());
    draft_.note_same();
    look_at_folder();
}

Json Studio::changes() const {
    return {{"files", changes_between(fs::weakly_canonical(draft_.published()), draft_.folder())},
            {"canTakeBack", draft_.can_take_back()},
            {"canDiscard", draft_.can_discard()},
            {"overtaken", draft_.is_overtaken()}};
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
