// Reads a language file.
#include "kiosk/museum/load/documents.hpp"

#include "kiosk/exhibit/content/markup.hpp"
#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/stamps.hpp"
#include "kiosk/museum/load/tags.hpp"
#include "kiosk/museum/load/voices.hpp"

#include <unicode/ubidi.h>
#include <unicode/uloc.h>
#include <unicode/unistr.h>

#include <set>

namespace senet::reading {
namespace {

constexpr Names<bool, 2> direction_names{{"ltr", "rtl"}};

bool read_direction(const Fields& fields, const std::string& tag) {
    const bool usual = uloc_isRightToLeft(tag.c_str()) != 0;
    const bool given = fields.choice("direction", direction_names).value_or(usual);
    // A language may be written in a script other than its usual one, which its name for itself then shows.
    const auto name = icu::UnicodeString::fromUTF8(fields.text("name"));
    const bool by_name = ubidi_getBaseDirection(name.getBuffer(), name.length()) == UBIDI_RTL;
    if (given != (usual || by_name) && (fields.has("direction") || by_name))
        fields.report().warning(fields.line("direction"),
                                because("wrong-direction", bool(given), direction_names[!given]));
    return given;
}

void complete_plural(Text& text, const std::string& key, const std::set<std::string>& needed,
                     const Report& report) {
    // Only a count is ever zero: a text about the time limit is not shown when there is none.
    bool is_about_limit = false;
    for (const auto& [category, form] : text.forms)
        for (const auto* minutes : {"{limit}", "{warning}"})
            is_about_limit |=
                form.find(minutes) != std::string::npos && form.find("{count}") == std::string::npos;
    std::string last_form;
    for (const std::string_view category : plural_categories)
        if (const auto form = text.forms.find(category); form != text.forms.end())
            last_form = form->second;
        else if (needed.contains(std::string(category)) && !(category == "zero" && is_about_limit))
            report.warning(text.line, because("plural-lacking", key, category));
    text.lacks_other = text.forms.emplace("other", last_form).second;
}

/// The text, without forms if it has no words.
Text read_text(const Element& element, const Fields& fields, const std::set<std::string>& needed) {
    const Report& report = fields.report();
    Text text{.spoken = fields.text("spoken"), .line = element.line};
    for (const Derived kind : all_derived)
        if (Stamp stamp = parse_stamp(fields.text(stamp_attributes[kind])); !stamp.empty())
            text.stamps[kind] = std::move(stamp);
    for (const auto& [category, form] : fields.children()) {
        const Fields checked(form, {.has_text = true, .has_markup = true}, report);
        if (!form.marked.empty() && !text.forms.emplace(category, form.marked).second)
            report.error(form.line, because("plural-twice", category));
    }
    if (!text.forms.empty() && !element.marked.empty())
        report.error(element.text.empty() ? element.line : element.text_line,
                     because("words-beside-plurals", markup::with_marks_as(element.marked)));
    if (!text.forms.empty())
        complete_plural(text, fields.text("key"), needed, report);
    else if (!element.marked.empty())
        text.forms.emplace("other", element.marked);
    // An editor that saves in a Western encoding writes "?" for each letter that it lacks.
    for (const auto& [category, form] : text.forms)
        if (form.starts_with("?? ?") || (form.starts_with("???") && form.size() > 3) ||
            form.find("?? ??") != std::string::npos)
            report.warning(text.line, because("letters-lost"));
    return text;
}

} // namespace

Ordered<Language> read_language(const Document& document, const Report& report) {
    const Fields fields(document.root,
                        {.required = {"tag", "name"},
                         .optional = {"version", "direction", "font", "voice", "order"},
                         .children = {"text"}},
                        report);
    std::string tag = canonical_tag(fields.text("tag"));
    if (fields.has("tag") && !is_tag(tag)) {
        fields.refuse("tag", because("not-a-language"));
        tag.clear();
    }
    if (document.guessed_line != 0 && !is_western(tag))
        report.error(document.guessed_line, because("encoding-unstated"));
    Language language{.tag = tag,
                      .name = fields.text("name"),
                      .right_to_left = read_direction(fields, tag),
                      .font = fields.text("font"),
                      .voice = voice_for(fields.has("voice") ? fields.text("voice") : lower(tag)),
                      .plural_category = plural_rule(tag),
                      .file = report.file,
                      .line = document.root.line,
                      .order = fields.whole("order", 0, last_order).value_or(last_order)};
    const auto needed = categories_in_use(language.plural_category);
    const Shape text_shape{
        .required = {"key"},
        .optional = {"spoken", "source", "spoken-source", "recording-source", "picture-source", "imported"},
        .children = {plural_categories.begin(), plural_categories.end()},
        .has_text = true,
        .has_markup = true};
    for (const Child& child : fields.children()) {
        const Fields entry(child.element, text_shape, report);
        const Text text = read_text(child.element, entry, needed);
        if (text.forms.empty())
            language.blank_texts.emplace(entry.text("key"), text);
        if (!entry.has("key") || text.forms.empty())
            continue;
        const Text& first = language.texts.emplace(entry.text("key"), text).first->second;
        if (first.forms != text.forms || first.spoken != text.spoken)
            entry.refuse("key", because("text-twice", first.line));
    }
    const int order = language.order;
    return {std::move(language), order, tag, document.root.line};
}

} // namespace senet::reading
