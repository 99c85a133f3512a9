#include "kiosk/curator/web/shown.hpp"

#include "kiosk/exhibit/content/other_ways.hpp"
#include "kiosk/exhibit/content/packing.hpp"
#include "kiosk/exhibit/content/placeholders.hpp"

namespace senet::web {
namespace {

using Strings = std::set<std::string, std::less<>>;

template <typename Value>
void gather_strings(const Value& value, Strings& strings) {
    if constexpr (std::is_same_v<Value, std::string>) {
        strings.insert(value);
    } else if constexpr (is_a<Value, std::optional>) {
        if (value)
            gather_strings(*value, strings);
    } else if constexpr (std::ranges::range<Value>) {
        for (const auto& element : value)
            gather_strings(element, strings);
    } else if constexpr (std::is_aggregate_v<Value>) {
        for_each_member(value, [&](const auto& member) { gather_strings(member, strings); });
    }
}

void forget_places(auto& things) {
    for (auto& thing : things) {
        thing.file.clear();
        if constexpr (requires { thing.line; })
            thing.line = 0;
    }
}

void keep_heard_parts(Text& text) {
    text.line = 0;
    if (text.stale[Derived::description])
        text.forms.clear();
    if (text.forms.empty() || text.stale[Derived::spoken])
        text.spoken.clear();
    if (text.forms.size() != 1 || text.stale[Derived::recording])
        text.recording.clear();
    // Words asks only whether it is a translation.
    const bool translated = text.stamps.contains(Derived::translation);
    text.stamps.clear();
    if (translated)
        text.stamps[Derived::translation] = {};
}

/// A shipped text stays only where a language falls back on it. The catalogue keeps all its keys.
void drop_spare_fallbacks(std::vector<Language>& shipped, const Exhibit& exhibit) {
    const Language* fallback = exhibit.language(
        exhibit.fallback_language.empty() ? exhibit.default_language : exhibit.fallback_language);
    for (Language& source : shipped) {
        const bool is_catalogue = source.tag == catalogue_tag;
        const auto is_needed = [&](const std::string& key) {
            return (is_catalogue && text_in(fallback, key) == nullptr) ||
                   std::ranges::any_of(exhibit.languages, [&](const Language& language) {
                       return text_in(&language, key) == nullptr &&
                              find_language(shipped, language.tag) == &source;
                   });
        };
        for (auto& [key, text] : source.texts)
            if (!is_needed(key))
                text = {};
        if (!is_catalogue)
            std::erase_if(source.texts, [](const auto& text) { return text.second.forms.empty(); });
    }
}

void keep_shown_texts(Exhibit& exhibit) {
    const std::vector<std::string_view> unshown{"staff.", "print.", "school.", "proof.", "report."};
    const Strings named = strings_in(exhibit);
    const Language* catalogue = find_language(*exhibit.shipped_languages, catalogue_tag);
    const auto is_shown = [&](std::string_view key) {
        if (exhibit.ways.empty() && is_only_for_other_ways(key))
            return false;
        return named.contains(key) || named.contains(base_key(key)) ||
               ((text_in(catalogue, key) != nullptr || text_in(catalogue, base_key(key)) != nullptr) &&
                std::ranges::none_of(unshown,
                                     [&](std::string_view start) { return key.starts_with(start); }));
    };
    std::vector<Language> shipped = *exhibit.shipped_languages;
    for (std::vector<Language>* languages : {&exhibit.languages, &shipped}) {
        forget_places(*languages);
        for (Language& language : *languages) {
            language.blank_texts.clear();
            std::erase_if(language.texts, [&](const auto& text) { return !is_shown(text.first); });
            for (auto& [key, text] : language.texts)
                keep_heard_parts(text);
        }
    }
    drop_spare_fallbacks(shipped, exhibit);
    exhibit.shipped_languages = std::make_shared<const std::vector<Language>>(std::move(shipped));
}

void keep_shown_pictures(Exhibit& exhibit, const std::filesystem::path& assets) {
    Strings named{exhibit.logo};
    const auto add = [&](const auto& things) {
        for (const auto& thing : things)
            named.insert(thing.picture);
    };
    add(exhibit.cards);
    add(exhibit.lessons);
    add(exhibit.ways);
    add(exhibit.formats);
    // The screens ask for the rest of the shipped art by name.
    const auto is_unshown = [&](const auto& picture) {
        const std::string& name = picture.first;
        return !named.contains(name) && (name.starts_with("cards/") || !is_shipped_art(name, assets));
    };
    std::erase_if(exhibit.pictures, is_unshown);
    std::erase_if(exhibit.picture_facts, is_unshown);
}

} // namespace

bool is_shipped_art(const std::string& name, const std::filesystem::path& assets) {
    std::error_code absent;
    return std::filesystem::exists(assets / "art" / (name + ".svg"), absent);
}

Strings strings_in(const Exhibit& exhibit) {
    Strings strings;
    gather_strings(exhibit.lessons, strings);
    gather_strings(exhibit.ways, strings);
    gather_strings(exhibit.cards, strings);
    for (const Format& format : exhibit.formats)
        strings.insert(format.name_key());
    for (const auto& [name, book] : exhibit.rule_books)
        gather_strings(book, strings);
    return strings;
}

Exhibit shown_part_of(Exhibit exhibit, const std::filesystem::path& assets) {
    exhibit.folder.clear();
    exhibit.waiting.clear();
    exhibit.described_pictures.clear();
    forget_places(exhibit.lessons);
    forget_places(exhibit.ways);
    forget_places(exhibit.cards);
    forget_places(exhibit.puzzles);
    std::erase_if(exhibit.rule_books, [&](const auto& book) {
        return book.first != exhibit.rules.name && exhibit.way(book.first) == nullptr;
    });
    for (auto& [name, book] : exhibit.rule_books)
        book.for_school.clear();
    keep_shown_texts(exhibit);
    keep_shown_pictures(exhibit, assets);
    return exhibit;
}

} // namespace senet::web
