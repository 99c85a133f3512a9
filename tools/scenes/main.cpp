// Writes a picture of every screen and overlay, for looking them over, and prints their layout faults.
#include "kiosk/audit/layout.hpp"
#include "kiosk/audit/scenes.hpp"
#include "kiosk/load/load.hpp"
#include "kiosk/load/locations.hpp"

#include <iostream>

int main(int count, char** arguments) {
    using namespace senet;
    const std::vector<std::string> words(arguments + 1, arguments + count);
    if (words.size() < 4) {
        std::cerr
            << "usage: senet_scenes FOLDER WIDTH HEIGHT LANGUAGE [high-contrast] [large-text] [speech]\n";
        return 2;
    }
    const auto given = [&](const char* word) {
        return std::find(words.begin(), words.end(), word) != words.end();
    };
    const Viewing viewing{{std::stoi(words[1]), std::stoi(words[2])},
                          words[3],
                          {.high_contrast = given("high-contrast"),
                           .large_text = given("large-text"),
                           .speech = given("speech")}};
    const Loaded loaded = load_exhibit({shipped_locations().content, shipped_locations().assets});
    for (const Problem& problem : loaded.problems)
        std::cerr << to_text(problem) << '\n';
    if (!loaded.exhibit)
        return 1;

    std::filesystem::create_directories(words[0]);
    Painter painter(*loaded.exhibit, viewing.size);
    int number = 100;
    visit_scenes(*loaded.exhibit, viewing, [&](std::string name, const View& view) {
        Faults faults = geometry_faults(view, viewing.size);
        for (std::string& fault : fit_faults(view, painter.rasteriser()))
            faults.push_back(std::move(fault));
        if (const Contrast lowest = lowest_contrast(view, painter); lowest.ratio < least_contrast)
            faults.push_back(lowest.where + " has a contrast of " + std::to_string(lowest.ratio));
        for (const std::string& fault : faults)
            std::cout << name << ": " << fault << '\n';
        std::replace(name.begin(), name.end(), ':', '-');
        painter.save_png(std::filesystem::path(words[0]) / (std::to_string(++number) + "-" + name + ".png"));
    });
}
