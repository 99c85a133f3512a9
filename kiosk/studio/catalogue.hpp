// The folder's XML files as the page sees them. Each is parsed again only when it has changed.
#pragma once

#include "kiosk/load/load.hpp"
#include "kiosk/load/xml.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace senet::studio {

using Json = nlohmann::json;

struct Sheet {
    std::string version;
    reading::Element root;
    /// For a language file.
    std::optional<Language> language;
};

class Catalogue {
public:
    explicit Catalogue(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Looks at the folder again.
    void refresh();

    /// Those that can be read, by their paths from the folder.
    const std::map<std::string, Sheet>& sheets() const { return sheets_; }
    /// The other files of a section such as `fonts`.
    std::vector<std::string> files_in(std::string_view section) const;

    /// The default language first. Each pair is the file and its language.
    std::vector<std::pair<std::string, const Language*>> languages() const;
    /// The path of that text's recording, or an empty string.
    std::string recording_of(const std::string& tag, const std::string& key) const;

    /// Every file's elements and attributes, without the texts of languages.
    Json documents() const;
    /// Changes whenever `texts` would.
    std::string texts_version() const;
    /// A row for each key, with its text in each language: for every key, or for those given.
    Json texts(const std::optional<std::set<std::string>>& only = std::nullopt) const;
    /// With the element and attribute, or the text, that it is about.
    Json located(const Problem& problem) const;

private:
    std::filesystem::path folder_;
    std::map<std::string, Sheet> sheets_;
    /// The size and time of each XML file when it was last read.
    std::map<std::string, std::string> stamps_;
    std::vector<std::pair<std::string, std::string>> others_;
    std::map<std::string, std::string> recordings_;
};

/// The attributes and children that each kind of file may have, from the schema that the program ships.
Json forms_from_schema(const std::filesystem::path& schema);

} // namespace senet::studio
