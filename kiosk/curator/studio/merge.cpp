#include "kiosk/curator/studio/merge.hpp"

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

} // namespace

bool merge_into(Catalogue& draft, const Catalogue& base, const Catalogue& theirs) {
    bool is_clean = true;
    std::vector<FileChange> files;
    reading::TextsByLanguage texts;
    for (const std::string& file : differing_files(base, theirs)) {
        const std::array languages{language_at(draft, file), language_at(base, file),
                                   language_at(theirs, file)};
        if (draft.has_same(file, base))
            files.push_back(theirs.copy_of(file));
        else if (std::ranges::count(languages, nullptr) == 0)
            is_clean = merge_texts(*languages[0], *languages[1], *languages[2], texts[languages[0]->tag]) &&
                       is_clean;
        else
            is_clean = is_clean && draft.has_same(file, theirs);
    }
    draft.apply(files);
    draft.set_texts(texts);
    return is_clean;
}

} // namespace senet::studio
