// What an exported unit remembers of the content that it was made from.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace senet {

struct ExportRecord {
    std::string source_language;
    std::string target_language;
    /// The fingerprints of the whole source text, and of the translation in this unit, which may be empty.
    std::string source;
    std::string target;
    /// It was sent out for review.
    bool was_marked = false;
};

/// One word, with its version, so that no tool wraps it: `senet1/en/es/1a2b3c4d/5e6f7a8b/current`.
std::string record_text(const ExportRecord& record);

/// The first record anywhere in `text`.
std::optional<ExportRecord> record_in(std::string_view text);

} // namespace senet
