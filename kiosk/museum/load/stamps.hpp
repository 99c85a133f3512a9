// Whatever is made from a text or a picture carries a stamp that says from which one. A thing is stale when
// it is as it was stamped and its source is not. This is the one mechanism for translations, spoken forms,
// recordings and descriptions.
#pragma once

#include "kiosk/exhibit/content/language.hpp"

#include <map>
#include <string>
#include <vector>

namespace senet::reading {

/// Eight hexadecimal digits that change with the wording, or with the file. A copy of a file has the same.
std::string fingerprint_of(std::string_view words);
std::string fingerprint_of(const Text& text);
std::string fingerprint_of_file(const std::filesystem::path& file);

/// Of the thing itself: the wording, the spoken form or the recording. Empty if the text has none.
std::string fingerprint_of_part(Derived kind, const Text& text);

/// The attribute of `<text>` that holds each kind's stamp.
inline constexpr ByDerived<std::string_view> stamp_attributes{
    {"source", "spoken-source", "recording-source", "picture-source"}};

/// Stands in a stamp for a source that no wording matches.
inline constexpr const char* unknown_source = "00000000";

/// `SOURCE-MADE`, after `TAG:` for a translation. Anything else reads as no stamp.
Stamp parse_stamp(std::string_view written);
std::string stamp_text(const Stamp& stamp);

/// The texts of one edition, with what they are made from.
struct Wordings {
    /// Recordings are attached.
    std::vector<const Language*> languages;
    std::string default_tag;
    /// For the key of each card's description, the fingerprint of that card's picture.
    std::map<std::string, std::string, std::less<>> pictures;
};

/// Answers for one edition. The languages must outlive it.
class Stamps {
public:
    explicit Stamps(Wordings wordings);

    const Wordings& wordings() const { return wordings_; }
    const Text* text(std::string_view tag, std::string_view key) const;

    /// Whether some release shipped that wording under that key.
    bool is_as_shipped(const std::string& tag, const std::string& key) const;
    /// The language that a text was written in, or an empty string if none has it.
    std::string original_language(const std::string& key) const;

    bool is_stale(Derived kind, const std::string& tag, const std::string& key) const;
    /// The language from which the text in `tag` is, or would be, translated. Empty if it is an original.
    std::string source_language(const std::string& tag, const std::string& key) const;
    /// The stamp which says that this part of `text` is right for its source as that now is. `text` is the
    /// one in `tag`, or is about to be. Empty if there is no such part, or no source.
    Stamp current(Derived kind, const std::string& tag, const std::string& key, const Text& text) const;
    /// What a thing was made from: by its own stamp, else by what a release shipped, else its present source.
    Stamp record(Derived kind, const std::string& tag, const std::string& key) const;
    /// The same, but empty if neither a stamp nor a release says.
    Stamp known_record(Derived kind, const std::string& tag, const std::string& key) const;
    /// Whether the source of that part of `text` is no longer the one that the stamp names.
    bool outdates(Derived kind, const Stamp& stamp, const std::string& key, const Text& text) const;
    /// Whether the thing has a stamp of its own that still speaks of it.
    bool is_stamped(Derived kind, const std::string& tag, const std::string& key) const;

private:
    std::string source_of(Derived kind, const std::string& key, const Text& text,
                          const std::string& from) const;
    Stamp shipped_record(Derived kind, const std::string& tag, const std::string& key,
                         const Text& text) const;
    Stamp shipped_translation_record(const std::string& tag, const std::string& key, const Text& text) const;
    Stamp own_record(Derived kind, const std::string& tag, const std::string& key) const;

    struct Known {
        const Language* language;
        std::string shipped_tag;
    };

    Wordings wordings_;
    std::map<std::string, Known, std::less<>> languages_;
    /// The default language is one that we ship, and not a museum's own translation under the same tag.
    bool default_is_shipped_ = false;
};

} // namespace senet::reading
