#include "kiosk/curator/translate/originals.hpp"

#include "kiosk/curator/translate/notes.hpp"
#include "kiosk/exhibit/content/placeholders.hpp"
#include "kiosk/museum/load/shipped.hpp"

#include <algorithm>
#include <set>

namespace senet {

std::string form_in(const Text& text, std::string_view form) {
    if (form == spoken_form)
        return text.spoken;
    const auto found = text.forms.find(form);
    return found == text.forms.end() || (form == "other" && text.lacks_other) ? "" : found->second;
}

const std::string& Original::form(std::string_view category) const {
    const auto found = text->forms.find(category);
    return found != text->forms.end() ? found->second : text->forms.at("other");
}

std::vector<Original> originals_for(const Exhibit& exhibit, const reading::Stamps& stamps,
                                    const std::string& tag) {
    std::vector<Original> originals;
    std::set<std::string> listed;
    const auto add = [&](const Language* language, const auto& is_wanted) {
        if (language == nullptr)
            return;
        const auto first = std::ssize(originals);
        for (const auto& [key, text] : language->texts)
            if (is_wanted(key) && listed.insert(key).second)
                originals.push_back({key, language->tag, &text});
        std::stable_sort(originals.begin() + first, originals.end(),
                         [](const Original& a, const Original& b) { return a.text->line < b.text->line; });
    };
    const auto any = [](const std::string&) { return true; };
    add(exhibit.language(exhibit.fallback_language), any);
    // A card may have been written before another language was made the default.
    const auto uses = named_uses(exhibit);
    for (const Language& language : exhibit.languages)
        add(&language, [&](const std::string& key) {
            return uses.contains(std::string(base_key(key))) ||
                   (language.tag == catalogue_tag && is_own_key(key)) ||
                   std::ranges::count(exhibit.formats, key, &Format::name_key) > 0;
        });
    for (Original& original : originals) {
        std::string from = stamps.source_language(tag, original.key);
        // The shipped languages say the same, so even the English can be worked on from the default one.
        if (const std::string& start = exhibit.fallback_language;
            from.empty() && stamps.is_as_shipped(start, original.key) &&
            !stamps.is_stale(Derived::translation, start, original.key))
            from = start;
        // What we ship in another language is our translation of the English, whichever is the default.
        if (const std::string english(catalogue_tag);
            (from.empty() || from == tag) && shipped_tag_for(tag) != english &&
            stamps.is_as_shipped(tag, original.key) && stamps.text(english, original.key) != nullptr &&
            !stamps.is_stamped(Derived::translation, english, original.key))
            from = english;
        const std::string& language = from.empty() ? tag : from;
        if (const Text* text = stamps.text(language, original.key))
            original = {original.key, language, text};
    }
    // The exhibit's own texts that the content lacks are shown from the shipped files, so they need
    // translating too.
    add(shipped_language(exhibit.fallback_language), any);
    add(shipped_language(catalogue_tag), any);
    return originals;
}

} // namespace senet
