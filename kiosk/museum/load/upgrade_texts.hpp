// The upgrade's work on the language files.
#pragma once

#include "kiosk/museum/load/lineage.hpp"
#include "kiosk/museum/load/upgrade.hpp"
#include "kiosk/museum/load/xml_editor.hpp"

namespace senet::reading {

/// What the upgrade of the lessons and cards means for their texts. Keys are without their variants'
/// suffixes.
struct TextOrders {
    /// They belong to something that stays as it is, so they do too.
    std::set<std::string, std::less<>> held;
    /// Shipped lessons, cards and formats ask for them.
    std::set<std::string, std::less<>> wanted;
    /// They belong to something that is being taken.
    std::set<std::string, std::less<>> taken;
};

class TextUpgrade {
public:
    /// `lineage` and the sources must outlive this.
    TextUpgrade(const Lineage& lineage, const std::vector<Source>& shipped,
                const std::vector<const Source*>& sources, const std::vector<File>& files);

    /// Whether the museum has worded, translated, recorded or given a spoken form to this text or a variant
    /// of it.
    bool has_own_work(const std::string& key) const { return own_work_.contains(key); }
    /// Whether some language will have it.
    bool can_supply(const std::string& key) const;
    /// Whether the museum has the shipped language, or one of its regions.
    bool has_language(const std::string& shipped_tag) const;

    void carry_out(const TextOrders& orders, const std::string& default_tag, Upgrade& upgrade) const;

private:
    struct Own {
        const Source* source;
        std::string shipped_tag;
    };

    /// The release that shipped the text's present wording, or null.
    const Release* wording_shipped_by(std::size_t language, const std::string& key) const;
    bool has_shipped_spoken_form(std::size_t language, const std::string& key) const;
    void follow(std::size_t language, const TextOrders& orders, Language& result, Upgrade& upgrade) const;
    void split_texts(std::size_t language, Language& result, Upgrade& upgrade) const;

    const Lineage& lineage_;
    const std::vector<Source>& shipped_sources_;
    std::vector<Language> languages_;
    /// For each of `languages_`.
    std::vector<Own> own_;
    std::map<std::string, Language> shipped_;
    std::map<std::filesystem::path, File> files_;
    std::set<std::string, std::less<>> own_work_;
};

/// Makes each attribute of `own` that is still as shipped, or absent as shipped, what it is in `shipped`.
/// Returns whether any changed.
bool follow_attributes(const Lineage& lineage, const std::string& subject, const Element& own,
                       const Element& shipped, XmlEditor& editor, const std::string& tag = {});

} // namespace senet::reading
