// Which screen is shown, which overlays lie over it, and the sweep from one scene to the next.
#pragma once

#include "kiosk/exhibit/app/screen.hpp"

namespace senet {

class Navigator {
public:
    explicit Navigator(ScreenPtr first) : screen_(std::move(first)) {}

    void show(ScreenPtr screen, const Context& context);
    /// The overlay takes the place of any that are open.
    void open(ScreenPtr overlay, const Context& context);
    /// It lies over them instead, and they come back when it closes.
    void interrupt(ScreenPtr overlay, const Context& context);
    void close();
    /// Tells the screen and every overlay that the content has been replaced.
    void reload(const Context& context);
    /// The same screen sweeps in afresh.
    void sweep();
    /// Overlays face whoever last touched a target, on either side of a table.
    void face(bool far_side) { far_side_ = far_side; }

    void advance(double seconds, const Context& context);
    View view(Canvas canvas, const Facts& facts) const;

    Screen& screen() const { return *screen_; }
    Screen& top() const { return overlays_.empty() ? *screen_ : *overlays_.back(); }
    std::optional<ScreenId> overlay() const;
    bool arriving() const;
    /// Counts the changes of screen and overlay.
    std::uint64_t changes() const { return changes_; }

private:
    void changed();

    ScreenPtr screen_;
    std::vector<ScreenPtr> overlays_;
    bool far_side_ = false;
    bool overlay_faces_far_side_ = false;
    std::uint64_t changes_ = 0;
    std::uint64_t sweeps_ = 0;
    /// Absent until the first change.
    std::optional<double> swept_for_;
};

} // namespace senet
