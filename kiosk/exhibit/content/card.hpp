// A page of Explore: a picture with its story and, for a museum's object, its label and details.
#pragma once

#include "engine/rules/position.hpp"

#include <string>
#include <vector>

namespace senet {

/// A detail of a card's picture. Lengths are fractions of the picture, from its top left corner.
struct Hotspot {
    float x = 0;
    float y = 0;
    /// Text keys. The title may be empty.
    std::string text;
    std::string title;
    /// A region round the point, or zero for none.
    float width = 0;
    float height = 0;
};

/// The strings from `title` to `location` are text keys, and all but the first two may be empty.
struct Card {
    std::string id;
    std::string title;
    std::string text;
    std::string caption;
    std::string credit;
    /// What speech says of the picture.
    std::string description;
    std::string date;
    std::string material;
    /// Where to find the object in the gallery.
    std::string location;
    /// The object number, shown as written in every language.
    std::string number;
    std::string picture;
    std::vector<Hotspot> hotspots;
    std::vector<std::string> sources;
    /// The houses, and the ids of the lessons, at which it is offered.
    Squares houses = 0;
    std::vector<std::string> lessons;
    /// It leads to the comparison of the rule sets.
    bool ways = false;
    /// Where it is written, for messages.
    std::string file;
    int line = 0;
};

} // namespace senet
