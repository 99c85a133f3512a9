// Walks through every screen and overlay by tapping, as a visitor and then a technician would.
#pragma once

#include "kiosk/exhibit/app/app.hpp"
#include "kiosk/exhibit/ui/canvas.hpp"

#include <functional>

namespace senet {

/// The staff's screens are not laid out for a smaller display than this.
inline constexpr double least_staff_inches = 9.7;

struct Viewing {
    PixelSize size;
    std::string language;
    Aids aids;
    /// As a viewport's.
    float pixel_ratio = 0;

    Viewport viewport() const { return {size, pixel_ratio}; }
};

struct Scene {
    /// Such as `match:preview` or `card:age`.
    std::string name;
    /// What the app says that it is showing.
    ScreenId place;
    std::string language;
    /// In a lesson, its id.
    std::string lesson;
    View view;
    /// The keys of texts that take their turn in it, such as a step's praise.
    std::vector<std::string> other_keys;
};

using SceneVisitor = std::function<void(const Scene&)>;

enum class Depth : std::uint8_t {
    kinds,      ///< one scene of each kind, which is enough to judge colours
    all,        ///< every card, hotspot and page too, and the first step of every lesson
    everything, ///< every step and puzzle too
};

/// Throws std::logic_error if a button is missing, or leads somewhere that it should not.
void visit_scenes(const TextMeasurer& measurer, const Exhibit& exhibit, const Viewing& viewing,
                  const SceneVisitor& visit, Depth depth = Depth::all);

struct Arrival {
    std::unique_ptr<App> app;
    /// If a tap on the way could not be made, why. The app then stands where it had got to.
    std::string obstacle;
};

/// An app that has come to the scene of that name, or to the menu if there is none, and can be played on from
/// there.
Arrival app_at_scene(const TextMeasurer& measurer, const Exhibit& exhibit, const Viewing& viewing,
                     const std::string& name);

} // namespace senet
