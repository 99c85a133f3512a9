#include "kiosk/curator/studio/merge.hpp"

#include "kiosk/exhibit/content/placeholders.hpp"

#include <algorithm>

namespace senet::studio {
namespace {

const Language* language_at(const Catalogue& catalogue, const std::string& file) {
    return catalogue.sheets().contains(file) ? catalogue.sheets().at(file)->language.get() : nullptr;
}

Text text_under(const Language& language, const std::string& key) {
    return language.texts.contains(key) ? language.texts.at(key) : Text{};
}

bool says_the_same(const Text& one, const Text& other) {
    return one.forms == other.forms && one.spoken == other.spoken;
}

bool merge_texts(const Language& draft, const Language& base, const Language& theirs,
                 std::map<std::string, Text>& taken) {
    bool is_clean = std::tie(base.name, base.font, base.voice, base.order) ==
                    std::tie(theirs.name, theirs.font, theirs.voice, theirs.order);
    for (const Language* side : {&base, &theirs})
        for (const auto& [key, any] : side->texts) {
            const Text old = text_under(base, key);
            const Text own = text_under(draft, key);
            const Text other = text_under(theirs, key);
            if (says_the_same(own, old) && (!says_the_same(other, old) || other.stamps != old.stamps))
                taken[key] = other;
            else
                is_clean = is_clean && (says_the_same(other, old) || says_the_same(other, own));
        }
    return is_clean;
}

/// An XML file with all that it needs in order to be shown.
struct Belongings {
    std::set<std::string> files;
    /// By the language's tag and the key.
    std::set<std::pair<std::string, std::string>> texts;
};

Belongings belongings_of(const Catalogue& draft, const std::string& file, const Sheet& sheet) {
    Belongings own{{file}};
    const auto pictures = draft.pictures_in_use();
    for (const std::string& name : reading::pictures_in(sheet.root()))
        if (pictures.contains(name))
            own.files.insert(pictures.at(name));
    const std::set<std::string> keys = sheet.language ? std::set<std::string>{} : keys_in(sheet.root());
    for (const Language* language : draft.languages())
        for (const auto& [key, text] : language->texts) {
            const bool is_used = keys.contains(std::string(base_key(key)));
            if (is_used)
                own.texts.emplace(language->tag, key);
            if (is_used || language->file == file)
                for (const std::string& recording : draft.recordings_of(language->tag, key))
                    own.files.insert(recording);
        }
    return own;
}

bool is_worked_on(const Belongings& own, const Catalogue& draft, const Catalogue& base) {
    return std::ranges::any_of(own.files,
                               [&](const std::string& file) { return !draft.has_same(file, base); }) ||
           std::ranges::any_of(own.texts, [&](const auto& text) {
               const Language* old = base.language(text.first);
               return old == nullptr || !says_the_same(text_under(*old, text.second),
                                                       text_under(*draft.language(text.first), text.second));
           });
}

/// Their form of the file is missing, or lacks a text or a picture that the draft's form shows.
bool lacks_part_of(const Catalogue& theirs, const Catalogue& draft, const std::string& file) {
    if (!theirs.files().contains(file))
        return true;
    if (!draft.sheets().contains(file) || !theirs.sheets().contains(file) ||
        language_at(draft, file) != nullptr)
        return false;
    const reading::Element& own = draft.sheets().at(file)->root();
    const reading::Element& other = theirs.sheets().at(file)->root();
    return !std::ranges::includes(keys_in(other), keys_in(own)) ||
           !std::ranges::includes(pictures_in(other), pictures_in(own));
}

/// What must not be removed, because the draft keeps its own form of a card, lesson or language.
Belongings held_by(const Catalogue& draft, const Catalogue& base, const Catalogue& theirs) {
    Belongings held;
    for (const auto& [file, sheet] : draft.sheets()) {
        if (!lacks_part_of(theirs, draft, file) && (sheet->language || draft.has_same(file, base)))
            continue;
        if (Belongings own = belongings_of(draft, file, *sheet); is_worked_on(own, draft, base)) {
            held.files.merge(own.files);
            held.texts.merge(own.texts);
        }
    }
    return held;
}

} // namespace

bool merge_into(Catalogue& draft, const Catalogue& base, const Catalogue& theirs) {
    const Catalogue before = draft;
    const Belongings held = held_by(draft, base, theirs);
    bool is_clean = true;
    std::vector<FileChange> files;
    reading::TextsByLanguage texts;
    for (const std::string& file : differing_files(base, theirs)) {
        const std::array languages{language_at(draft, file), language_at(base, file),
                                   language_at(theirs, file)};
        if (held.files.contains(file) && lacks_part_of(theirs, draft, file))
            is_clean = false;
        else if (draft.has_same(file, base))
            files.push_back(theirs.copy_of(file));
        else if (std::ranges::count(languages, nullptr) == 0)
            is_clean = merge_texts(*languages[0], *languages[1], *languages[2], texts[languages[0]->tag]) &&
                       is_clean;
        else
            is_clean = is_clean && draft.has_same(file, theirs);
    }
    draft.apply(files);
    draft.set_texts(texts);

    reading::TextsByLanguage restored;
    for (const auto& [tag, key] : held.texts)
        if (const Language* merged = draft.language(tag); merged != nullptr && !merged->texts.contains(key))
            restored[tag][key] = before.language(tag)->texts.at(key);
    draft.set_texts(restored);
    return is_clean && restored.empty();
}

} // namespace senet::studio
