// Merges a translator's units into a language file.
#include "kiosk/exhibit/markup.hpp"
#include "kiosk/exhibit/names.hpp"
#include "kiosk/load/folder.hpp"
#include "kiosk/load/language_editor.hpp"
#include "kiosk/load/placeholder_check.hpp"
#include "kiosk/load/shipped.hpp"
#include "kiosk/load/spelling.hpp"
#include "kiosk/load/stale.hpp"
#include "kiosk/load/tags.hpp"
#include "kiosk/translate/translate.hpp"
#include "kiosk/translate/xliff.hpp"

#include <algorithm>

namespace senet {
namespace {

using namespace reading;

constexpr std::string_view spoken_form = "spoken";

/// A text's units, by their forms.
using Units = std::map<std::string, XliffUnit, std::less<>>;

/// The key and the form that an id names.
std::pair<std::string, std::string> parts_of(const std::string& id) {
    const std::size_t bracket = id.rfind('[');
    const std::string form =
        bracket != id.npos && id.ends_with(']') ? id.substr(bracket + 1, id.size() - bracket - 2) : "";
    if (form != spoken_form && std::ranges::find(plural_categories, form) == plural_categories.end())
        return {id, "other"};
    return {id.substr(0, bracket), form};
}

/// Restores italics that a tool has turned into text, and closes any that were left open.
std::string with_italics(const std::string& wording, bool expected) {
    const std::string marked =
        expected ? replace_all(replace_all(wording, "<i>", markup::italic_on), "</i>", markup::italic_off)
                 : wording;
    const std::size_t opened = marked.rfind(markup::italic_on);
    if (opened == marked.npos)
        return markup::with_marks_as(marked);
    return marked +
           std::string(marked.find(markup::italic_off, opened) == marked.npos ? markup::italic_off : "");
}

class Merge {
public:
    Merge(const Exhibit& exhibit, const Language& existing, const Report& report)
        : existing_(existing), report_(report), sources_(source_texts(exhibit)),
          shared_(shared_categories(existing)) {}

    void sort_units(std::vector<XliffUnit> units) {
        const std::map<std::string, const Text*> known(sources_.begin(), sources_.end());
        for (XliffUnit& unit : units) {
            const auto name = std::ranges::find_if(
                unit.names, [&](const std::string& id) { return known.contains(parts_of(id).first); });
            if (unit.target.empty() || unit.is_untouched)
                continue;
            if (name == unit.names.end()) {
                report_.warning(unit.line, "the unit " + cited(unit.names[unit.names[0].empty() ? 1 : 0]) +
                                               " is passed over, because the content has no such text");
                continue;
            }
            const std::string& id = *name;
            const auto [key, form] = parts_of(id);
            if (const auto [first, is_new] = units_[key].emplace(form, unit);
                !is_new && first->second.target != unit.target)
                report_.error(unit.line, cited(id) + " is translated differently on line " +
                                             std::to_string(first->second.line) + "; remove one");
        }
    }

    /// The texts that change.
    std::vector<std::pair<std::string, Text>> merged(int& missing) {
        std::vector<std::pair<std::string, Text>> changes;
        for (const auto& [key, source] : sources_) {
            const Text before = existing_.texts.contains(key) ? existing_.texts.at(key) : Text{};
            const Text after = units_.contains(key) ? merged(key, *source, before, units_.at(key)) : before;
            missing += after.forms.empty() && !key.starts_with("staff.") ? 1 : 0;
            if (!after.forms.empty() &&
                (after.forms != before.forms || after.spoken != before.spoken || after.stamp != before.stamp))
                changes.emplace_back(key, after);
        }
        return changes;
    }

    bool is_empty() const { return units_.empty(); }

private:
    Text merged(const std::string& key, const Text& source, const Text& before, const Units& units) {
        Text text{.forms = before.forms,
                  .spoken = before.spoken,
                  .line = units.begin()->second.line,
                  .stamp = before.stamp};
        // What the translator saw, which the content may have left behind while the file was away.
        Text seen = source;
        bool confirmed = false;
        for (const auto& [form, unit] : units) {
            if (form == spoken_form) {
                text.spoken = collapsed(markup::with_marks_as(unit.target));
                continue;
            }
            std::string& original = seen.forms.at(seen.forms.contains(form) ? form : "other");
            const bool italics = markup::has_italics(original) ||
                                 (before.forms.contains(form) && markup::has_italics(before.forms.at(form)));
            text.forms[form] = with_italics(unit.target, italics);
            // A tool may have put tags in the place of placeholders and marks, so only the letters are
            // compared.
            if (!unit.source.empty() && letters_of(unit.source) != letters_of(original))
                original = unit.source;
            confirmed = confirmed || !unit.needs_review;
        }
        if (text.forms.empty())
            return before;
        if (!text.forms.contains("other")) {
            report_.warning(text.line,
                            cited(key) + " is passed over, because its form [other] is not translated");
            return before;
        }
        const bool reworded = text.forms != before.forms;
        if (reworded && !before.spoken.empty() && text.spoken == before.spoken) {
            report_.warning(text.line, "the spoken form of " + cited(key) +
                                           " was written for its old words, and is removed");
            text.spoken.clear();
        }
        if (reworded || text.spoken != before.spoken)
            check(key, text, source, seen);
        if (reworded || (before.stale && confirmed))
            text.stamp = stamp_for(text, seen);
        return text;
    }

    static std::string letters_of(const std::string& wording) {
        std::string letters = replace_all(replace_all(markup::with_marks_as(wording), "<i>", ""), "</i>", "");
        for (const std::string_view name : placeholders_in(wording))
            letters = replace_all(letters, '{' + std::string(name) + '}', "");
        std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '\n'; });
        return letters;
    }

    void check(const std::string& key, const Text& text, const Text& source, const Text& seen) {
        Problems faults;
        check_placeholders(key, text, {&source, is_own_key(key)}, shared_, {faults, report_.file});
        // The check leaves the museum's name to the writer, but a translator was asked to keep it.
        if (placeholders_in(seen.forms.at("other")).contains("museum") &&
            !placeholders_in(text.forms.at("other")).contains("museum") && faults.size() == 0)
            report_.error(text.line,
                          cited(key) + " lacks the placeholder {museum}; put it where its value belongs");
        for (const Problem& fault : faults.sorted())
            report_.error(fault.line, replace_all(fault.message, ", which is shown as written", ""));
    }

    const Language& existing_;
    const Report& report_;
    std::vector<std::pair<std::string, const Text*>> sources_;
    SharedCategories shared_;
    std::map<std::string, Units> units_;
};

/// Empty, with an error, if there is none that can be used.
std::string target_tag(const Exhibit& exhibit, const Xliff& xliff, const std::string& given,
                       const Report& report) {
    const std::string asked = canonical_tag(given);
    std::string tag = asked.empty() ? xliff.target_language : asked;
    // Tools add a region or a script: they send de back as de-DE, and zh-Hans as zh-CN.
    if (asked.empty() && std::ranges::count(exhibit.languages, tag, &Language::tag) == 0)
        for (const Language& language : exhibit.languages)
            if (language.tag != exhibit.fallback_language && likely_tag(language.tag) == likely_tag(tag))
                tag = language.tag;
    if (tag.empty())
        report.error(0,
                     "the file does not say which language it is translated into; give it with --language");
    else if (!is_tag(tag))
        report.error(0, cited(tag) + " is not a language tag; use one such as de, pt-BR or zh-Hant");
    else if (!xliff.target_language.empty() && primary_tag(xliff.target_language) != primary_tag(tag))
        report.error(0, "the file is translated into " + xliff.target_language + ", not " + tag);
    else if (tag == exhibit.fallback_language)
        report.error(0, tag + " is the content's default language, which is not translated; check the file's "
                              "target-language");
    else
        return tag;
    return {};
}

void merge_into_file(const Exhibit& exhibit, Xliff xliff, const std::string& tag, const Report& report,
                     XliffImport& result) {
    const auto found = std::ranges::find(exhibit.languages, tag, &Language::tag);
    const bool is_new = found == exhibit.languages.end();
    const Language language = is_new ? Language{.tag = tag, .plural_category = plural_rule(tag)} : *found;
    result.file = is_new
                      ? std::filesystem::path(exhibit.languages.front().file).parent_path() / (tag + ".xml")
                      : std::filesystem::path(language.file);
    const Report own{report.problems, result.file.string()};
    if (std::error_code unknown; is_new && std::filesystem::exists(result.file, unknown))
        return own.error(0, "this file holds another language than " + tag + "; rename it");
    Merge merge(exhibit, language, report);
    merge.sort_units(std::move(xliff.units));
    if (merge.is_empty() && is_new)
        return report.error(
            0, "the file holds no translation; see whether it is the one that the translator sent back");
    const auto changes = merge.merged(result.missing);
    const auto bytes =
        is_new ? new_language_file(tag, exhibit.languages) : read_start(result.file, most_file_bytes, own);
    auto file = bytes ? XmlEditor::open(*bytes, own) : std::nullopt;
    if (!file)
        return;
    write_texts(*file, changes);
    result.changed = static_cast<int>(changes.size());
    result.bytes = changes.empty() ? *bytes : file->bytes();
    for (const Problem& problem : problems_in(result.bytes))
        if (problem.severity == Problem::Severity::error)
            report.error(0, "the translation cannot be written as a language file: " + problem.message);
}

} // namespace

XliffImport import_xliff(const Exhibit& exhibit, std::string_view bytes, const std::string& name,
                         const std::string& tag) {
    Problems problems;
    const Report report{problems, name};
    XliffImport result;
    if (auto xliff = read_xliff(bytes, report))
        if (const std::string target = target_tag(exhibit, *xliff, tag, report); !target.empty())
            merge_into_file(exhibit, std::move(*xliff), target, report, result);
    result.problems = problems.sorted();
    return result;
}

} // namespace senet
