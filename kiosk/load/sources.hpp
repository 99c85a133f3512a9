// Decides which of a folder's files are the content's XML, and parses them.
#pragma once

#include "kiosk/exhibit/names.hpp"
#include "kiosk/load/folder.hpp"
#include "kiosk/load/xml.hpp"

namespace senet::reading {

enum class Kind : std::uint8_t { exhibit, lesson, card, language, theme, puzzle };

/// The main element of each kind of file.
inline constexpr Names<Kind, 6> root_names{{"exhibit", "lesson", "card", "language", "theme", "puzzle"}};

struct Source {
    Kind kind;
    /// Its path, for messages.
    std::string file;
    /// Its file name, folded and without `.xml`.
    std::string name;
    /// Nothing if it cannot be read as a file of its kind and version.
    std::optional<Document> document;
    /// What parsing it found, kept apart until it is known that no replacement takes its place.
    Problems problems;
};

/// The XML files that count: not backups, and not whatever else lies beside them. Nothing, and an error,
/// if they are too large together.
std::optional<std::vector<Source>> sources_among(const std::vector<File>& files, Problems& problems);

/// Puts the file in the place of its namesake: by file name, else by id or tag. With no namesake it is added.
void replace_source(std::vector<Source>& sources, const std::filesystem::path& replacement,
                    Problems& problems);

/// Parses a file of the kind expected or, with none expected, of the kind that its main element names.
Source parse_source(std::string_view bytes, std::string file, std::optional<Kind> expected);

} // namespace senet::reading
