// Where a screen lays out its items. Screens are composed on a stage of 1920x1080 units, or 1080x1920
// on a portrait screen, reading left to right. The canvas places that stage on the real screen, whose
// sky extends beyond it, and mirrors it for right-to-left languages.
#pragma once

#include "kiosk/ui/pixels.hpp"
#include "kiosk/ui/view.hpp"

namespace senet {

/// The visitor's choices under Access that change what is drawn.
struct Aids {
    bool high_contrast = false;
    bool large_text = false;
    bool reduced_motion = false;
    bool speech = false;
};

/// How the stage sits on a screen.
struct Staging {
    explicit Staging(PixelSize size);

    bool portrait;
    /// Pixels to a unit.
    float scale;
    /// The stage, and the whole screen, in the stage's own coordinates.
    Rect stage;
    Rect screen;
};

class Canvas {
public:
    Canvas(PixelSize size, const Exhibit& content, std::string_view language, Aids chosen);

    const Exhibit& exhibit;
    Words words;
    const Aids aids;
    const Staging staging;

    bool portrait() const { return staging.portrait; }
    template <typename T>
    T pick(T landscape, T upright) const {
        return portrait() ? upright : landscape;
    }
    Rect pick(Rect landscape, Rect upright) const { return portrait() ? upright : landscape; }

    /// The reference lasts until the next item is added.
    Item& add(Rect rect);
    /// The same, for what never changes sides: the board and all that stands on it.
    Item& add_fixed(Rect rect);
    /// An item whose shape runs through `points`, given on the stage.
    Item& add_path(Shape shape, std::string_view colour, std::vector<Point> points);

    /// Counts the items so far, to say where a group starts.
    std::size_t mark() const { return view_.items.size(); }
    /// Turns the items since `mark` upside down within `area`, for a player across a table.
    void turn_round(std::size_t mark, Rect area);
    void shift(std::size_t mark, Point by);
    /// Keeps the items since `mark` from changing sides.
    void fix(std::size_t mark);
    /// For a figure in a panel: the items since `mark` change sides with `area`, but keep their order in it.
    void fix_within(std::size_t mark, Rect area);
    /// Makes everything so far scenery, and dims it.
    void cover();

    void suggest(std::string id) { view_.suggested = std::move(id); }
    /// For a screen with scenes of its own: which this is, and how far it has arrived, 0 to 1.
    void set_scene(std::uint32_t scene, float arrival) {
        view_.scene = scene;
        view_.arrival = aids.reduced_motion ? 1 : std::min(arrival, 1.F);
    }
    void keep_moving() { view_.moving = true; }

    View finish() &&;

private:
    View view_;
};

} // namespace senet
