// Writes a picture of every screen and overlay, for looking them over, and prints their layout faults.
#include "kiosk/museum/check/layout.hpp"
#include "kiosk/museum/check/placements.hpp"
#include "kiosk/paint/text.hpp"
#include "kiosk/session/storage.hpp"

#include <algorithm>
#include <iostream>

int main(int count, char** arguments) {
    using namespace senet;
    const std::vector<std::string> words(arguments + 1, arguments + count);
    if (words.size() < 5) {
        std::cerr << "usage: senet_scenes FOLDER|- WIDTH HEIGHT INCHES LANGUAGE [high-contrast] [large-text] "
                     "[speech] [table]\n"
                     "With - for the folder nothing is painted, and contrast is not measured.\n";
        return 2;
    }
    const auto given = [&](const char* word) {
        return std::find(words.begin(), words.end(), word) != words.end();
    };
    const Viewing viewing{{std::stoi(words[1]), std::stoi(words[2])},
                          words[4],
                          {.high_contrast = given("high-contrast"),
                           .large_text = given("large-text"),
                           .speech = given("speech")}};
    const Storage storage({});
    Exhibit exhibit = *storage.content();
    exhibit.display = {.diagonal_inches = std::stod(words[3]), .face_to_face = given("table")};

    const bool painted = words[0] != "-";
    if (painted)
        std::filesystem::create_directories(words[0]);
    Painter painter(exhibit, viewing.size);
    int number = 100;
    visit_scenes(text_measurer(), exhibit, viewing, [&](const Scene& scene) {
        Faults faults = geometry_faults(scene.view, viewing.size, exhibit.display);
        for (const Misfit& misfit : misfits_in(exhibit, scene))
            faults.push_back(misfit.text.key + " \"" + misfit.text.shown + "\" does not fit");
        if (painted) {
            if (const Contrast lowest = lowest_contrast(scene.view, painter); lowest.ratio < least_contrast)
                faults.push_back(lowest.where + " has a contrast of " + to_tenths(lowest.ratio));
            std::string name = scene.name;
            std::replace(name.begin(), name.end(), ':', '-');
            painter.paint_whole(scene.view);
            painter.save_png(std::filesystem::path(words[0]) /
                             (std::to_string(++number) + "-" + name + ".png"));
        }
        for (const std::string& fault : faults)
            std::cout << scene.name << ": " << fault << '\n';
    });
}
