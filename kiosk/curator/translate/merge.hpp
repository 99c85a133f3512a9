// Decides what is taken from a translator's units, and stamps it.
#pragma once

#include "kiosk/curator/translate/units.hpp"

namespace senet {

/// The attribute of `<text>` that tells a translator's earlier delivery from a change by the museum. It has a
/// fingerprint for each form that an import wrote, of those words and of the ones that were exported.
inline constexpr std::string_view receipt_attribute = "imported";

/// That attribute, by key.
using Receipts = std::map<std::string, std::string>;

struct Merged {
    /// The texts that change.
    std::vector<std::pair<std::string, Text>> texts;
    Receipts receipts;
    int missing = 0;
};

/// `target` is the language as it is now, which has no texts if it is new.
Merged merge_units(const Exhibit& exhibit, const Language& target, const Receipts& receipts,
                   std::vector<XliffUnit> units, const reading::Report& report);

} // namespace senet
