// A rule set as visitors read it, on screen and on paper. Texts are keys.
#pragma once

#include "engine/rules/move.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace senet {

/// A length of match. Its name is the text `format.ID`.
struct Format {
    std::string id;
    Position start;
    /// About how long it takes.
    int minutes = 0;
    std::string picture;

    std::string name_key() const { return "format." + id; }
};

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

    struct House {
        Square square = 0;
        /// What it does under these rules.
        std::string text;
        /// Told when a piece first comes to rest there. May be empty.
        std::string arrival;
    };

    /// The set's name in full, and short enough for a button.
    std::string name;
    std::string short_name;
    /// Shown as written in every language.
    std::vector<std::string> sources;
    /// One for each marked square.
    std::vector<House> houses;
    /// Shortest first. Empty for the museum's own set, whose formats are the exhibit's.
    std::vector<Format> formats;

    /// By number, from 1.
    std::vector<Rule> rules;
    std::vector<Section> sections;
    /// Those on the school kit's page, in its order, with only the readings that children need.
    std::vector<Rule> for_school;

    /// Null for a plain square.
    const House* house(Square square) const {
        const auto found = std::ranges::find(houses, square, &House::square);
        return found != houses.end() ? &*found : nullptr;
    }
};

} // namespace senet
