#include "kiosk/app/rule_book.hpp"

namespace senet {

std::vector<RuleEntry> rule_book(const Words& words) {
    constexpr std::array pictures{"lessons/pairs",     "lessons/setup",       "lessons/tour",
                                  "lessons/sticks",    "lessons/die",         "lessons/path",
                                  "lessons/lost-turn", "lessons/capture",     "lessons/protection",
                                  "lessons/barrier",   "lessons/bearing-off", "pieces/house-15",
                                  "pieces/house-26",   "pieces/house-27",     "pieces/house-28",
                                  "pieces/house-29",   "states/well-done",    "lessons/time-limit"};
    std::vector<RuleEntry> rules;
    for (const char* picture : pictures) {
        const int number = static_cast<int>(rules.size()) + 1;
        const std::string key = "rule." + std::to_string(number);
        rules.push_back(
            {number, picture, words(key), words.has(key + ".reading") ? words(key + ".reading") : Phrase{}});
    }
    return rules;
}

} // namespace senet
