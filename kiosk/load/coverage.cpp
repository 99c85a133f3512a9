#include "kiosk/load/coverage.hpp"

#include "kiosk/exhibit/placeholders.hpp"
#include "kiosk/load/spelling.hpp"

#include <algorithm>
#include <set>

namespace senet::reading {
namespace {

using NameSet = std::set<std::string_view>;

/// A text that the languages should have.
struct Wanted {
    /// The text whose placeholders the others must match, if there is one.
    const Text* model = nullptr;
    /// Whether the program fills the model's placeholders, as against only the ones of every text.
    bool is_own = false;
    /// Where a lesson, card or format asks for it.
    const TextUse* use = nullptr;
    int most_words = 0;
};

using WantedTexts = std::map<std::string, Wanted, std::less<>>;

const Text* text_in(const Language* language, std::string_view key) {
    if (!language)
        return nullptr;
    const auto found = language->texts.find(key);
    return found == language->texts.end() ? nullptr : &found->second;
}

WantedTexts wanted_texts(const Language* fallback, const Language& catalogue,
                         const std::vector<TextUse>& uses) {
    WantedTexts wanted;
    for (const auto& [key, text] : catalogue.texts)
        wanted[key] = {&text, true};
    for (const TextUse& use : uses) {
        Wanted& entry =
            wanted.emplace(use.key, Wanted{text_in(fallback, use.key), false, &use}).first->second;
        entry.most_words = entry.most_words == 0 ? use.most_words : entry.most_words;
    }
    // A variant is wanted everywhere once the default language has it.
    if (fallback)
        for (const auto& [key, text] : fallback->texts)
            if (const auto base = wanted.find(base_key(key)); base != wanted.end())
                wanted.emplace(key, Wanted{base->second.is_own ? base->second.model : &text,
                                           base->second.is_own, nullptr, base->second.most_words});
    return wanted;
}

NameSet placeholders_in(std::string_view wording) {
    NameSet names;
    for (auto found = next_placeholder(wording); found; found = next_placeholder(wording, found->end))
        names.insert(found->name);
    return names;
}

std::string braced(std::string_view name) {
    return "{" + std::string(name.substr(0, 80)) + "}";
}

std::vector<std::string_view> allowed_in(const Wanted& wanted) {
    NameSet names{"limit", "museum", "warning"};
    if (wanted.is_own) {
        for (const auto& [category, form] : wanted.model->forms)
            names.merge(placeholders_in(form));
        names.merge(placeholders_in(wanted.model->spoken));
        if (wanted.model->forms.size() > 1)
            names.insert("count");
    }
    return {names.begin(), names.end()};
}

/// Reports unknown placeholders, and gives the known ones that they are slips for.
NameSet check_known(std::string_view wording, const std::vector<std::string_view>& allowed,
                    const NameSet& required, const std::string& key, int line, const Report& report) {
    NameSet present = placeholders_in(wording);
    for (const std::string_view name : placeholders_in(wording)) {
        if (std::find(allowed.begin(), allowed.end(), name) != allowed.end())
            continue;
        auto meant = nearest(name, allowed);
        // A translated placeholder is spelt nothing like the one that it stands for.
        for (const std::string_view lacking : required)
            if (!meant && !present.contains(lacking))
                meant = lacking;
        report.warning(line,
                       cited(key) + " has the unknown placeholder " + braced(name) +
                           ", which is shown as written; " +
                           (meant ? "did you mean " + braced(*meant) + "?"
                                  : "remove it or, if it is meant as text, put spaces inside the braces"));
        if (meant)
            present.insert(*meant);
    }
    return present;
}

void check_placeholders(const std::string& key, const Text& text, const Wanted& wanted, bool is_variant,
                        const Report& report) {
    const auto allowed = allowed_in(wanted);
    NameSet required =
        wanted.model && !is_variant ? placeholders_in(wanted.model->forms.at("other")) : NameSet{};
    // The museum's name is the writer's choice, and a slip in the model binds nobody.
    std::erase_if(required, [&](std::string_view name) {
        return name == "museum" || std::find(allowed.begin(), allowed.end(), name) == allowed.end();
    });
    const std::string_view number = required.contains("count")   ? "count"
                                    : required.contains("limit") ? "limit"
                                                                 : "warning";
    for (const auto& [category, form] : text.forms) {
        const NameSet present = check_known(form, allowed, required, key, text.line, report);
        for (const std::string_view name : required)
            if (!present.contains(name) && (category == "other" || name != number))
                report.warning(text.line, cited(key) + " lacks the placeholder " + braced(name) +
                                              (text.forms.size() > 1 ? " in <" + category + ">" : "") +
                                              "; put it where its value belongs");
    }
    check_known(text.spoken, allowed, {}, key, text.line, report);
}

int words_in(std::string_view wording) {
    std::string spaced(wording);
    for (const std::string_view gap : {"\u00A0", "\u202F", "«", "»", "–", "—"})
        spaced = replace_all(spaced, gap, " ");
    const auto pieces = split(spaced, " ");
    // French sets some punctuation apart with spaces.
    const auto is_word = [](const std::string& piece) {
        return piece.find_first_not_of("!?:;.,-/&") != std::string::npos;
    };
    return static_cast<int>(std::count_if(pieces.begin(), pieces.end(), is_word));
}

void check_length(const std::string& key, const Text& text, int most_words, const Report& report) {
    if (most_words == 0)
        return;
    int words = 0;
    for (const auto& [category, form] : text.forms)
        words = std::max(words, words_in(form));
    if (words > most_words)
        report.warning(text.line, cited(key) + " has " + std::to_string(words) + " words; shorten it to " +
                                      std::to_string(most_words));
}

/// A key that nothing asks for is harmless, unless it is a slip for a variant.
void check_unasked(const std::string& key, const Text& text, const WantedTexts& wanted,
                   const Report& report) {
    const auto dot = key.rfind('.');
    if (dot == std::string::npos || !wanted.contains(key.substr(0, dot)) || base_key(key) != key)
        return;
    if (const auto suffix = nearest(std::string_view(key).substr(dot), variant_suffixes))
        report.warning(text.line, "the text " + cited(key) + " is never shown; did you mean " +
                                      cited(key.substr(0, dot) + std::string(*suffix)) + "?");
}

void report_missing(const Language& language, bool is_default, const Language* fallback,
                    const WantedTexts& wanted, std::vector<std::string_view> unasked, Problems& problems) {
    // Suggesting compares each missing key with each spare one, which must not grow without bound.
    constexpr std::size_t most_compared = 500;
    unasked.resize(std::min(unasked.size(), most_compared));
    const bool is_for_staff = primary_tag(language.tag) == "en" || primary_tag(language.tag) == "es";
    for (const auto& [key, entry] : wanted) {
        // What the default language lacks too is reported once, there.
        if (language.texts.contains(key) || (key.starts_with("staff.") && !is_for_staff) ||
            (!is_default && fallback && !entry.model))
            continue;
        const auto slip = problems.full() ? std::nullopt : nearest(key, unasked);
        const int slip_line = slip ? text_in(&language, *slip)->line : 0;
        const std::string add = "add <text key=" + cited(key) + ">...</text>";
        if (is_default && entry.use) {
            std::string fix = add + " to it";
            if (slip)
                fix = "did you mean " + cited(*slip) + ", on its line " + std::to_string(slip_line) + "?";
            else if (key.find(' ') != std::string::npos)
                fix = "write a key here, such as lesson.mine.1, and put these words under that key in the "
                      "language files";
            Report{problems, entry.use->file}.error(
                entry.use->line, "the text " + cited(key) + " is missing from " + language.file + "; " + fix);
        } else if (slip) {
            Report{problems, language.file}.warning(slip_line, "the key " + cited(*slip) +
                                                                   " is unknown; did you mean " + cited(key) +
                                                                   ", which is missing?");
        } else {
            Report{problems, language.file}.warning(
                language.line, "the text " + cited(key) + " is missing, so a fallback is shown; " + add);
        }
    }
}

} // namespace

void check_texts(const std::vector<Language>& languages, const Language* fallback, const Language& catalogue,
                 const std::vector<TextUse>& uses, Problems& problems) {
    const WantedTexts wanted = wanted_texts(fallback, catalogue, uses);
    for (const Language& language : languages) {
        const Report report{problems, language.file};
        std::vector<std::string_view> unasked;
        for (const auto& [key, text] : language.texts) {
            auto entry = wanted.find(key);
            if (entry == wanted.end())
                entry = wanted.find(base_key(key));
            if (entry == wanted.end()) {
                unasked.push_back(key);
                check_unasked(key, text, wanted, report);
                continue;
            }
            // A variant that borrows its plain text's model need not say all that the plain text does.
            const bool borrows =
                entry->first != key || (entry->second.is_own && !catalogue.texts.contains(key));
            check_placeholders(key, text, entry->second, borrows, report);
            check_length(key, text, entry->second.most_words, report);
        }
        report_missing(language, &language == fallback, fallback, wanted, std::move(unasked), problems);
    }
}

} // namespace senet::reading
