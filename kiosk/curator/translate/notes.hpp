// What a translator is told about each text.
#pragma once

#include "kiosk/museum/check/survey.hpp"

namespace senet {

struct NamedUse {
    std::string where;
    std::string room;
};

/// The texts that lessons and cards name, by their keys.
std::map<std::string, NamedUse> named_uses(const Exhibit& exhibit);

class TranslatorNotes {
public:
    /// The exhibit must outlive this.
    explicit TranslatorNotes(const Exhibit& exhibit);

    /// Where the text appears, the room that it has and what its placeholders mean.
    std::string about(const std::string& key, const Text& source) const;

private:
    std::string where(const std::string& key) const;
    std::string room(const std::string& key, const Text& source) const;

    std::map<std::string, TextPlace> places_;
    std::map<std::string, NamedUse> uses_;
};

} // namespace senet
