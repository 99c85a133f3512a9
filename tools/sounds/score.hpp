// What each of the exhibit's sounds plays.
#pragma once

#include "tools/sounds/instruments.hpp"

#include <string>
#include <vector>

namespace senet::sounds {

struct Sound {
    std::string name;
    Samples samples;
};

std::vector<Sound> all_sounds();

} // namespace senet::sounds
