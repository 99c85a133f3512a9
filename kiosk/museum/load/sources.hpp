// Decides which of a folder's files are the content's XML, and parses them.
#pragma once

#include "kiosk/exhibit/content/names.hpp"
#include "kiosk/museum/load/folder.hpp"
#include "kiosk/museum/load/xml.hpp"

#include <set>

namespace senet::reading {

enum class Kind : std::uint8_t { exhibit, rule_book, lesson, card, language, theme, puzzle, release };

/// The main element of each kind of file.
inline constexpr Names<Kind, 8> root_names{
    {"exhibit", "rule-book", "lesson", "card", "language", "theme", "puzzle", "release"}};

/// A lesson, card or puzzle: a file with an id, which stands among others of its kind.
constexpr bool is_page(Kind kind) {
    return kind == Kind::lesson || kind == Kind::card || kind == Kind::puzzle;
}

constexpr Change::What subject_for(Kind kind) {
    using enum Change::What;
    return std::array{settings, file, lesson, card, language, theme, puzzle, file}.at(
        static_cast<std::size_t>(kind));
}

inline constexpr const char* schema_file = "schema/senet.xsd";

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
    /// From the content folder.
    std::string path;
    std::string bytes;
};

/// The kind of XML file that is read from that place, or nothing for a backup or a stray.
std::optional<Kind> kind_expected(const File& file,
                                  const std::set<std::pair<std::string, std::string>>& xml_files);

/// The content that this program ships. It is parsed at each call, since it would take megabytes to keep.
std::vector<Source> shipped_sources();

/// The texts of a language file, as far as they can be read.
Language language_in(const Source& source);

/// The keys of the texts that a lesson, a card or exhibit.xml asks for, and the pictures that it names.
std::set<std::string> keys_in(const Element& root);
std::set<std::string> pictures_in(const Element& root);

/// The XML files that count: not backups, and not whatever else lies beside them. Nothing, and an error,
/// if they are too large together.
std::optional<std::vector<Source>> sources_among(const std::vector<File>& files, Problems& problems);

/// Puts the file in the place of its namesake: by file name, else by id or tag. With no namesake it is added.
void replace_source(std::vector<Source>& sources, const std::filesystem::path& replacement,
                    Problems& problems);

/// Parses a file of the kind expected or, with none expected, of the kind that its main element names.
Source parse_source(std::string_view bytes, std::string file, std::optional<Kind> expected);

} // namespace senet::reading
