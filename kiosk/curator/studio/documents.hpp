// The folder's files, texts and problems as the page is given them.
#pragma once

#include "kiosk/museum/state/catalogue.hpp"

#include <nlohmann/json.hpp>

namespace senet::studio {

using Json = nlohmann::json;

/// Every file's elements and attributes, without the texts of languages.
Json documents_of(const Catalogue& catalogue);

/// The paths of the files of a section such as `fonts`.
std::vector<std::string> files_in(const Catalogue& catalogue, std::string_view section);

/// Changes whenever `rows_of` would.
std::string texts_version(const Catalogue& catalogue);

/// A text's forms as its file has them.
Json written_forms(const Text& text);

/// A row for each key, with its text in each language: for every key, or for those given.
Json rows_of(const Catalogue& catalogue, const std::optional<std::set<std::string>>& only = std::nullopt);

/// With the element and attribute, or the text, that it is about.
Json located(const Catalogue& catalogue, const Problem& problem);

/// Those of an upload or of a copy of the draft, errors first. A file outside `folder` is not named.
Json unlocated(std::vector<Problem> problems, const std::filesystem::path& folder);

/// What the page calls each kind of thing that can be stale.
inline constexpr Names<Derived, 4> derived_names{{"translation", "spoken", "recording", "description"}};

/// The attributes and children that each kind of file may have, from the schema that the program ships.
Json forms_from_schema(const std::filesystem::path& schema);

} // namespace senet::studio
