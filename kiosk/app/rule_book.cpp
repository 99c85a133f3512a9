#include "kiosk/app/rule_book.hpp"

namespace senet {
namespace {

struct RuleKeys {
    const char* text;
    const char* reading;
    const char* picture;
};

/// In the order of their numbers.
constexpr std::array<RuleKeys, 18> rule_keys{{
    {"rule.1", "rule.1.reading", "lessons/pairs"},
    {"rule.2", "rule.2.reading", "lessons/setup"},
    {"rule.3", "rule.3.reading", "lessons/tour"},
    {"rule.4", "rule.4.reading", "lessons/sticks"},
    {"rule.5", "rule.5.reading", "lessons/die"},
    {"rule.6", "rule.6.reading", "lessons/path"},
    {"rule.7", "rule.7.reading", "lessons/lost-turn"},
    {"rule.8", nullptr, "lessons/capture"},
    {"rule.9", "rule.9.reading", "lessons/protection"},
    {"rule.10", "rule.10.reading", "lessons/barrier"},
    {"rule.11", "rule.11.reading", "lessons/bearing-off"},
    {"rule.12", "rule.12.reading", "pieces/house-15"},
    {"rule.13", "rule.13.reading", "pieces/house-26"},
    {"rule.14", "rule.14.reading", "pieces/house-27"},
    {"rule.15", "rule.15.reading", "pieces/house-28"},
    {"rule.16", "rule.16.reading", "pieces/house-29"},
    {"rule.17", nullptr, "states/well-done"},
    {"rule.18", "rule.18.reading", "lessons/time-limit"},
}};

} // namespace

std::vector<RuleEntry> rule_book(const Words& words) {
    std::vector<RuleEntry> rules;
    rules.reserve(rule_keys.size());
    for (const RuleKeys& keys : rule_keys)
        rules.push_back({static_cast<int>(rules.size()) + 1, keys.picture, words(keys.text),
                         keys.reading != nullptr ? words(keys.reading) : Phrase{}});
    if (!words.exhibit().offer.pairs)
        rules.front() = {1, "choices/friend", words("rule.1.without-pairs")};
    return rules;
}

} // namespace senet
