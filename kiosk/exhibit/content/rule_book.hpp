// A rule set as visitors read it, on screen and on paper. Texts are keys.
#pragma once

#include "engine/rules/move.hpp"

#include <optional>
#include <string>
#include <vector>

namespace senet {

struct Rule {
    int number = 0;
    std::string picture;
    std::string text;
    /// Our decision where the rules' source is silent. May be empty.
    std::string reading;
    /// The screen shows this in place of the picture. A lost turn stands for its position alone.
    std::optional<Move> example;
    /// It matters only from a start with so many pieces a side, or one that binds the first throw.
    int least_pieces = 0;
    bool opening = false;
};

struct RuleBook {
    struct Section {
        std::string heading;
        std::vector<int> numbers;
    };

    /// By number, from 1.
    std::vector<Rule> rules;
    std::vector<Section> sections;
    /// Those on the school kit's page, in its order, with only the readings that children need.
    std::vector<Rule> for_school;
};

} // namespace senet
