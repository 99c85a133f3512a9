#include "kiosk/curator/studio/studio.hpp"

#include "kiosk/curator/studio/refusal.hpp"
#include "kiosk/curator/translate/translate.hpp"
#include "kiosk/exhibit/board/geometry.hpp"
#include "kiosk/exhibit/board/sentence.hpp"
#include "kiosk/exhibit/ui/ink.hpp"
#include "kiosk/museum/state/changes.hpp"
#include "kiosk/museum/state/folder_copy.hpp"
#include "kiosk/paint/cairo.hpp"
#include "kiosk/system/sound/pico.hpp"

#include <span>

namespace senet::studio {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// Every colour of a theme as #rrggbb, with those that follow another.
Json colours_of(const Palette& palette) {
    Json colours = Json::object();
    for (const std::string_view name : std::span(ink_names).subspan(1))
        colours[std::string(name)] = css_colour_of(palette, name);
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

std::optional<int> id_to_undo(const History& history) {
    const History::Step* step = history.top(History::Stack::undo);
    return step != nullptr ? std::optional(step->id) : std::nullopt;
}

/// The squares as they lie, row by row.
Json board() {
    std::array<std::array<int, 10>, 3> rows{};
    for (Square square = first_square; square <= last_square; ++square)
        rows.at(row_of(square)).at(column_of(square)) = square;
    const std::vector<Square> houses = listed(marked_squares);
    return {{"rows", rows}, {"houses", std::vector<int>(houses.begin(), houses.end())}};
}

} // namespace

Studio::Studio(Source source)
    : draft_(std::move(source)),
      forms_(forms_from_schema(shipped_locations().content / "schema" / "senet.xsd")),
      workspace_(draft_.folder(), draft_.history()), stamp_(survey_folder(draft_.folder(), {}).stamp),
      checker_(draft_.folder(),
               PictureCache(draft_.scratch() / "pictures", draft_.source().state.pictures())),
      media_(draft_.scratch() / "pictures", draft_.source().state.pictures()) {}

void Studio::look_at_folder(const reading::TextsByLanguage& reworded) {
    workspace_.refresh();
    try {
        const std::optional<int> before = id_to_undo(workspace_.history());
        draft_.follow_editions(workspace_);
        if (const std::optional<int> after = id_to_undo(workspace_.history()); after && after != before)
            followed_.emplace(*after, draft_.published());
    } catch (const std::runtime_error&) {
        // The draft stays overtaken, which the Publish page says, and the next look tries again.
    }
    const std::string stamp = survey_folder(draft_.folder(), {}).stamp;
    if (std::exchange(stamp_, stamp) != stamp || !reworded.empty())
        checker_.restart(reworded);
}

Json Studio::top_step(History::Stack stack) const {
    const History::Step* step = workspace_.history().top(stack);
    if (step == nullptr)
        return nullptr;
    Json json = step->changes;
    json["id"] = step->id;
    return json;
}

Json Studio::state(const std::string& known) {
    constexpr std::size_t most_problems_listed = 500;
    const std::lock_guard lock(mutex_);
    look_at_folder();
    const Catalogue& catalogue = workspace_.catalogue();
    const Json undo = top_step(History::Stack::undo);
    const Json redo = top_step(History::Stack::redo);
    Checker::Findings findings = checker_.findings();
    const std::string working_on = checker_.file_in_hand();
    const std::string revision = std::to_string(std::hash<std::string>{}(
        stamp_ + working_on + std::to_string(findings.generation) +
        std::to_string(std::hash<Json>{}({undo, redo})) + draft_.published().string()));
    if (revision == known)
        return {{"revision", revision}};
    Json problems = Json::array();
    std::ranges::stable_sort(findings.problems, {}, &Problem::severity);
    for (const Problem& problem : findings.problems)
        if (problems.size() < most_problems_listed)
            problems.push_back(located(catalogue, problem));
    Json languages = Json::array();
    const Text plural{.forms = {{"one", ""}, {"other", ""}}};
    for (const Language* language : catalogue.languages())
        languages.push_back({{"tag", language->tag},
                             {"name", language->name},
                             {"file", language->file},
                             {"rightToLeft", language->right_to_left},
                             {"plurals", forms_for(plural, language->plural_category)}});
    return {
        {"revision", revision},
        {"documents", documents_of(catalogue)},
        {"languages", std::move(languages)},
        {"problems", std::move(problems)},
        {"textsVersion", texts_version(catalogue)},
        {"loaded", findings.current},
        {"stalled", findings.stalled},
        {"checked", findings.complete},
        {"workingOn", working_on},
        {"undo", undo},
        {"redo", redo},
        {"followed", !undo.is_null() && followed_ == Followed{undo.at("id").get<int>(), draft_.published()}},
        {"waiting", catalogue.waiting()},
        {"facts", facts_of(findings.exhibit.get())},
        {"photos", files_in(catalogue, "pictures")},
        {"fonts", files_in(catalogue, "fonts")},
        {"recordings", files_in(catalogue, "recordings")},
        {"forms", forms_},
        {"board", board()},
        {"uploads", upload_limits()}};
}

Json Studio::texts() {
    const std::lock_guard lock(mutex_);
    look_at_folder();
    return {{"version", texts_version(workspace_.catalogue())}, {"rows", rows_of(workspace_.catalogue())}};
}

Json Studio::edit(const Json& request) {
    const std::lock_guard lock(mutex_);
    look_at_folder();
    const Catalogue& catalogue = workspace_.catalogue();
    const std::string version_before = texts_version(catalogue);
    Catalogue planned = catalogue;
    Edit edit = plan_edit(request.at("steps"), planned, translating_);
    // The first change of old content writes its upgrade too, and with it new versions of other files.
    edit.only_rewords = edit.only_rewords && catalogue.unwritten().empty();
    workspace_.commit_edit(std::move(planned), request.value("subject", ""));

    std::set<std::string> keys;
    reading::TextsByLanguage reworded;
    const reading::Stamps stamps = catalogue.stamps();
    for (const auto& [tag, key] : edit.texts) {
        keys.insert(key);
        if (const Text* text = stamps.text(tag, key); text != nullptr && edit.only_rewords) {
            Text& shown = reworded[tag][key] = *text;
            for (const Derived kind : all_derived)
                shown.stale[kind] = stamps.is_stale(kind, tag, key);
        }
    }
    // Any other change can outdate rows that it does not name.
    Json answer{{"versionBefore", edit.only_rewords ? version_before : ""},
                {"version", texts_version(catalogue)},
                {"rows", rows_of(catalogue, keys)},
                {"undo", top_step(History::Stack::undo)},
                {"onlyRewords", edit.only_rewords}};
    look_at_folder(reworded);
    return answer;
}

void Studio::reverse(History::Stack stack, int id) {
    const std::lock_guard lock(mutex_);
    workspace_.reverse(stack, id);
    look_at_folder();
}

void Studio::take_additions() {
    const std::lock_guard lock(mutex_);
    look_at_folder();
    Catalogue planned = workspace_.catalogue();
    planned.take_additions();
    workspace_.commit(std::move(planned));
    look_at_folder();
}

void Studio::discard() {
    const std::lock_guard lock(mutex_);
    if (!draft_.can_discard())
        throw bad_request("nothing has been published yet");
    look_at_folder();
    draft_.discard(workspace_);
    look_at_folder();
}

Json Studio::changes() {
    std::unique_lock lock(mutex_);
    look_at_folder();
    const Catalogue draft = workspace_.catalogue();
    lock.unlock();
    Json editions = Json::array();
    for (const Edition& edition : draft_.editions()) {
        editions.push_back(edition.changes);
        editions.back().update({{"number", edition.number},
                                {"date", edition.date},
                                {"origin", edition_origins.at(static_cast<std::size_t>(edition.origin))},
                                {"restores", edition.restores},
                                {"current", edition.is_current}});
    }
    return {{"changes", changes_between(Catalogue(fs::weakly_canonical(draft_.published())), draft)},
            {"editions", std::move(editions)},
            {"canDiscard", draft_.can_discard()},
            {"overtaken", draft_.is_overtaken()}};
}

std::shared_ptr<const Exhibit> Studio::exhibit() const {
    std::shared_ptr<const Exhibit> loaded = checker_.findings(3s).exhibit;
    if (!loaded)
        throw Refused(409, "errors");
    return loaded;
}

std::string Studio::picture(const std::string& file, int side) {
    std::unique_lock lock(mutex_);
    if (std::ranges::count(files_in(workspace_.catalogue(), "pictures"), file) == 0 ||
        fs::is_symlink(draft_.folder() / file))
        throw Refused(404, "missing");
    lock.unlock();
    return media_.picture(draft_.folder() / file, side);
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
