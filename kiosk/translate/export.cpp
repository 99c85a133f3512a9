// Writes XLIFF. A unit's id is its key, with `[FORM]` after it for a plural form or the spoken one.
#include "kiosk/exhibit/markup.hpp"
#include "kiosk/exhibit/names.hpp"
#include "kiosk/load/shipped.hpp"
#include "kiosk/load/spelling.hpp"
#include "kiosk/load/tags.hpp"
#include "kiosk/translate/notes.hpp"
#include "kiosk/translate/translate.hpp"

#include <algorithm>

namespace senet {
namespace {

using markup::escaped;

/// A tool that knows no inline tags still keeps `<i>` as text, which the import understands.
std::string inline_xml(const std::string& wording) {
    std::string xml = escaped(wording);
    for (int pair = 1; markup::has_italics(xml); ++pair) {
        const std::string id = " id=\"" + std::to_string(pair) + "\"";
        xml.replace(xml.find(markup::italic_on), markup::italic_on.size(),
                    "<bpt" + id + " ctype=\"italic\">&lt;i&gt;</bpt>");
        if (const std::size_t end = xml.find(markup::italic_off); end != xml.npos)
            xml.replace(end, markup::italic_off.size(), "<ept" + id + ">&lt;/i&gt;</ept>");
    }
    return xml;
}

std::string unit_xml(const std::string& id, const std::string& source, const std::string& target, bool stale,
                     const std::string& note) {
    std::string xml = "      <trans-unit id=\"" + escaped(id, true) + "\" resname=\"" + escaped(id, true) +
                      "\" xml:space=\"preserve\"" + (target.empty() || stale ? "" : " approved=\"yes\"") +
                      ">\n        <source>" + inline_xml(source) + "</source>\n";
    if (!target.empty())
        xml += "        <target state=\"" + std::string(stale ? "needs-review-translation" : "translated") +
               "\">" + inline_xml(target) + "</target>\n";
    // On the way to PO, translate-toolkit 3.15 keeps a unit's location and drops its id.
    xml += R"(        <context-group purpose="location"><context context-type="sourcefile">)" + escaped(id) +
           "</context></context-group>\n";
    return xml + "        <note from=\"developer\">" + escaped(note) +
           (source.find(markup::new_paragraph) != source.npos ? " An empty line starts a paragraph." : "") +
           (stale && !target.empty() ? " STALE: the source has changed since this was translated." : "") +
           "</note>\n      </trans-unit>\n";
}

std::string examples_of(const std::string& category, const PluralRule& rule) {
    constexpr int most = 4;
    std::string numbers;
    for (int number = 0, found = 0; number <= reading::largest_ordinary_number && found < most; ++number)
        if (rule(number) == category)
            numbers += (found++ == 0 ? "" : ", ") + std::to_string(number);
    return " The plural form \"" + category + "\", for " +
           (numbers.empty() ? "any other number" : "numbers such as " + numbers) + ".";
}

} // namespace

std::vector<std::pair<std::string, const Text*>> source_texts(const Exhibit& exhibit) {
    const Language& own = *exhibit.language(exhibit.fallback_language);
    std::vector<std::pair<std::string, const Text*>> texts;
    std::set<std::string> listed;
    // The exhibit's own texts that the content lacks are shown from the shipped files, so they need
    // translating too.
    for (const Language* language : {&own, shipped_language(own.tag), shipped_language(catalogue_tag)}) {
        if (language == nullptr)
            continue;
        const auto first = std::ssize(texts);
        for (const auto& [key, text] : language->texts)
            if (listed.insert(key).second)
                texts.emplace_back(key, &text);
        std::stable_sort(texts.begin() + first, texts.end(),
                         [](const auto& a, const auto& b) { return a.second->line < b.second->line; });
    }
    return texts;
}

std::vector<std::string> forms_for(const Text& source, const PluralRule& target) {
    if (source.forms.size() == 1)
        return {"other"};
    const std::set<std::string> in_use = reading::categories_in_use(target);
    std::vector<std::string> forms;
    for (const std::string_view category : plural_categories)
        if (category == "other" || in_use.contains(std::string(category)))
            forms.emplace_back(category);
    return forms;
}

std::string export_xliff(const Exhibit& exhibit, const std::string& given_tag) {
    const std::string tag = reading::canonical_tag(given_tag);
    if (!reading::is_tag(tag))
        throw std::runtime_error(reading::cited(given_tag) +
                                 " is not a language tag; use one such as de, pt-BR or zh-Hant");
    if (tag == exhibit.fallback_language)
        throw std::runtime_error(tag +
                                 " is the content's default language; name the language to translate into");
    const auto existing = std::ranges::find(exhibit.languages, tag, &Language::tag);
    const Language none;
    const Language& target = existing != exhibit.languages.end() ? *existing : none;
    const PluralRule rule = reading::plural_rule(tag);
    const TranslatorNotes notes(exhibit);
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<xliff version=\"1.2\" "
                      "xmlns=\"urn:oasis:names:tc:xliff:document:1.2\">\n"
                      "  <file original=\"senet\" datatype=\"plaintext\" source-language=\"" +
                      exhibit.fallback_language + "\" target-language=\"" + tag + "\">\n    <body>\n";
    for (const auto& [key, source] : source_texts(exhibit)) {
        const Text translated = target.texts.contains(key) ? target.texts.at(key) : Text{};
        const std::string note =
            (xml.ends_with("<body>\n") ? "Translate into " + tag + ". " : "") + notes.about(key, *source);
        std::vector<std::string> forms = forms_for(source->forms.size() > 1      ? *source
                                                   : translated.forms.size() > 1 ? translated
                                                                                 : *source,
                                                   rule);
        // A form that a translator has added, though the grammar does not ask for it, stays.
        for (const auto& [category, form] : translated.forms)
            if (std::ranges::find(forms, category) == forms.end())
                forms.insert(forms.end() - 1, category);
        const bool plural = forms.size() > 1 || source->forms.size() > 1;
        for (const std::string& category : forms)
            xml += unit_xml(plural ? (key + '[').append(category).append("]") : key,
                            source->forms.at(source->forms.contains(category) ? category : "other"),
                            translated.forms.contains(category) ? translated.forms.at(category) : "",
                            translated.stale, note + (plural ? examples_of(category, rule) : ""));
        if (!source->spoken.empty() || !translated.spoken.empty())
            xml += unit_xml(
                key + "[spoken]",
                source->spoken.empty() ? markup::with_marks_as(source->forms.at("other")) : source->spoken,
                translated.spoken, translated.stale,
                "Optional: how to say the text above aloud, if a speech synthesiser would misread it. " +
                    note);
    }
    return xml + "    </body>\n  </file>\n</xliff>\n";
}

} // namespace senet
