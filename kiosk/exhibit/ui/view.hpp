// One description of the screen, for drawing, hit-testing, keys, speech, layout checks and scripts.
#pragma once

#include "kiosk/exhibit/content/words.hpp"
#include "kiosk/exhibit/ui/action.hpp"
#include "kiosk/exhibit/ui/geometry.hpp"
#include "kiosk/exhibit/ui/ink.hpp"
#include "kiosk/exhibit/ui/text.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace senet {

/// What lies beneath an item's picture and text. paths.hpp says how each is drawn.
enum class Shape : std::uint8_t {
    none,
    fill,    ///< a flat rectangle of `colour`
    tile,    ///< the same, with round corners
    button,  ///< lapis, with a pale edge
    gold,    ///< the thing to do now
    paper,   ///< an ivory panel, or the option in force
    pill,    ///< the same with round ends, for the sentence that says what to do
    bubble,  ///< a lapis panel, for what a character says
    plaque,  ///< a dark panel, or a button that is out of use
    disc,    ///< of `colour`, with a dark edge
    press,   ///< the glow under a finger
    focus,   ///< four corners
    polygon, ///< through `points`, filled with `colour`
    pointer, ///< the same, with a dark edge
    arc,     ///< a curve of `colour`: `points` holds its start, control point and end
    arrow,   ///< the same, with a head
    dots,    ///< a dotted line through `points`
    line,    ///< a line of `colour` through `points`
};

enum class Fit : std::uint8_t { contain, cover, stretch, repeat };

/// A text as it has been laid out. Its lines start from the top of its item.
struct TextBlock {
    std::vector<std::string> lines;
    Font font;
    float size = 0;
    Ink ink = Ink::text;
    Align align = Align::centre;
    /// In units: the height of a capital I, the distance between lines, and the first one's baseline.
    float capital = 0;
    float pitch = 0;
    float baseline = 0;
    /// The part of it that its box has room for at full size. Under 1, it was made smaller or sticks out.
    float room = 1;
    /// The size of that box.
    Size box;

    bool operator==(const TextBlock&) const = default;
};

/// Everything that decides an item's pixels. Points are measured from the item's corner.
struct Look {
    Shape shape = Shape::none;
    Ink colour = Ink::none;
    std::vector<Point> points;

    /// A picture's name.
    std::string art;
    /// If not empty, the picture is a QR code of this.
    std::string data;
    Fit fit = Fit::contain;
    /// If not empty, where the whole picture lies. The item shows only its own part of it.
    Rect frame;
    /// The picture is being moved, so speed matters more than sharpness.
    bool rough = false;
    /// With Fit::repeat, the size of one copy.
    Size repeat;
    /// If set, the picture is drawn as a silhouette of this colour.
    Ink tint = Ink::none;
    bool flipped = false;
    /// The picture is turned a quarter turn anticlockwise, for a board that stands upright.
    bool on_its_side = false;

    Phrase text;
    TextBlock block;

    bool is_blank() const {
        return shape == Shape::none && art.empty() && data.empty() && block.lines.empty();
    }
    /// One rectangle of colour, and nothing else.
    bool is_flat() const { return shape == Shape::fill && art.empty() && text.shown.empty(); }
    bool operator==(const Look&) const = default;
};

/// How an item's pixels are laid on the screen, about its centre.
struct Pose {
    float opacity = 1;
    /// Radians, clockwise.
    float angle = 0;
    float scale_x = 1;
    float scale_y = 1;

    bool operator==(const Pose&) const = default;
};

/// Where a target comes in the keys' order. Within a rank, targets keep their order.
enum class Rank : std::uint8_t { first, early, usual, last };

/// The first text and the first picture within a named item, which other items draw.
struct Contents {
    Phrase text;
    TextBlock block;
    std::string art;
};

/// How touch, the keys, speech and scripts know an item.
struct Identity {
    std::string id;
    /// With an action it is a target, and is never smaller than a target must be.
    std::optional<Action> action;
    /// What speech says of it. If empty, its first text.
    std::vector<Phrase> label;
    Rank rank = Rank::usual;
    /// Speech reads it out when it appears or changes.
    bool announced = false;
    /// It asks to be the view's `suggested`.
    bool suggested = false;
};

/// An item either has a look, and is drawn, or has an id, and stands for the items drawn within it.
struct Item : Identity {
    Rect rect;
    Look look;
    Pose pose;
    Contents contents;
    /// It lies under an overlay.
    bool covered = false;
    /// It faces the far side of a table.
    bool turned = false;

    Item& shaped(Shape shape, Ink colour = Ink::none);
    Item& showing(std::string art, Fit fit = Fit::contain);
    Item& tinted(Ink colour);
    Item& posed(Pose how);

    /// The label, or failing that the text.
    std::vector<Phrase> spoken() const;
};

/// Null if there is no item, or it is no target.
inline const Action* action_in(const Item* item) {
    return item != nullptr && item->action ? &*item->action : nullptr;
}

struct View {
    /// Back to front, in layout units from the screen's top left corner.
    std::vector<Item> items;
    /// Pixels to a layout unit.
    float scale = 1;
    Theme theme = Theme::standard;

    /// The id of the one target that gold or the hand points at. Empty where the visitor must choose.
    std::string suggested;
    /// Where the keys' focus starts, if not there: the first of the choices, say.
    std::string first_choice;
    /// The picture that fingers can move, if there is one.
    std::optional<Zoomable> zoomable;
    /// Something is in motion, so the next frame is wanted soon.
    bool moving = false;
    /// Changes when one screen gives way to another, and how far, 0 to 1, the change has got.
    std::uint64_t scene = 0;
    float arrival = 1;

    const Item* find(std::string_view id) const;
    /// The topmost target at that point, or null.
    const Item* target_at(Point point) const;
    /// The targets in the keys' order.
    std::vector<const Item*> focus_order() const;
    /// The target that carries the visit on with the fewest keys. May be empty.
    const std::string& next_target() const { return first_choice.empty() ? suggested : first_choice; }
};

} // namespace senet
