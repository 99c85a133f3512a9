// A box is a part of a screen that can say how much room it needs, and then fill the room that it gets.
// Screens build a tree of boxes for each view. Sizes come from the words, so any language and screen fit.
#pragma once

#include "kiosk/exhibit/ui/canvas.hpp"

#include <functional>
#include <memory>

namespace senet {

struct Widths {
    /// Below this a word would have to be cut.
    float least = 0;
    /// With this much, nothing wraps.
    float natural = 0;
};

/// What a kind of box implements.
class Layout {
public:
    virtual ~Layout() = default;
    virtual Widths widths(const Canvas& canvas) const = 0;
    /// The least height that it needs at that width.
    virtual float height(const Canvas& canvas, float width) const = 0;
    virtual void place(Canvas& canvas, Rect rect) const = 0;
};

/// Cheap to copy. A box made with no arguments is nothing, and rows and columns pass over it.
class Box {
public:
    Box() = default;
    explicit Box(std::shared_ptr<const Layout> layout) : layout_(std::move(layout)) {}

    const std::shared_ptr<const Layout>& layout() const { return layout_; }
    bool empty() const { return layout_ == nullptr; }
    Widths widths(const Canvas& canvas) const;
    float height(const Canvas& canvas, float width) const;
    bool fits(const Canvas& canvas, Size room) const;
    /// The least width, up to `widest`, at which it fits that height.
    float width_for(const Canvas& canvas, float room_down, float widest) const;
    void place(Canvas& canvas, Rect rect) const;

    // Each of these gives the box wrapped in another. An empty box stays empty.
    Box known_as(Identity identity) const;
    Box named(std::string id) const { return known_as({std::move(id)}); }
    /// Speech reads it when it appears or changes.
    Box announced(std::string id) const { return known_as({.id = std::move(id), .announced = true}); }
    Box padded(float across, float down) const;
    Box on(Shape shape, Ink colour = Ink::none) const;
    Box at_least(Size size) const;
    /// It takes no more room than it needs, or than `size` where that is larger, and stands in the rest.
    Box shrunk(Align across = Align::centre, Align down = Align::centre, Size size = {}) const;
    /// It asks for the width at which nothing in it wraps.
    Box unwrapped() const;
    /// It is no wider than that.
    Box at_most(float most) const;
    /// Its rows run from the left in every language.
    Box unmirrored() const;
    /// It takes its room and draws nothing. Stacked with another, it keeps the layout still when they swap.
    Box hidden() const;
    /// Its text is there for speech and scripts, and is not drawn.
    Box undrawn() const;
    /// Nothing of it is drawn and it takes no room, but speech and scripts have what is not shown elsewhere.
    Box unseen() const;
    /// It faces the far side of a table.
    Box turned() const;

    // These tell a row or column how to treat it, so they come last.
    /// It takes a share of the room that is left over.
    Box growing(float share = 1) const;
    /// It is left out where there is no room for it.
    Box optional() const;
    float share() const { return share_; }
    bool is_optional() const { return optional_; }

private:
    std::shared_ptr<const Layout> layout_;
    float share_ = 0;
    bool optional_ = false;
};

using Boxes = std::vector<Box>;

/// A drawing with a geometry of its own, which needs at least `least` and is never mirrored within.
Box drawing(Size least, std::function<void(Canvas&, Rect)> draw);

/// A picture that fills whatever room it gets, which is at least `least`.
Box picture(std::string name, Size least, Fit fit = Fit::contain);

/// A silhouette of one colour. Arrows point along the direction of reading.
Box icon(const std::string& name, float side, Ink tint);

/// A QR code of the link, named `qr`.
Box qr_code(std::string link, float side);

/// Room that stays empty.
Box blank(Size size = {});

} // namespace senet
