#include "kiosk/museum/state/changes.hpp"

#include "kiosk/exhibit/content/markup.hpp"
#include "kiosk/exhibit/content/placeholders.hpp"
#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/xml_editor.hpp"
#include "kiosk/museum/state/differences.hpp"

#include <algorithm>
#include <glib.h>
#include <nlohmann/json.hpp>

namespace senet {
namespace {

using reading::attribute_of;
using What = Change::What;
using How = Change::How;

constexpr std::size_t most_details = 100;
/// More changed texts than this in a language are one change, a translation.
constexpr std::size_t most_single_texts = 12;

std::string words_of(const Text* text) {
    std::string words;
    for (const auto& [category, form] : text != nullptr ? text->forms : decltype(Text::forms){})
        words.append(words.empty() ? "" : " / ").append(form);
    return words;
}

const Sheet* sheet_at(const Catalogue& catalogue, const std::string& file) {
    return catalogue.sheets().contains(file) ? catalogue.sheets().at(file).get() : nullptr;
}

class Comparison {
public:
    Comparison(const Catalogue& before, const Catalogue& after) : before_(before), after_(after) {}

    std::vector<Change> changes(const std::vector<std::string>& files) {
        for (const Catalogue* side : {&before_, &after_})
            for (const auto& [file, sheet] : side->sheets())
                if (!files.empty() && is_page(sheet->source.kind))
                    for (const std::string& key : keys_in(sheet->root()))
                        if (key != attribute_of(sheet->root(), "chapter"))
                            owners_[key] = file;
        for (const std::string& file : files)
            if (sheet(file) != nullptr && is_readable(before_, file) && is_readable(after_, file))
                compare_sheets(file);
            else
                others_.insert(file);
        compare_texts(files);
        compare_other_files();

        std::vector<Change> changes;
        changes.reserve(changes_.size());
        for (auto& [name, change] : changes_) {
            change.details.resize(std::min(change.details.size(), most_details));
            changes.push_back(std::move(change));
        }
        std::ranges::stable_sort(changes, {}, &Change::what);
        return changes;
    }

private:
    static bool is_readable(const Catalogue& side, const std::string& file) {
        return side.sheets().contains(file) || !side.files().contains(file);
    }

    const Sheet* sheet(const std::string& file) const {
        return after_.sheets().contains(file) ? sheet_at(after_, file) : sheet_at(before_, file);
    }

    How how(const std::string& file) const {
        return !before_.files().contains(file)  ? How::added
               : !after_.files().contains(file) ? How::removed
                                                : How::changed;
    }

    std::string title_of(const std::string& key) const {
        for (const Catalogue* side : {&after_, &before_})
            for (const Language* language : side->languages())
                if (const Text* text = text_in(language, key))
                    return markup::with_marks_as(text->forms.at("other"));
        return {};
    }

    Change& change_of(const std::string& file) {
        const reading::Element& root = sheet(file)->root();
        const auto& language = sheet(file)->language;
        const Change change{.what = subject_for(sheet(file)->source.kind),
                            .how = how(file),
                            .id = language ? language->tag : attribute_of(root, "id"),
                            .title = language ? language->name : title_of(attribute_of(root, "title")),
                            .file = file,
                            .language = language ? language->tag : ""};
        return changes_.try_emplace(file, change).first->second;
    }

    Change file_change(const std::string& path) const {
        const reading::File file = reading::file_at(path);
        const std::string name = reading::as_utf8(std::filesystem::path(path).filename().string());
        const What what = file.section == "pictures" || file.section == "art" ? What::picture
                          : file.section == "fonts"                           ? What::font
                          : file.section == "recordings"                      ? What::recording
                                                                              : What::file;
        return {.what = what, .how = how(path), .id = name, .title = name, .file = path};
    }

    void compare_sheets(const std::string& file) {
        const reading::Kind kind = sheet(file)->source.kind;
        if (kind == reading::Kind::release)
            return;
        if (how(file) != How::changed) {
            Change& change = change_of(file);
            if (kind == reading::Kind::puzzle)
                change.details = {puzzle_name(file)};
            return;
        }
        Differences found = differences_between(*sheet_at(before_, file), *sheet_at(after_, file),
                                                [this](const std::string& key) { return title_of(key); });
        members_keys_.merge(found.keys);
        for (Change::Detail& detail : found.details)
            if (detail.number == 0 && detail.attribute == "order")
                changes_.try_emplace("order " + detail.element,
                                     Change{.what = What::order, .id = detail.element, .file = file});
            else
                change_of(file).details.push_back(std::move(detail));
    }

    /// A puzzle has no title, and is known by its number and its theme.
    Change::Detail puzzle_name(const std::string& file) const {
        const auto place = [](const Sheet& each) {
            const std::string order = attribute_of(each.root(), "order");
            return std::tuple(order.empty(), std::strtol(order.c_str(), nullptr, 10),
                              attribute_of(each.root(), "id"));
        };
        int number = 0;
        for (const auto& [name, other] : (how(file) == How::added ? after_ : before_).sheets())
            number +=
                other->source.kind == reading::Kind::puzzle && place(*other) <= place(*sheet(file)) ? 1 : 0;
        return {"puzzle", number, "theme", "", "", attribute_of(sheet(file)->root(), "theme"), ""};
    }

    /// Its attribute is empty for the wording, else `spoken`, `recording` or `confirmed`.
    std::vector<Change::Detail> text_details(const std::string& tag, const std::string& key) {
        const Text* old = text_in(before_.language(tag), key);
        const Text* now = text_in(after_.language(tag), key);
        std::vector<Change::Detail> details;
        const auto add = [&](const char* attribute, std::string before, std::string after) {
            details.push_back({"text", 0, attribute, key, tag, std::move(before), std::move(after)});
        };
        if (old == nullptr || now == nullptr || old->forms != now->forms)
            add("", words_of(old), words_of(now));
        else if (old->spoken != now->spoken)
            add("spoken", old->spoken, now->spoken);
        std::array<std::string, 2> names;
        std::size_t differing = 0;
        for (const Catalogue* side : {&before_, &after_})
            for (const std::string& file : side->recordings_of(tag, key)) {
                names.at(side == &after_ ? 1 : 0) = std::filesystem::path(file).filename();
                differing += others_.erase(file);
            }
        if (differing > 0)
            add("recording", names[0], names[1]);
        if (details.empty() && old->stamps != now->stamps && is_confirmed(tag, key))
            add("confirmed", "", "");
        return details;
    }

    bool is_confirmed(const std::string& tag, const std::string& key) {
        if (!stamps_)
            stamps_.emplace(before_.stamps(), after_.stamps());
        const bool has_same_sources = std::ranges::all_of(after_.languages(), [&](const Language* language) {
            return words_of(text_in(language, key)) ==
                   words_of(text_in(before_.language(language->tag), key));
        });
        return has_same_sources && std::ranges::any_of(all_derived, [&](Derived kind) {
                   return stamps_->first.is_stale(kind, tag, key) &&
                          !stamps_->second.is_stale(kind, tag, key);
               });
    }

    bool goes_with_its_owner(const std::string& key) const {
        const auto owner = owners_.find(base_key(key));
        return members_keys_.contains(std::string(base_key(key))) ||
               (owner != owners_.end() && how(owner->second) != How::changed);
    }

    void compare_texts(const std::vector<std::string>& files) {
        const bool has_new_recordings = std::ranges::any_of(
            others_, [](const std::string& file) { return reading::file_at(file).section == "recordings"; });
        for (const Language* now : after_.languages()) {
            const Language* old = before_.language(now->tag);
            if (old == nullptr || (!has_new_recordings && std::ranges::count(files, now->file) == 0))
                continue;
            std::set<std::string> keys;
            for (const Language* side : {old, now})
                for (const auto& [key, text] : side->texts)
                    keys.insert(key);
            std::vector<Change::Detail> details;
            for (const std::string& key : keys)
                for (Change::Detail& detail : text_details(now->tag, key))
                    if (!goes_with_its_owner(key))
                        details.push_back(std::move(detail));
            list_texts(*now, std::move(details));
        }
    }

    void list_texts(const Language& language, std::vector<Change::Detail> details) {
        const auto is_of_page = [&](const Change::Detail& detail) {
            return owners_.contains(base_key(detail.key));
        };
        // The museum writes its lessons and cards in the default language, so those are listed by themselves.
        if (&language == after_.languages().front() || details.size() <= most_single_texts) {
            for (const Change::Detail& detail : details)
                if (is_of_page(detail))
                    change_of(owners_.find(base_key(detail.key))->second).details.push_back(detail);
            std::erase_if(details, is_of_page);
        }
        if (details.size() > most_single_texts) {
            changes_["translation " + language.tag] = {What::translation, How::changed,  language.tag,
                                                       language.name,     language.file, language.tag,
                                                       std::move(details)};
            return;
        }
        for (const Change::Detail& detail : details) {
            const Text* own = text_in(&language, detail.key);
            const std::string title =
                markup::with_marks_as(own != nullptr ? own->forms.at("other") : detail.before);
            changes_
                .try_emplace("text " + detail.key + ' ' + language.tag,
                             Change{What::text, How::changed, detail.key, title, language.file, language.tag})
                .first->second.details.push_back(detail);
        }
    }

    /// A picture that came or went with a card, and the recordings of a language that did, are no news.
    void compare_other_files() {
        for (const auto& [side, other] : {std::pair(&before_, &after_), {&after_, &before_}}) {
            if (others_.empty())
                return;
            const auto pictures = side->pictures_in_use();
            for (const auto& [file, own] : side->sheets())
                for (const std::string& name :
                     changes_.contains(file) ? pictures_in(own->root()) : std::set<std::string>{})
                    if (pictures.contains(name) && how(pictures.at(name)) != How::changed)
                        others_.erase(pictures.at(name));
            for (const Language* language : side->languages())
                if (other->language(language->tag) == nullptr)
                    for (const auto& [key, text] : language->texts)
                        for (const std::string& file : side->recordings_of(language->tag, key))
                            others_.erase(file);
        }
        // The schema comes with a release, and is not the curator's work.
        others_.erase(reading::schema_file);
        for (const std::string& file : others_)
            changes_[file] = file_change(file);
    }

    const Catalogue& before_;
    const Catalogue& after_;
    /// For each key, the lesson's or card's file.
    std::map<std::string, std::string, std::less<>> owners_;
    /// Of the texts that came or went with a step, a detail or a game.
    std::set<std::string> members_keys_;
    std::map<std::string, Change> changes_;
    /// The differing files that no change speaks for yet.
    std::set<std::string> others_;
    std::optional<std::pair<reading::Stamps, reading::Stamps>> stamps_;
};

void shorten(std::string& words) {
    constexpr long most_letters = 60;
    if (g_utf8_strlen(words.c_str(), -1) > most_letters)
        words = words.substr(0, g_utf8_offset_to_pointer(words.c_str(), most_letters) - words.c_str()) + "…";
}

template <typename Value, std::size_t Size>
Value value_named(const std::array<std::string_view, Size>& names, const std::string& name) {
    const auto found = std::ranges::find(names, name);
    return static_cast<Value>(found != names.end() ? found - names.begin() : Size - 1);
}

} // namespace

std::vector<Change> changes_between(const Catalogue& before, const Catalogue& after) {
    return changes_in(differing_files(before, after), before, after);
}

std::vector<Change> changes_in(const std::vector<std::string>& files, const Catalogue& before,
                               const Catalogue& after) {
    return Comparison(before, after).changes(files);
}

ChangeSummary summary_of(std::vector<Change> changes) {
    constexpr std::size_t most_listed = 3;
    const int count = static_cast<int>(changes.size());
    changes.resize(std::min(changes.size(), most_listed));
    for (Change& change : changes) {
        shorten(change.title);
        change.details.resize(std::min(change.details.size(), most_listed));
        for (Change::Detail& detail : change.details) {
            shorten(detail.before);
            shorten(detail.after);
        }
    }
    return {std::move(changes), count};
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Change::Detail, element, number, attribute, key, language, before, after)

void to_json(nlohmann::json& json, const Change& change) {
    json = {{"what", name_of(change.what)}, {"how", name_of(change.how)}, {"id", change.id},
            {"title", change.title},        {"file", change.file},        {"language", change.language},
            {"details", change.details}};
}

void to_json(nlohmann::json& json, const ChangeSummary& summary) {
    json = {{"changes", summary.first}, {"count", summary.count}};
}

void from_json(const nlohmann::json& json, ChangeSummary& summary) {
    summary.count = json.at("count");
    for (const nlohmann::json& each : json.at("changes"))
        summary.first.push_back({value_named<What>(change_subjects, each.at("what")),
                                 value_named<How>(change_verbs, each.at("how")), each.at("id"),
                                 each.at("title"), each.at("file"), each.at("language"), each.at("details")});
}

} // namespace senet
