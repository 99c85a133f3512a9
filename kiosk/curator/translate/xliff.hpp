// Reads an XLIFF 1.0, 1.1 or 1.2 file, as any tool writes it, into plain units.
#pragma once

#include "kiosk/curator/translate/record.hpp"
#include "kiosk/museum/load/report.hpp"

#include <optional>

namespace senet {

struct XliffUnit {
    /// Whatever may hold the id that it was exported with: tools keep that in different places. The first is
    /// what to call it.
    std::vector<std::string> names;
    /// With italics as markup.hpp says. They are wordings only after `settle` in wording.hpp.
    std::string source;
    std::string target;
    std::optional<ExportRecord> record;
    int line = 0;
    bool keeps_spaces = false;
    /// One of its sentences has no translation, or is as in the source.
    bool lacks_segment = false;
    bool copies_segment = false;
    /// It has an `<alt-trans>`.
    bool has_suggestion = false;
    /// It is under `translate="no"`.
    bool is_locked = false;
    /// Its target translates other words than its source, such as several units at once.
    bool is_merged = false;
    /// Its state says that the translator has not begun.
    bool is_new = false;
    /// Its state asks for another look.
    bool needs_review = false;
    /// A tool says that it is only a match or a draft.
    bool is_draft = false;
    /// It has `approved="yes"`, which the export also writes.
    bool is_approved = false;
    /// Someone has signed it off, in a way that the export never does.
    bool is_final = false;
};

struct Xliff {
    /// Each may be empty.
    std::string source_language;
    std::string target_language;
    /// The language that the export was asked for, which a tool may have changed or dropped since.
    std::string exported_for;
    std::vector<XliffUnit> units;
};

/// Nothing, and an error, if it cannot be read.
std::optional<Xliff> read_xliff(std::string_view bytes, const reading::Report& report);

} // namespace senet
