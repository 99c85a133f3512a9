#include "kiosk/museum/load/coverage.hpp"

#include "kiosk/exhibit/content/placeholders.hpp"
#include "kiosk/museum/load/placeholder_check.hpp"
#include "kiosk/museum/load/releases.hpp"
#include "kiosk/museum/load/shipped.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <algorithm>
#include <set>

namespace senet::reading {
namespace {

/// A text that the languages should have.
struct Wanted {
    /// The text whose placeholders the others must match, if there is one.
    const Text* model = nullptr;
    /// Whether the program fills the model's placeholders, as against only the ones of every text.
    bool is_own = false;
    /// Where a lesson, card or format asks for it.
    const TextUse* use = nullptr;
    WordLimit limit;
};

using WantedTexts = std::map<std::string, Wanted, std::less<>>;

/// The default language's text, or else the one that it was written in.
const Text* original_text(const std::vector<Language>& languages, const Language* fallback,
                          std::string_view key) {
    const Text* text = text_in(fallback, key);
    return text != nullptr || fallback == nullptr ? text : text_in(language_with(languages, key), key);
}

WantedTexts wanted_texts(const std::vector<Language>& languages, const Language* fallback,
                         const Language& catalogue, const std::vector<TextUse>& uses) {
    WantedTexts wanted;
    for (const auto& [key, text] : catalogue.texts)
        wanted[key] = {&text, true};
    for (const TextUse& use : uses) {
        Wanted& entry =
            wanted.emplace(use.key, Wanted{original_text(languages, fallback, use.key), false, &use})
                .first->second;
        entry.limit = entry.limit.words == 0 ? use.limit : entry.limit;
    }
    // A variant is wanted everywhere once the default language has it.
    if (fallback)
        for (const auto& [key, text] : fallback->texts)
            if (const auto base = wanted.find(base_key(key)); base != wanted.end())
                wanted.emplace(key, Wanted{base->second.is_own ? base->second.model : &text,
                                           base->second.is_own, nullptr, base->second.limit});
    return wanted;
}

int words_in(std::string_view wording) {
    std::string spaced(wording);
    for (const std::string_view gap : {"\u00A0", "\u202F", "«", "»", "–", "—"})
        spaced = replace_all(spaced, gap, " ");
    const auto pieces = split(spaced, " \n");
    // French sets some punctuation apart with spaces.
    const auto is_word = [](const std::string& piece) {
        return piece.find_first_not_of("!?:;.,-/&") != std::string::npos;
    };
    return static_cast<int>(std::count_if(pieces.begin(), pieces.end(), is_word));
}

void check_length(const std::string& key, const Text& text, WordLimit limit, const Report& report) {
    if (limit.words == 0)
        return;
    int words = 0;
    for (const auto& [category, form] : text.forms)
        for (const std::string& part : split(form, limit.per_paragraph ? "\n" : ""))
            words = std::max(words, words_in(part));
    if (words > limit.words)
        report.warning(text.line, because("too-many-words", key, words, limit.words, limit.per_paragraph));
}

using Keys = std::vector<std::string_view>;

/// Suggesting compares every pair of keys, so only this many unused ones are considered.
constexpr std::size_t most_compared = 500;

/// `card.age` of `card.age.text`.
std::string_view owner_of(std::string_view key) {
    return key.substr(0, key.find('.', key.find('.') + 1));
}

std::string without_numbering(std::string_view key) {
    std::string letters(key);
    std::erase_if(letters, [](char letter) { return letter == '.' || (letter >= '0' && letter <= '9'); });
    return letters;
}

/// The wanted key that an unused one was probably meant to be. The texts that a removed card, lesson or step
/// leaves behind are harmless, though their keys may resemble others.
std::optional<std::string> key_meant(std::string_view key, const Keys& unused, const WantedTexts& wanted) {
    const auto dot = key.rfind('.');
    if (dot != std::string::npos && wanted.contains(key.substr(0, dot)))
        if (const auto suffix = nearest(key.substr(dot), variant_suffixes))
            return std::string(key.substr(0, dot)).append(*suffix);
    const auto meant = nearest(key, keys_of(wanted));
    if (!meant || !wanted.find(*meant)->second.model ||
        (without_numbering(*meant) == without_numbering(key) &&
         key.find_first_of("0123456789") != std::string::npos) ||
        meant->starts_with(std::string(key) + "."))
        return std::nullopt;
    const auto has_same_owner = [&](std::string_view other) { return owner_of(other) == owner_of(key); };
    if (!is_own_key(key) && !has_same_owner(*meant) && std::ranges::count_if(unused, has_same_owner) > 1)
        return std::nullopt;
    return std::string(*meant);
}

/// Whether the key starts like the exhibit's own texts, as `bar.anything` does.
bool is_in_own_group(std::string_view key, const WantedTexts& wanted) {
    const std::string group = std::string(key.substr(0, key.find('.'))) + ".";
    const auto next = wanted.lower_bound(group);
    return next != wanted.end() && next->second.is_own && next->first.starts_with(group);
}

void report_unused(const Language& language, const Keys& unused, const NameSet& reported,
                   const WantedTexts& wanted, const Report& report) {
    for (const std::string_view key : unused) {
        if (reported.contains(key) || was_shipped(key) || report.problems.full())
            continue;
        const auto meant = key_meant(key, unused, wanted);
        if (meant || is_in_own_group(key, wanted))
            report.warning(text_in(&language, key)->line, because("text-unused", key, meant));
    }
}

void report_untranslated(const Language& language, std::vector<std::string> keys, const Report& report) {
    if (keys.size() == 1)
        return report.warning(language.line, because("one-untranslated", keys[0]), keys);
    if (!keys.empty())
        report.warning(language.line, because("untranslated", keys.size(), keys[0]), keys);
}

/// Gives the unused keys that it has reported as misspellings of missing ones.
NameSet report_missing(const Language& language, const Language* fallback, const WantedTexts& wanted,
                       const Keys& unused, const Report& report) {
    const bool is_default = &language == fallback;
    const bool is_for_staff = primary_tag(language.tag) == "en" || primary_tag(language.tag) == "es";
    NameSet misspelt;
    std::vector<std::string> untranslated;
    for (const auto& [key, entry] : wanted) {
        // What every language lacks is reported once, for the default one.
        if (language.texts.contains(key) || (key.starts_with("staff.") && !is_for_staff) ||
            (!is_default && fallback && !entry.model))
            continue;
        const auto typed = report.problems.full() ? std::nullopt : nearest(key, unused);
        const int typed_line = typed ? text_in(&language, *typed)->line : 0;
        if (is_default && entry.use && !entry.model) {
            if (typed)
                misspelt.insert(*typed);
            Report{report.problems, entry.use->file}.error(
                entry.use->line, because("text-missing", key, language.file, typed, typed_line,
                                         key.find(' ') != std::string::npos));
        } else if (typed && !was_shipped(*typed) && key_meant(*typed, unused, wanted) == key) {
            misspelt.insert(*typed);
            report.warning(typed_line, because("key-misspelt", *typed, key));
        } else {
            untranslated.push_back(key);
        }
    }
    report_untranslated(language, std::move(untranslated), report);
    return misspelt;
}

} // namespace

void check_texts(const std::vector<Language>& languages, const Language* fallback, const Language& catalogue,
                 const std::vector<TextUse>& uses, Problems& problems) {
    const WantedTexts wanted = wanted_texts(languages, fallback, catalogue, uses);
    for (const Language& language : languages) {
        const Report report{problems, language.file};
        const SharedCategories shared = shared_categories(language);
        Keys unused;
        for (const auto& [key, text] : language.texts) {
            auto entry = wanted.find(key);
            if (entry == wanted.end())
                entry = wanted.find(base_key(key));
            if (entry == wanted.end()) {
                if (unused.size() < most_compared)
                    unused.push_back(key);
                continue;
            }
            // A variant that borrows its plain text's model need not say all that the plain text does.
            const bool borrows =
                entry->first != key || (entry->second.is_own && !catalogue.texts.contains(key));
            check_placeholders(key, text, {entry->second.model, entry->second.is_own, borrows}, shared,
                               report);
            check_length(key, text, entry->second.limit, report);
        }
        const NameSet misspelt = report_missing(language, fallback, wanted, unused, report);
        report_unused(language, unused, misspelt, wanted, report);
    }
}

} // namespace senet::reading
