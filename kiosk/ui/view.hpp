// One description of the screen, for drawing, hit-testing, keys, speech, layout checks and scripts.
#pragma once

#include "kiosk/exhibit/words.hpp"
#include "kiosk/ui/action.hpp"
#include "kiosk/ui/geometry.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace senet {

/// What the painter draws beneath an item's picture and text.
enum class Shape : std::uint8_t {
    none,
    sky,
    veil,   ///< dims what an overlay covers
    fill,   ///< a flat rectangle of `colour`
    tile,   ///< the same, with round corners
    frame,  ///< an outline of `colour`
    button, ///< ebony
    gold,   ///< the thing to do now
    chosen, ///< ivory: the option in force
    paper,  ///< an ivory panel
    plaque, ///< a dark panel, or a button that is out of use
    disc,   ///< of `colour`, with a gold rim
    coin,
    press,   ///< the glow under a finger
    focus,   ///< four corners
    polygon, ///< through `points`, filled with `colour`
    arc,     ///< a curve of `colour`: `points` holds its start, control point and end
    arrow,   ///< the same, with a head
    dots,    ///< a dotted line through `points`
    line,    ///< a line of `colour` through `points`
    code,    ///< a QR code of `data`
};

enum class Fit : std::uint8_t { contain, cover, stretch, repeat };
enum class Align : std::uint8_t { start, centre, end };

/// The smallest type that a text may shrink to in order to fit its box.
inline constexpr float smallest_type = 30;
inline constexpr float large_text_scale = 1.3F;

struct Type {
    float size = 36;
    /// The name of a theme colour.
    std::string_view ink = "ivory";
    bool bold = false;
    Align align = Align::centre;
    /// Larger text enlarges it. Only numerals and the title, which are large already, say no.
    bool grows = true;
    float letter_spacing = 0;
    /// It starts at the top of its box, not in the middle.
    bool at_top = false;

    bool operator==(const Type&) const = default;
};

/// Everything that decides an item's pixels. Boxes and points are measured from the item's corner.
struct Look {
    Shape shape = Shape::none;
    std::string_view colour;
    std::vector<Point> points;
    std::string data;

    /// A picture's name.
    std::string art;
    Rect art_box;
    Fit fit = Fit::contain;
    /// If set, the picture is drawn as a silhouette of this colour.
    std::string_view tint;
    bool flipped = false;
    /// The picture stands directly before the text, and the two are centred together in `text_box`.
    bool art_leads_text = false;

    Phrase text;
    Rect text_box;
    Type type;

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

/// Where a target comes in the keypad's round. Within a rank, targets keep their order.
enum class Rank : std::uint8_t { first, early, usual, last };

struct Item {
    /// Empty for scenery.
    std::string id;
    Rect rect;
    Look look;
    Pose pose;
    /// What speech says of it. If empty, its text.
    std::vector<Phrase> label;
    /// An item with an action is a target.
    std::optional<Action> action;
    Rank rank = Rank::usual;
    /// Speech reads it out when it appears or changes.
    bool announced = false;
    /// Other items draw its words, which are the first of its label.
    bool titled = false;
    /// It lies under an overlay.
    bool covered = false;
    /// It changes sides in a right-to-left language.
    bool mirrors = true;

    Item& named(std::string name);
    Item& shaped(Shape shape, std::string_view colour = {});
    /// A picture that fills the item, or `box` if one is given.
    Item& showing(std::string art, Fit fit = Fit::contain);
    Item& showing(std::string art, Rect box, Fit fit = Fit::contain);
    Item& tinted(std::string_view colour);
    /// A text that fills the item, or `box` if one is given.
    Item& saying(Phrase text, Type type);
    Item& saying(Phrase text, Type type, Rect box);
    Item& labelled(std::vector<Phrase> phrases);
    Item& doing(Action what, Rank place = Rank::usual);
    Item& posed(Pose how);
    Item& announce();

    /// The label, or failing that the text.
    std::vector<Phrase> spoken() const;
};

struct View {
    /// Back to front, in layout units from the screen's top left corner.
    std::vector<Item> items;
    /// Pixels to a layout unit.
    float scale = 1;
    bool high_contrast = false;
    float text_scale = 1;

    /// The id of the thing to do now. The keypad's focus follows it.
    std::string suggested;
    /// Something is in motion, so the next frame is wanted soon.
    bool moving = false;
    /// Changes when one screen gives way to another, and how far, 0 to 1, the change has got.
    std::uint64_t scene = 0;
    float arrival = 1;

    const Item* find(std::string_view id) const;
    /// The topmost target at that point, or null.
    const Item* target_at(Point point) const;
    /// The targets in the keypad's order.
    std::vector<const Item*> focus_order() const;
};

} // namespace senet
