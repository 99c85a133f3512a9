#include "kiosk/curator/studio/text_steps.hpp"

#include "kiosk/curator/studio/refusal.hpp"
#include "kiosk/exhibit/content/markup.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <algorithm>
#include <unicode/normalizer2.h>

namespace senet::studio {
namespace {

std::string tidy_wording(const Json& typed) {
    std::string wording;
    for (const std::string& line : reading::split(typed.get<std::string>(), "\n"))
        if (const std::string paragraph = tidy(line); !markup::with_marks_as(paragraph).empty())
            wording.append(wording.empty() ? "" : markup::new_paragraph).append(paragraph);
    return wording;
}

void set_forms(Text& text, const Json& typed) {
    text.forms.clear();
    std::string last;
    for (const std::string_view category : plural_categories)
        if (const std::string wording = tidy_wording(typed.value(std::string(category), ""));
            !wording.empty())
            last = text.forms[std::string(category)] = wording;
    text.lacks_other = !text.forms.empty() && text.forms.emplace("other", last).second;
}

void set_stamp(Text& text, Derived kind, const Stamp& stamp) {
    text.stamps.erase(kind);
    if (!stamp.empty())
        text.stamps[kind] = stamp;
}

} // namespace

std::string tidy(const Json& typed) {
    UErrorCode status = U_ZERO_ERROR;
    std::string text;
    icu::Normalizer2::getNFCInstance(status)
        ->normalize(icu::UnicodeString::fromUTF8(typed.get<std::string>()), status)
        .toUTF8String(text);
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
    return reading::collapsed(text);
}

void set_text(const Json& step, Catalogue& planned, Translating& translating) {
    const std::string key = tidy(step.at("key"));
    const Language* language = planned.language(step.at("language").get<std::string>());
    if (language == nullptr || key.empty())
        throw conflict("languages");
    const std::string tag = language->tag;
    const Text before = copy_of_text(*language, key);
    Text text = before;
    set_forms(text, step.at("forms"));
    // A request that is sent again, after its answer was lost, finds its own words there.
    if (written_forms(before) != step.at("was") && written_forms(before) != written_forms(text))
        throw conflict(language->file);

    const reading::Stamps stamps = planned.stamps();
    if (text.forms != before.forms) {
        for (const Derived kind : {Derived::translation, Derived::description})
            set_stamp(text, kind, stamps.current(kind, tag, key, text));
        if (before.forms.empty() || stamps.is_stale(Derived::translation, tag, key))
            translating.emplace(tag, key);
        if (tag == stamps.wordings().default_tag && !translating.contains({tag, key}))
            text.stamps.erase(Derived::translation);
        // Once the words have gone, nothing else can tell what these were made for.
        if (text.forms.empty())
            for (const Derived kind : {Derived::spoken, Derived::recording})
                set_stamp(text, kind, stamps.record(kind, tag, key));
    }
    if (step.contains("spoken")) {
        text.spoken = tidy(step.at("spoken"));
        if (before.spoken != tidy(step.at("wasSpoken")) && before.spoken != text.spoken)
            throw conflict(language->file);
        if (text.spoken != before.spoken)
            set_stamp(text, Derived::spoken, stamps.current(Derived::spoken, tag, key, text));
    }
    planned.set_texts({{tag, {{key, text}}}});
}

void confirm(Derived kind, const std::string& tag, const std::string& key, Catalogue& planned) {
    const reading::Stamps stamps = planned.stamps();
    reading::TextsByLanguage texts;
    for (const Language* language : planned.languages()) {
        // If a description suits the new picture, so do its good translations.
        const bool follows = kind == Derived::description && stamps.is_stale(kind, language->tag, key) &&
                             !stamps.is_stale(Derived::translation, language->tag, key) &&
                             !stamps.is_stale(Derived::translation, tag, key) &&
                             stamps.is_stale(kind, tag, key);
        if (const Text* text = stamps.text(language->tag, key);
            text != nullptr && (language->tag == tag || follows))
            set_stamp(texts[language->tag][key] = *text, kind,
                      stamps.current(kind, language->tag, key, *text));
    }
    planned.set_texts(texts);
}

} // namespace senet::studio
