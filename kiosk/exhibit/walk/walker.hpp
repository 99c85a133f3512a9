// Drives an App by its ids, and stops at the first tap that cannot be made or scene that is not the one
// meant.
#pragma once

#include "kiosk/exhibit/app/app.hpp"
#include "kiosk/exhibit/walk/scenes.hpp"

namespace senet {

class Walker {
public:
    Walker(const TextMeasurer& measurer, std::shared_ptr<const Exhibit> exhibit, const Viewport& viewport,
           const SceneVisitor& visit, Depth depth);

    /// Taps each id in turn, turning pages to find it if need be. Throws std::logic_error if one is not
    /// there.
    void tap(std::initializer_list<std::string> ids);
    /// For what would take many taps.
    void perform(const Action& action);
    bool offers(const std::string& id) const;
    void wait(double seconds);
    /// Restarts the match from there, and throws `value` unless it is 0.
    void play_from(std::string_view position, Throw value);

    /// Hands the scene to the visitor. Throws std::logic_error unless the app is at `place`.
    void show(ScreenId place, const std::string& name, std::vector<std::string> other_keys = {});
    /// The same for each of its pages.
    void show_pages(ScreenId place, const std::string& name);

    bool thorough() const { return depth_ != Depth::kinds; }
    bool exhaustive() const { return depth_ == Depth::everything; }

    /// Whether a scene whose name starts so is worth the way there.
    bool wants(const std::string& start) const {
        return destination.empty() || (destination + ":").starts_with(start + ":");
    }

    /// If not empty, the only scene that matters.
    std::string destination;

    App app;

private:
    void press(const View& view, const Item& item);

    ai::Advisor advisor_;
    const SceneVisitor& visit_;
    Depth depth_;
};

} // namespace senet
