#include "kiosk/museum/load/stamps.hpp"

#include "kiosk/exhibit/content/markup.hpp"
#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/pattern.hpp"
#include "kiosk/museum/load/releases.hpp"
#include "kiosk/museum/load/shipped.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <algorithm>
#include <fstream>
#include <glib.h>

namespace senet::reading {
namespace {

/// Italics and paragraphs are not heard, so they outdate nothing that is.
std::string fingerprint_as_heard(const Text& text) {
    Text plain;
    for (const auto& [category, form] : text.forms)
        plain.forms[category] = collapsed(markup::with_marks_as(form));
    return fingerprint_of(plain);
}

bool has_part(Derived kind, const Text& text) {
    return kind == Derived::spoken      ? !text.spoken.empty()
           : kind == Derived::recording ? !text.recording.empty()
                                        : !text.forms.empty();
}

} // namespace

std::string fingerprint_of(std::string_view words) {
    g_autofree char* digest = g_compute_checksum_for_data(
        G_CHECKSUM_MD5, reinterpret_cast<const guchar*>(std::string(words).c_str()), words.size());
    return {digest, 8};
}

std::string fingerprint_of(const Text& text) {
    std::string wording;
    for (const auto& [category, form] : text.forms)
        wording.append(form).append(1, '\t');
    return fingerprint_of(wording);
}

std::string fingerprint_of_file(const std::filesystem::path& file) {
    // Every described photo is read at every start, so only three samples of it are.
    constexpr std::uintmax_t sample = 1 << 15;
    std::error_code unreadable;
    const std::uintmax_t size = std::filesystem::file_size(file, unreadable);
    if (unreadable)
        return {};
    std::ifstream stream(file, std::ios::binary);
    std::string bytes = std::to_string(size);
    std::string part(std::min(size, sample), '\0');
    for (const std::uintmax_t half : {0, 1, 2}) {
        stream.seekg(static_cast<std::streamoff>((size - part.size()) * half / 2))
            .read(part.data(), std::ssize(part));
        bytes += part;
    }
    return fingerprint_of(bytes);
}

std::string fingerprint_of_part(Derived kind, const Text& text) {
    return !has_part(kind, text)        ? ""
           : kind == Derived::spoken    ? fingerprint_of(text.spoken)
           : kind == Derived::recording ? fingerprint_of_file(text.recording)
                                        : fingerprint_of(text);
}

Stamp parse_stamp(std::string_view written) {
    static const Pattern form(R"(^(?:([-\w]+):)?(\w+)-(\w+)$)");
    const auto found = written.empty() ? std::nullopt : form.find(written);
    return found ? Stamp{lower(found->at(2)), lower(found->at(3)), std::string(found->at(1))} : Stamp{};
}

std::string stamp_text(const Stamp& stamp) {
    return stamp.empty()
               ? ""
               : (stamp.language.empty() ? "" : stamp.language + ':') + stamp.source + '-' + stamp.made;
}

Stamps::Stamps(Wordings wordings) : wordings_(std::move(wordings)) {
    for (const Language* language : wordings_.languages)
        languages_.emplace(language->tag, Known{language, shipped_tag_for(language->tag)});
    const auto start = languages_.find(wordings_.default_tag);
    if (start == languages_.end() || start->second.shipped_tag.empty() ||
        start->second.shipped_tag == catalogue_tag)
        return;
    const auto& texts = start->second.language->texts;
    default_is_shipped_ =
        2 * std::ranges::count_if(
                texts, [&](const auto& each) { return is_as_shipped(wordings_.default_tag, each.first); }) >
        std::ssize(texts);
}

const Text* Stamps::text(std::string_view tag, std::string_view key) const {
    const auto known = languages_.find(tag);
    return known == languages_.end() ? nullptr : text_in(known->second.language, key);
}

bool Stamps::is_as_shipped(const std::string& tag, const std::string& key) const {
    const Text* own = text(tag, key);
    if (own == nullptr)
        return false;
    const std::string entry = text_entry(key, languages_.at(tag).shipped_tag);
    const std::string wording = fingerprint_of(*own);
    return std::ranges::any_of(releases(),
                               [&](const Release& release) { return release.at(entry) == wording; });
}

bool Stamps::is_stamped(Derived kind, const std::string& tag, const std::string& key) const {
    const Text* own = text(tag, key);
    return own != nullptr && has_part(kind, *own) && own->stamps.contains(kind) &&
           own->stamps.at(kind).made == fingerprint_of_part(kind, *own);
}

std::string Stamps::source_of(Derived kind, const std::string& key, const Text& own,
                              const std::string& from) const {
    if (kind == Derived::description)
        return wordings_.pictures.contains(key) ? wordings_.pictures.at(key) : "";
    if (kind != Derived::translation)
        return fingerprint_as_heard(own);
    const Text* source = text(from, key);
    return source != nullptr ? fingerprint_of(*source) : "";
}

std::string Stamps::original_language(const std::string& key) const {
    const auto rank = [&](const std::string& tag) {
        const bool is_translation = is_stamped(Derived::translation, tag, key) ||
                                    (primary_tag(tag) != catalogue_tag && is_as_shipped(tag, key));
        return std::pair(is_translation, tag != wordings_.default_tag);
    };
    std::string best;
    for (const Language* language : wordings_.languages)
        if (language->texts.contains(key) && (best.empty() || rank(language->tag) < rank(best)))
            best = language->tag;
    return best;
}

Stamp Stamps::own_record(Derived kind, const std::string& tag, const std::string& key) const {
    Stamp stamp = text(tag, key)->stamps.at(kind);
    if (kind != Derived::translation || !stamp.language.empty())
        return stamp;
    // A stamp of version 1.1 names no language. It was the default one at the time.
    const auto matches = [&](const std::string& other) {
        return other != tag && source_of(kind, key, {}, other) == stamp.source;
    };
    stamp.language = wordings_.default_tag;
    if (matches(stamp.language))
        return stamp;
    for (const Language* language : wordings_.languages)
        if (matches(language->tag))
            return {stamp.source, stamp.made, language->tag};
    // Of the others, one that is no translation itself. If the default language is one, it was not the
    // default.
    for (const Language* language : wordings_.languages)
        if (const Text* other = text(language->tag, key);
            other != nullptr && !other->stamps.contains(kind) &&
            (text(stamp.language, key) == nullptr || text(stamp.language, key)->stamps.contains(kind)))
            stamp.language = language->tag;
    return stamp.language == tag ? Stamp{} : stamp;
}

Stamp Stamps::shipped_translation_record(const std::string& tag, const std::string& key,
                                         const Text& own) const {
    const std::string made = fingerprint_of(own);
    const std::string entry = text_entry(key, languages_.at(tag).shipped_tag);
    Stamp record;
    // The shipped languages say the same, so the museum may reword the English or its own default language.
    for (const std::string& from :
         {std::string(catalogue_tag), default_is_shipped_ ? wordings_.default_tag : ""}) {
        const Text* source = from != tag ? text(from, key) : nullptr;
        if (source == nullptr || is_stamped(Derived::translation, from, key))
            continue;
        const std::string now = fingerprint_of(*source);
        const std::string source_entry = text_entry(key, languages_.at(from).shipped_tag);
        std::string then;
        for (const Release& release : releases())
            if (then != now && release.at(entry) == made && release.has(source_entry))
                then = release.at(source_entry);
        if (!then.empty() && then != now)
            return {then, made, from};
        if (!then.empty() && from == catalogue_tag)
            record = {then, made, from};
    }
    return record;
}

Stamp Stamps::shipped_record(Derived kind, const std::string& tag, const std::string& key,
                             const Text& own) const {
    if (kind == Derived::translation)
        return shipped_translation_record(tag, key, own);
    const std::string& shipped_tag = languages_.at(tag).shipped_tag;
    Stamp record;
    if (kind == Derived::spoken) {
        // Keys are not compared, since a text may have been copied to make a new one.
        const std::string spoken = fingerprint_of(own.spoken);
        const std::set<std::string>& wordings = wordings_shipped_with(spoken);
        const bool holds = wordings.contains(shipped_tag + ' ' + fingerprint_of(own)) ||
                           folded(own.spoken) == folded(own.forms.at("other"));
        if (!wordings.empty())
            record = {holds ? fingerprint_as_heard(own) : unknown_source, spoken};
    } else if (kind == Derived::description) {
        for (const Release& release : releases())
            if (release.at(text_entry(key, shipped_tag)) == fingerprint_of(own) &&
                release.has(text_entry(key, "picture")) && record.source != wordings_.pictures.at(key))
                record = {release.at(text_entry(key, "picture")), fingerprint_of(own)};
    }
    return record;
}

Stamp Stamps::known_record(Derived kind, const std::string& tag, const std::string& key) const {
    const Text* own = text(tag, key);
    if (own == nullptr || !has_part(kind, *own) ||
        (kind == Derived::description && !wordings_.pictures.contains(key)))
        return {};
    return is_stamped(kind, tag, key) ? own_record(kind, tag, key) : shipped_record(kind, tag, key, *own);
}

bool Stamps::outdates(Derived kind, const Stamp& stamp, const std::string& key, const Text& own) const {
    const std::string source = stamp.empty() ? "" : source_of(kind, key, own, stamp.language);
    return !source.empty() && source != stamp.source;
}

bool Stamps::is_stale(Derived kind, const std::string& tag, const std::string& key) const {
    const Text* own = text(tag, key);
    // This spares reading the recordings that are in order.
    if (own == nullptr || (kind == Derived::recording && !outdates(kind, own->stamp(kind), key, *own)))
        return false;
    return outdates(kind, known_record(kind, tag, key), key, *own);
}

std::string Stamps::source_language(const std::string& tag, const std::string& key) const {
    constexpr Derived kind = Derived::translation;
    const std::string& start = wordings_.default_tag;
    const Text* own = text(tag, key);
    // A translation stays one. Only a shipped text of the default language can become the original.
    if (const Stamp known = known_record(kind, tag, key);
        text(known.language, key) != nullptr && (is_stamped(kind, tag, key) || is_stale(kind, tag, key)))
        return known.language;
    // An original that was emptied is the original again once it has words.
    const bool was_shipped_original = languages_.contains(tag) &&
                                      (tag == catalogue_tag || (tag == start && default_is_shipped_)) &&
                                      releases().back().has(text_entry(key, languages_.at(tag).shipped_tag));
    if (own != nullptr ? tag == start : was_shipped_original)
        return {};
    for (const Language* other : wordings_.languages)
        if (is_stamped(kind, other->tag, key) && own_record(kind, other->tag, key).language == tag)
            return {};
    if (tag == start || text(start, key) == nullptr) {
        const std::string original = original_language(key);
        return original == tag ? "" : original;
    }
    return own != nullptr && known_record(kind, start, key).language == tag ? "" : start;
}

Stamp Stamps::current(Derived kind, const std::string& tag, const std::string& key, const Text& own) const {
    const std::string from = kind == Derived::translation ? source_language(tag, key) : "";
    const std::string source = has_part(kind, own) ? source_of(kind, key, own, from) : "";
    return source.empty() ? Stamp{} : Stamp{source, fingerprint_of_part(kind, own), from};
}

Stamp Stamps::record(Derived kind, const std::string& tag, const std::string& key) const {
    const Text* own = text(tag, key);
    const Stamp known = known_record(kind, tag, key);
    return !known.empty() || own == nullptr ? known : current(kind, tag, key, *own);
}

} // namespace senet::reading
