#include "kiosk/exhibit/content/words.hpp"

#include "kiosk/exhibit/content/markup.hpp"
#include "kiosk/exhibit/content/placeholders.hpp"

#include <optional>
#include <span>

namespace senet {
namespace {

using Arguments = std::initializer_list<Argument>;
using Sources = std::span<const Language* const>;

struct Found {
    const Language* language;
    const std::string* key;
    const Text* text;
};

std::optional<Found> find_text(Sources sources, std::string_view key) {
    for (const Language* language : sources)
        if (language)
            if (const auto text = language->texts.find(key);
                text != language->texts.end() && !text->second.stale[Derived::description])
                return Found{language, &text->first, &text->second};
    return std::nullopt;
}

/// A variant in a fallback language comes before the plain text, which the switches have made false.
std::optional<Found> find_variant(Sources sources, std::string_view key, const RuleSet& rules) {
    const bool any_time = rules.bear_off == BearOff::any_time;
    const bool no_limit = rules.limit_minutes == 0;
    for (const std::string_view suffix : variant_suffixes)
        if ((any_time || suffix == no_limit_suffix) && (no_limit || suffix == any_time_suffix))
            if (const auto found = find_text(sources, std::string(key).append(suffix)))
                return found;
    return find_text(sources, key);
}

/// A text that neither the visitor's language nor the default one has is shown as it was written.
std::optional<Found> find_anywhere(Sources sources, std::string_view key, const Exhibit& exhibit) {
    if (const auto found = find_variant(sources, key, exhibit.rules))
        return found;
    return find_variant(std::array{language_with(exhibit.languages, key)}, key, exhibit.rules);
}

const std::string& wording(const Found& found, int number) {
    const auto& forms = found.text->forms;
    if (forms.size() == 1)
        return forms.begin()->second;
    std::string category = found.language->plural_category(number);
    // A form written for exactly none, one or two is used even where the grammar does not ask for it.
    if (category == "other" && number >= 0 && number <= 2)
        category = std::array{"zero", "one", "two"}[static_cast<std::size_t>(number)];
    const auto form = forms.find(category);
    return form != forms.end() ? form->second : forms.at("other");
}

std::optional<std::string> value_of(std::string_view name, Arguments arguments, const Exhibit& exhibit) {
    for (const Argument& argument : arguments)
        if (argument.name == name) {
            const int* number = std::get_if<int>(&argument.value);
            return number ? std::to_string(*number) : std::get<std::string>(argument.value);
        }
    if (name == "limit")
        return std::to_string(exhibit.rules.limit_minutes);
    if (name == "warning")
        return std::to_string(exhibit.timings.limit_warning_minutes);
    if (name == "museum")
        return exhibit.museum;
    return std::nullopt;
}

std::string filled(std::string_view text, Arguments arguments, const Exhibit& exhibit) {
    std::string result;
    while (const auto placeholder = next_placeholder(text)) {
        const auto value = value_of(placeholder->name, arguments, exhibit);
        result += text.substr(0, value ? placeholder->start : placeholder->end);
        result += value.value_or("");
        text.remove_prefix(placeholder->end);
    }
    return result += text;
}

int plural_number(const Text& text, Arguments arguments, const Exhibit& exhibit) {
    for (const Argument& argument : arguments)
        if (const int* number = std::get_if<int>(&argument.value); number && argument.name == "count")
            return *number;
    const auto other = text.forms.find("other");
    const auto mentions = [&](const char* placeholder) {
        return other != text.forms.end() && other->second.find(placeholder) != std::string::npos;
    };
    return mentions("{warning}") && !mentions("{limit}") ? exhibit.timings.limit_warning_minutes
                                                         : exhibit.rules.limit_minutes;
}

} // namespace

void Phrase::show(const std::string& text) {
    marked = markup::has_italics(text) ? text : "";
    shown = marked.empty() ? text : markup::with_marks_as(text);
}

Words::Words(const Exhibit& exhibit, std::string_view tag)
    : exhibit_(&exhibit), language_(exhibit.language(tag)) {
    const Language* start = exhibit.language(exhibit.default_language);
    if (!language_)
        language_ = start ? start : &exhibit.languages.at(0);
    const Language* fallback =
        exhibit.fallback_language.empty() ? start : exhibit.language(exhibit.fallback_language);
    const auto shipped = [&](std::string_view wanted) {
        return exhibit.shipped_languages ? find_language(*exhibit.shipped_languages, wanted) : nullptr;
    };
    sources_ = {language_, shipped(language_->tag), fallback, shipped(catalogue_tag)};
}

Phrase Words::operator()(std::string_view key, Arguments arguments) const {
    const auto found = find_anywhere(sources_, key, *exhibit_);
    if (!found)
        return {std::string(key), std::string(key), language_->tag, std::string(key)};
    const Text& text = *found->text;
    const std::string& form = wording(*found, plural_number(text, arguments, *exhibit_));
    Phrase phrase{.language = found->language == sources_[1] ? language_->tag : found->language->tag,
                  .key = *found->key};
    phrase.show(filled(form, arguments, *exhibit_));
    phrase.spoken = text.spoken.empty() || text.stale[Derived::spoken]
                        ? phrase.shown
                        : filled(text.spoken, arguments, *exhibit_);
    if (text.forms.size() == 1 && phrase.with_italics() == form && !text.stale[Derived::recording])
        phrase.recording = text.recording.string();
    return phrase;
}

bool Words::has(std::string_view key) const {
    return find_anywhere(sources_, key, *exhibit_).has_value();
}

Phrase Words::literal(std::string text) const {
    return {text, std::move(text), language_->tag};
}

} // namespace senet
