// Exchanges texts with translators, as XLIFF 1.2.
#pragma once

#include "kiosk/museum/load/load.hpp"

namespace senet {

/// For translation into `tag`, which need not exist. Throws std::runtime_error for a bad tag, or if every
/// text was written in that language.
std::string export_xliff(const Exhibit& exhibit, const std::string& tag);

inline constexpr std::size_t most_xliff_bytes = std::size_t{32} << 20;

struct XliffImport {
    /// With an error among them, nothing is to be written.
    std::vector<Problem> problems;
    /// The language file, and what it is to hold.
    std::filesystem::path file;
    std::string bytes;
    /// The texts that are new or changed, and those that are still not translated, or only in part.
    int changed = 0;
    int missing = 0;
};

/// Writes nothing. `name` is the XLIFF file's, for messages. `tag` serves if the file names no target
/// language, and picks its region or script.
XliffImport import_xliff(const Exhibit& exhibit, std::string_view xliff, const std::string& name,
                         const std::string& tag = {});

/// The plural categories that a translation of `source` has. Without plurals it is only `other`.
std::vector<std::string> forms_for(const Text& source, const PluralRule& target);

} // namespace senet
