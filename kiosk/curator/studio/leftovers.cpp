#include "kiosk/curator/studio/leftovers.hpp"

#include "kiosk/exhibit/content/placeholders.hpp"
#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/releases.hpp"
#include "kiosk/museum/load/shipped.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/xml_editor.hpp"

namespace senet::studio {
namespace {

std::set<std::string> keys_used_by(const Catalogue& catalogue) {
    std::set<std::string> keys;
    for (const auto& [file, sheet] : catalogue.sheets())
        if (!sheet->language)
            keys.merge(keys_in(sheet->root()));
    return keys;
}

std::set<std::string> keys_left_over(const Catalogue& before, const Catalogue& planned,
                                     const std::set<std::string>& emptied) {
    const std::set<std::string> used = keys_used_by(planned);
    std::set<std::string> keys;
    std::set<std::string> had = keys_used_by(before);
    // A card's or a lesson's emptied texts go with it too.
    for (const auto& [file, sheet] : before.sheets())
        if (is_page(sheet->source.kind) && !planned.files().contains(file)) {
            const std::string start = sheet->root().name + '.' + attribute_of(sheet->root(), "id") + '.';
            for (const Language* language : before.languages())
                for (auto text = language->texts.lower_bound(start);
                     text != language->texts.end() && text->first.starts_with(start); ++text)
                    had.emplace(base_key(text->first));
        }
    for (const std::string& key : had)
        if (!used.contains(key) && !emptied.contains(key) &&
            !(is_own_key(key) && reading::was_shipped(key))) {
            keys.insert(key);
            for (const std::string_view suffix : variant_suffixes)
                keys.insert(key + std::string(suffix));
        }
    return keys;
}

} // namespace

std::set<std::string> remove_leftovers(const Catalogue& before, Catalogue& planned,
                                       const std::set<std::string>& emptied) {
    std::set<std::string> files;
    for (const auto& [name, file] : before.pictures_in_use())
        files.insert(file);
    for (const auto& [name, file] : planned.pictures_in_use())
        files.erase(file);

    std::set<std::string> removed;
    reading::TextsByLanguage texts;
    const std::set<std::string> keys = keys_left_over(before, planned, emptied);
    for (const Language* language : before.languages()) {
        for (const std::string& key : keys) {
            if (language->texts.contains(key) || language->blank_texts.contains(key)) {
                texts[language->tag][key] = {};
                removed.insert(key);
            }
            for (const std::string& recording : before.recordings_of(language->tag, key))
                files.insert(recording);
        }
        if (!planned.files().contains(language->file))
            for (const auto& [path, file] : before.files())
                if (file.section == "recordings" &&
                    reading::folded(file.stem).starts_with(reading::lower(language->tag) + '/'))
                    files.insert(path);
    }
    std::vector<FileChange> changes;
    changes.reserve(files.size());
    for (const std::string& file : files)
        changes.push_back({file});
    planned.apply(changes);
    planned.set_texts(texts);
    return removed;
}

} // namespace senet::studio
