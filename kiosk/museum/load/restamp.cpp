#include "kiosk/museum/load/restamp.hpp"

#include <algorithm>
#include <set>

namespace senet::reading {
namespace {

class Restamper {
public:
    Restamper(const Stamps& before, const Stamps& after) : before_(before), after_(after) {}

    /// The keys about which anything can need a new stamp.
    std::set<std::string> touched_keys() const {
        std::set<std::string> keys;
        for (const auto& [side, other] : {std::pair(&before_, &after_), {&after_, &before_}}) {
            for (const auto& [key, picture] : side->wordings().pictures)
                if (picture != picture_in(*other, key))
                    keys.insert(key);
            for (const Language* language : side->wordings().languages) {
                if (!default_has_changed() && std::ranges::count(other->wordings().languages, language) > 0)
                    continue;
                for (const auto& [key, text] : language->texts)
                    if (const Text* twin = other->text(language->tag, key);
                        default_has_changed() || twin == nullptr || twin->forms != text.forms ||
                        twin->stamps != text.stamps)
                        keys.insert(key);
            }
        }
        return keys;
    }

    /// Empty if the thing needs none.
    Stamp new_stamp(Derived kind, const std::string& tag, const std::string& key) const {
        const Text& old = *before_.text(tag, key);
        const Text& now = *after_.text(tag, key);
        const bool is_stamped = after_.is_stamped(kind, tag, key);
        // A new stamp is the curator's word that the thing is right.
        if ((is_stamped && now.stamp(kind) != old.stamp(kind)) || is_vouched_for(kind, tag, key))
            return {};
        const Stamp record = before_.record(kind, tag, key);
        const bool is_translation = kind == Derived::translation;
        const bool is_outdated = after_.outdates(kind, record, key, now);
        if (is_translation && now.forms == old.forms && !is_outdated && !before_.is_stale(kind, tag, key) &&
            is_original_reworded(tag, key))
            return after_.is_stale(kind, tag, key) ? Stamp{}
                                                   : Stamp{fingerprint_of(*before_.text(default_tag(), key)),
                                                           fingerprint_of(now), default_tag()};
        if (record.empty() || record.made != fingerprint_of_part(kind, now))
            return {};
        // Without a stamp, its source would be forgotten, or another taken for it.
        const bool loses_source =
            !is_stamped && !after_.is_as_shipped(tag, key) &&
            (is_translation ? record.language != after_.source_language(tag, key)
                            : kind == Derived::description && picture_in(after_, key).empty());
        return loses_source || is_outdated != after_.is_stale(kind, tag, key) ? record : Stamp{};
    }

private:
    const std::string& default_tag() const { return after_.wordings().default_tag; }
    bool default_has_changed() const { return before_.wordings().default_tag != default_tag(); }

    static std::string picture_in(const Stamps& stamps, const std::string& key) {
        const auto& pictures = stamps.wordings().pictures;
        return pictures.contains(key) ? pictures.at(key) : "";
    }

    /// The museum works in its default language, so new words there are news for all the others.
    bool is_original_reworded(const std::string& tag, const std::string& key) const {
        const Text* old = before_.text(default_tag(), key);
        const Text* now = after_.text(default_tag(), key);
        return tag != default_tag() && old != nullptr && now != nullptr && old->forms != now->forms &&
               after_.source_language(default_tag(), key).empty() &&
               !before_.is_stale(Derived::translation, default_tag(), key) &&
               (default_tag() == catalogue_tag || !after_.is_as_shipped(default_tag(), key));
    }

    /// A release shipped it beside its source as that now is, and nobody has doubted it.
    bool is_vouched_for(Derived kind, const std::string& tag, const std::string& key) const {
        if (after_.is_stamped(kind, tag, key) || after_.known_record(kind, tag, key).empty() ||
            after_.is_stale(kind, tag, key))
            return false;
        if (kind != Derived::translation)
            return !before_.is_stamped(kind, tag, key) || !before_.is_stale(kind, tag, key);
        return !before_.is_stale(kind, tag, key) &&
               (after_.is_as_shipped(default_tag(), key) || !is_original_reworded(tag, key));
    }

    const Stamps& before_;
    const Stamps& after_;
};

} // namespace

TextsByLanguage restamped(const Stamps& before, const Stamps& after) {
    const Restamper restamper(before, after);
    TextsByLanguage texts;
    for (const std::string& key : restamper.touched_keys())
        for (const Language* language : after.wordings().languages) {
            const Text* text = after.text(language->tag, key);
            if (text == nullptr || before.text(language->tag, key) == nullptr)
                continue;
            for (const Derived kind : all_derived)
                if (const Stamp stamp = restamper.new_stamp(kind, language->tag, key); !stamp.empty())
                    texts[language->tag].try_emplace(key, *text).first->second.stamps[kind] = stamp;
        }
    return texts;
}

} // namespace senet::reading
