// Drives an App by its ids, and stops at the first tap that cannot be made or scene that is not the one
// meant.
#pragma once

#include "kiosk/app/app.hpp"
#include "kiosk/audit/scenes.hpp"

namespace senet {

class Walker {
public:
    Walker(std::shared_ptr<const Exhibit> exhibit, PixelSize size, const SceneVisitor& visit, Depth depth);

    /// Taps each id in turn, turning pages to find it if need be. Throws std::logic_error if one is not
    /// there.
    void tap(std::initializer_list<std::string> ids);
    bool offers(const std::string& id) const;
    void wait(double seconds);
    /// Restarts the match from there, and throws `value` unless it is 0.
    void play_from(std::string_view position, Throw value);

    /// Hands the scene to the visitor. Throws std::logic_error unless the app is at `place`.
    void show(ScreenId place, const std::string& name);
    /// The same for each of its pages.
    void show_pages(ScreenId place, const std::string& name);

    void turn_to_last_page();

    bool thorough() const { return depth_ == Depth::all; }

    App app;

private:
    void press(const View& view, const Item& item);

    ai::Advisor advisor_;
    const SceneVisitor& visit_;
    Depth depth_;
};

} // namespace senet
