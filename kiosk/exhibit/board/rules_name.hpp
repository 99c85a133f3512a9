// The name of the rules in play, which is told only when they are not the museum's own.
#pragma once

#include "kiosk/exhibit/content/exhibit.hpp"
#include "kiosk/exhibit/content/words.hpp"

namespace senet {

/// `name` is RuleBook::name or RuleBook::short_name. For the museum's own rules the phrase is empty.
inline Phrase other_rules_name(const Words& words, const RuleSet& rules,
                               std::string RuleBook::* name = &RuleBook::name) {
    const Exhibit& exhibit = words.exhibit();
    return rules.name == exhibit.rules.name ? Phrase{} : words(exhibit.rule_book(rules).*name);
}

} // namespace senet
