// What differs between two versions of one XML file, with each step, detail or other member of a list matched
// by what it is and not by where it stands.
#pragma once

#include "kiosk/museum/state/catalogue.hpp"

#include <functional>
#include <set>

namespace senet {

struct Differences {
    /// First the members that are `added`, `removed` or `moved`, with that word for their attribute. The
    /// first two have their own words, if any, and the last its old and new number. Then the attributes.
    std::vector<Change::Detail> details;
    /// Of the texts that came or went with a member.
    std::set<std::string> keys;
};

/// `words_for` gives the wording of a text's key.
Differences differences_between(const Sheet& before, const Sheet& after,
                                const std::function<std::string(const std::string&)>& words_for);

} // namespace senet
