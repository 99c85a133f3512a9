#include "kiosk/museum/load/upgrade_texts.hpp"

#include "kiosk/exhibit/content/markup.hpp"
#include "kiosk/exhibit/content/placeholders.hpp"
#include "kiosk/museum/load/language_editor.hpp"
#include "kiosk/museum/load/recordings.hpp"
#include "kiosk/museum/load/restamp.hpp"
#include "kiosk/museum/load/shipped.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <algorithm>
#include <utility>

namespace senet::reading {
namespace {

/// Each new key with the old one that it was split from.
std::vector<std::pair<std::string, std::string>> aliases() {
    std::vector<std::pair<std::string, std::string>> pairs;
    for (const std::string& line : split(released_files().at("aliases.txt"), "\n"))
        if (const auto keys = split(line, " "); !line.starts_with('#'))
            pairs.emplace_back(keys.at(0), keys.at(1));
    return pairs;
}

Stamps stamps_for(const std::vector<Language>& languages, const std::string& default_tag) {
    Wordings wordings{.default_tag = default_tag};
    for (const Language& language : languages)
        wordings.languages.push_back(&language);
    return Stamps(std::move(wordings));
}

/// In the order of the shipped file, so that new texts are written in it.
std::vector<std::pair<std::string, Text>> differences(const Language& before, const Language& after) {
    std::vector<std::pair<std::string, Text>> texts;
    for (const auto& [key, text] : after.texts)
        if (const auto old = before.texts.find(key);
            old == before.texts.end() || old->second.forms != text.forms ||
            old->second.spoken != text.spoken || old->second.stamps != text.stamps)
            texts.emplace_back(key, text);
    for (const auto& [key, text] : before.texts)
        if (!after.texts.contains(key))
            texts.emplace_back(key, Text{});
    std::ranges::stable_sort(texts, {}, [](const auto& each) { return each.second.line; });
    return texts;
}

} // namespace

bool follow_attributes(const Lineage& lineage, const std::string& subject, const Element& own,
                       const Element& shipped, XmlEditor& editor, const std::string& tag) {
    bool changed = false;
    for (const Attribute& attribute : shipped.attributes) {
        const std::string entry = subject + " @" + attribute.name;
        const std::string value = attribute_of(own, attribute.name);
        if (value == attribute.value || !releases().back().has(entry) ||
            lineage.shipped_by(entry, value.empty() ? "" : fingerprint_of(value), tag) == nullptr)
            continue;
        editor.set_attribute(own, attribute.name, attribute.value);
        changed = true;
    }
    return changed;
}

TextUpgrade::TextUpgrade(const Lineage& lineage, const std::vector<Source>& shipped,
                         const std::vector<const Source*>& sources, const std::vector<File>& files)
    : lineage_(lineage), shipped_sources_(shipped) {
    for (const Source* source : sources)
        if (source->kind == Kind::language) {
            languages_.push_back(language_in(*source));
            own_.push_back({source, shipped_tag_for(languages_.back().tag)});
        }
    for (const Source& source : shipped_sources_)
        if (const std::string tag = attribute_of(source.document->root, "tag");
            !tag.empty() && has_language(tag))
            shipped_[tag] = language_in(source);
    Problems ignored;
    attach_recordings(files, languages_, ignored);
    for (const File& file : files)
        files_[file.path] = file;
    for (std::size_t index = 0; index < languages_.size(); ++index)
        for (const auto& [key, text] : languages_[index].texts)
            if (!is_own_key(key) && (!text.recording.empty() || wording_shipped_by(index, key) == nullptr ||
                                     !has_shipped_spoken_form(index, key)))
                own_work_.emplace(base_key(key));
}

bool TextUpgrade::can_supply(const std::string& key) const {
    return language_with(languages_, key) != nullptr ||
           std::ranges::any_of(shipped_, [&](const auto& each) { return each.second.texts.contains(key); });
}

bool TextUpgrade::has_language(const std::string& shipped_tag) const {
    return std::ranges::count(own_, shipped_tag, &Own::shipped_tag) > 0;
}

const Release* TextUpgrade::wording_shipped_by(std::size_t language, const std::string& key) const {
    return lineage_.shipped_by(text_entry(key, own_[language].shipped_tag),
                               fingerprint_of(languages_[language].texts.at(key)), languages_[language].tag);
}

bool TextUpgrade::has_shipped_spoken_form(std::size_t language, const std::string& key) const {
    const std::string& spoken = languages_[language].texts.at(key).spoken;
    const Release* release = wording_shipped_by(language, key);
    return release != nullptr && release->at(text_entry(key, own_[language].shipped_tag + "/spoken")) ==
                                     (spoken.empty() ? "" : fingerprint_of(spoken));
}

void TextUpgrade::follow(std::size_t language, const TextOrders& orders, Language& result,
                         Upgrade& upgrade) const {
    const Language& own = languages_[language];
    const std::string& shipped_tag = own_[language].shipped_tag;
    const Language& shipped = shipped_.at(shipped_tag);
    const Release& base = lineage_.base(own.tag);
    for (const auto& [key, text] : own.texts) {
        const auto today = shipped.texts.find(key);
        const std::string entry = text_entry(key, shipped_tag);
        if (orders.held.contains(base_key(key)))
            continue;
        if (wording_shipped_by(language, key) == nullptr) {
            if (base.has(entry) && today != shipped.texts.end() &&
                base.at(entry) != releases().back().at(entry))
                upgrade.left.push_back({.what = Change::What::text,
                                        .id = key,
                                        .title = markup::with_marks_as(text.forms.at("other")),
                                        .file = own_[language].source->path,
                                        .language = own.tag});
        } else if (today != shipped.texts.end()) {
            Text& followed = result.texts.at(key);
            if (std::exchange(followed.forms, today->second.forms) != followed.forms)
                followed.stamps.erase(Derived::translation);
            followed.spoken = has_shipped_spoken_form(language, key) ? today->second.spoken : text.spoken;
        } else if (text.recording.empty() && has_shipped_spoken_form(language, key)) {
            result.texts.erase(key);
        }
    }
    for (const auto& [key, text] : shipped.texts) {
        const std::string_view plain = base_key(key);
        // A new variant of ours would hide the museum's own wording of a lesson or a card.
        const bool varies_own = plain != key && !is_own_key(key) && own.texts.contains(plain) &&
                                wording_shipped_by(language, std::string(plain)) == nullptr;
        const bool is_new = !base.has(text_entry(key, shipped_tag)) && !orders.held.contains(plain) &&
                            (is_own_key(key) || orders.wanted.contains(plain));
        if ((is_new || orders.taken.contains(plain)) && !own.blank_texts.contains(key) && !varies_own)
            result.texts.emplace(key, text);
    }
}

void TextUpgrade::split_texts(std::size_t language, Language& result, Upgrade& upgrade) const {
    const Language& own = languages_[language];
    for (const auto& [key, old_key] : aliases()) {
        const auto old = own.texts.find(old_key);
        if (own.texts.contains(key) || old == own.texts.end())
            continue;
        if (wording_shipped_by(language, old_key) == nullptr) {
            result.texts[key] = old->second;
            result.texts[key].stamps.erase(Derived::translation);
        }
        if (old->second.recording.empty() || !result.texts.contains(key))
            continue;
        const File& recording = files_.at(old->second.recording);
        upgrade
            .copies[std::filesystem::path(recording.relative).replace_filename(key + recording.extension)] =
            recording;
        const Stamps stamps({.languages = {&own}});
        result.texts[key].stamps[Derived::recording] = stamps.record(Derived::recording, own.tag, old_key);
    }
}

void TextUpgrade::carry_out(const TextOrders& orders, const std::string& default_tag,
                            Upgrade& upgrade) const {
    std::vector<Language> results = languages_;
    for (std::size_t index = 0; index < results.size(); ++index) {
        if (!own_[index].shipped_tag.empty())
            follow(index, orders, results[index], upgrade);
        if (&lineage_.base(results[index].tag) != &releases().back())
            split_texts(index, results[index], upgrade);
    }
    TextsByLanguage stamped =
        restamped(stamps_for(languages_, default_tag), stamps_for(results, default_tag));
    for (std::size_t index = 0; index < results.size(); ++index) {
        for (auto& [key, text] : stamped[results[index].tag])
            results[index].texts[key] = std::move(text);
        const Source& source = *own_[index].source;
        XmlEditor editor(*source.document, source.bytes);
        const auto texts = differences(languages_[index], results[index]);
        write_texts(editor, texts);
        const auto shipped =
            std::ranges::find(shipped_sources_, "language:" + results[index].tag, subject_of);
        const bool has_new_attributes =
            shipped != shipped_sources_.end() &&
            lineage_.base(results[index].tag).has(subject_of(source) + " file") &&
            follow_attributes(lineage_, subject_of(source), editor.root(), shipped->document->root, editor,
                              results[index].tag);
        if (has_new_attributes || !texts.empty())
            upgrade.files[source.path] = editor.bytes();
    }
}

} // namespace senet::reading
