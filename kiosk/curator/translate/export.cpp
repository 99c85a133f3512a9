// Writes XLIFF. A unit's id is its key, with `[FORM]` after it for a plural form or the spoken one.
#include "kiosk/curator/translate/notes.hpp"
#include "kiosk/curator/translate/originals.hpp"
#include "kiosk/curator/translate/translate.hpp"
#include "kiosk/curator/translate/wording.hpp"
#include "kiosk/exhibit/content/markup.hpp"
#include "kiosk/exhibit/content/names.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/stale.hpp"
#include "kiosk/museum/load/tags.hpp"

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

struct OutgoingUnit {
    std::string id;
    std::string source;
    std::string target;
    std::string note;
    /// Why the target needs another look. Empty if it does not.
    std::string_view doubt;
};

std::string unit_xml(const OutgoingUnit& unit, const Original& original, const std::string& tag) {
    const bool is_marked = !unit.doubt.empty() && !unit.target.empty();
    // Some tools keep a unit's attributes, and others, with the way through PO, only its note.
    const std::string record = record_text({.source_language = original.language,
                                            .target_language = tag,
                                            .source = reading::fingerprint_of(*original.text),
                                            .target = xliff::unit_fingerprint(unit.target),
                                            .was_marked = is_marked});
    std::string xml = "      <trans-unit id=\"" + escaped(unit.id, true) + "\" resname=\"" +
                      escaped(unit.id, true) + R"(" xml:space="preserve")" +
                      (unit.target.empty() || is_marked ? "" : " approved=\"yes\"") + " extradata=\"" +
                      record + "\">\n        <source>" + inline_xml(unit.source) + "</source>\n";
    if (!unit.target.empty())
        xml += "        <target state=\"" +
               std::string(is_marked ? "needs-review-translation" : "translated") + "\">" +
               inline_xml(unit.target) + "</target>\n";
    // On the way to PO, translate-toolkit 3.15 keeps a unit's location and drops its id.
    xml += R"(        <context-group purpose="location"><context context-type="sourcefile">)" +
           escaped(unit.id) + "</context></context-group>\n";
    return xml + "        <note from=\"developer\">" + escaped(unit.note) +
           (xliff::has_paragraph_break(unit.source) ? " An empty line starts a paragraph." : "") +
           (is_marked ? " STALE: " + std::string(unit.doubt) +
                            " Correct it or, if it is still right, approve it or set it to final."
                      : "") +
           " [" + record + "]</note>\n      </trans-unit>\n";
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

std::vector<OutgoingUnit> units_of(const Original& original, const Text& translated, const PluralRule& rule,
                                   const std::string& note) {
    const Text& source = *original.text;
    const std::string_view doubt =
        translated.stale[Derived::translation]
            ? "the source has changed since this was translated, or it was never approved."
        : translated.stale[Derived::description] ? "the picture has changed since this was written."
                                                 : "";
    std::vector<std::string> forms = forms_for(source.forms.size() > 1       ? source
                                               : translated.forms.size() > 1 ? translated
                                                                             : source,
                                               rule);
    // A form that a translator has added, though the grammar does not ask for it, stays.
    for (const auto& [category, form] : translated.forms)
        if (std::ranges::find(forms, category) == forms.end())
            forms.insert(forms.end() - 1, category);
    const bool plural = forms.size() > 1 || source.forms.size() > 1;
    std::vector<OutgoingUnit> units;
    units.reserve(forms.size() + 1);
    for (const std::string& category : forms)
        units.push_back({.id = plural ? (original.key + '[').append(category).append("]") : original.key,
                         .source = original.form(category),
                         .target = form_in(translated, category),
                         .note = note + (plural ? examples_of(category, rule) : ""),
                         .doubt = doubt});
    const bool is_spoken = !source.spoken.empty() && !source.stale[Derived::spoken];
    if (is_spoken || !translated.spoken.empty())
        units.push_back(
            {.id = original.key + "[spoken]",
             .source = is_spoken ? source.spoken : markup::with_marks_as(original.form("other")),
             .target = translated.spoken,
             .note = "Optional: how to say the text above aloud, if a speech synthesiser would misread it. " +
                     note,
             .doubt = translated.stale[Derived::spoken] ? "the text above has changed since this was written."
                                                        : doubt});
    return units;
}

} // namespace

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
    const reading::Stamps stamps(reading::wordings_of(exhibit));
    std::vector<Original> originals = originals_for(exhibit, stamps, tag);
    std::erase_if(originals, [&](const Original& original) { return original.language == tag; });
    if (originals.empty())
        throw std::runtime_error("every text was written in " + tag +
                                 "; name the language to translate into");
    const PluralRule rule = reading::plural_rule(tag);
    const TranslatorNotes notes(exhibit);
    const Text none;
    // XLIFF gives each source language a <file> of its own.
    std::vector<std::pair<std::string, std::string>> bodies;
    for (const Original& original : originals) {
        auto body = std::ranges::find(bodies, original.language, &decltype(bodies)::value_type::first);
        if (body == bodies.end())
            body = bodies.emplace(bodies.end(), original.language, "");
        std::string note = body->second.empty() ? "Translate into " + tag + ". " : "";
        note += notes.about(original.key, *original.text);
        if (original.language != exhibit.fallback_language || body != bodies.begin())
            note += " The source is in " + reading::own_name_of(original.language) + " (" +
                    original.language + ").";
        const Text* translated = stamps.text(tag, original.key);
        for (const OutgoingUnit& unit :
             units_of(original, translated != nullptr ? *translated : none, rule, note))
            body->second += unit_xml(unit, original, tag);
    }
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<xliff version=\"1.2\" "
                      "xmlns=\"urn:oasis:names:tc:xliff:document:1.2\">\n";
    for (const auto& [language, body] : bodies)
        xml.append("  <file original=\"senet")
            .append(language == bodies.front().first ? "" : '-' + language)
            .append(R"(" datatype="plaintext" source-language=")")
            .append(language)
            .append("\" target-language=\"")
            .append(tag)
            .append("\">\n    <body>\n")
            .append(body)
            .append("    </body>\n  </file>\n");
    return xml + "</xliff>\n";
}

} // namespace senet
