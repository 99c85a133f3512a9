// What differs between two states of the content, in the things that a curator knows: one change for a card,
// with its texts, recordings and picture.
#pragma once

#include "kiosk/museum/state/catalogue.hpp"

#include <nlohmann/json_fwd.hpp>

namespace senet {

std::vector<Change> changes_between(const Catalogue& before, const Catalogue& after);
/// The same, for a caller that has their `differing_files` already.
std::vector<Change> changes_in(const std::vector<std::string>& files, const Catalogue& before,
                               const Catalogue& after);

/// Small enough to be stored with every edition and every step of a draft.
ChangeSummary summary_of(std::vector<Change> changes);

void to_json(nlohmann::json& json, const Change& change);
/// As the members `changes` and `count`.
void to_json(nlohmann::json& json, const ChangeSummary& summary);
void from_json(const nlohmann::json& json, ChangeSummary& summary);

} // namespace senet
