// What each release shipped, by fingerprint. It tells what a museum has left as it was from what it has
// changed.
#pragma once

#include "kiosk/museum/load/sources.hpp"

#include <set>
#include <unordered_map>

namespace senet::reading {

/// Fingerprints by entry. An entry is a subject and one of its parts, with a space between them:
///
///     text:KEY TAG            a wording         lesson:ID file       all of the file but its place
///     text:KEY TAG/spoken     its spoken form   lesson:ID @order     an attribute, also of a language
///     text:KEY picture        what it describes settings:NAME @ATTR  a value of exhibit.xml
///     note:FINGERPRINT file   a comment         schema:senet file    the schema
using Record = std::unordered_map<std::string, std::string>;

struct Release {
    std::string version;
    Record record;

    /// Empty if the release had no such entry.
    const std::string& at(const std::string& entry) const;
    bool has(const std::string& entry) const { return record.contains(entry); }
};

/// Oldest first. The last is the content that this program ships.
const std::vector<Release>& releases();

/// For `releases` alone, which calls it once.
Release present_release();

/// Whether this release or an earlier one shipped a text with this key.
bool was_shipped(std::string_view key);

/// The wordings, each as `TAG FINGERPRINT`, that were shipped with a spoken form of this fingerprint.
const std::set<std::string>& wordings_shipped_with(const std::string& spoken);

inline constexpr const char* schema_entry = "schema:senet file";

inline std::string text_entry(std::string_view key, std::string_view part) {
    return std::string("text:").append(key).append(" ").append(part);
}

/// `lesson:water`, `language:pt` and so on.
std::string subject_of(const Source& source);

/// The elements of exhibit.xml that hold settings, by their subjects.
std::map<std::string, const Element*> settings_in(const Element& root);

/// The attributes that place a lesson, card or puzzle among the others. They follow a release by themselves.
inline constexpr std::array<std::string_view, 2> placing_attributes{"order", "chapter"};

/// It does not depend on how the file is saved or laid out, nor on `placing_attributes`.
std::string fingerprint_of(const Element& root);
std::string fingerprint_of_schema(std::string_view bytes);

std::vector<std::string> comments_in(const Document& document);

/// One file's entries. A language's stand under the tag given.
Record record_of(const Source& source, const std::string& tag = {});

/// The record of a whole content folder, as a file of `kiosk/museum/load/released`. Throws std::runtime_error
/// if the folder cannot be read.
std::string write_record(const std::filesystem::path& content);
Record read_record(std::string_view written);

} // namespace senet::reading
