// Collects the items of one view, and knows the screen, the language and the visitor's aids.
#pragma once

#include "kiosk/exhibit/ui/sizes.hpp"
#include "kiosk/exhibit/ui/view.hpp"

#include <functional>
#include <map>
#include <span>

namespace senet {

/// The visitor's choices under Access.
struct Aids {
    bool high_contrast = false;
    bool large_text = false;
    bool reduced_motion = false;
    bool speech = false;
    /// Speech keeps to the facts of the game.
    bool brief = false;

    bool operator==(const Aids&) const = default;
};

struct TextStyle {
    TypeSize size = TypeSize::body;
    Ink ink = Ink::text;
    bool bold = false;
    bool italic = false;
    Align align = Align::centre;
    bool spaced = false;
};

/// The font for a phrase: its language's own, then the museum's.
Font font_for(const Exhibit& exhibit, const Phrase& phrase, const TextStyle& style);

class Box;
class Layout;
/// Boxes that are slow to measure, kept from one view to the next for one screen and one content.
using BoxMemory = std::map<std::string, std::shared_ptr<const Layout>>;

class Canvas {
public:
    Canvas(const Viewport& viewport, const Exhibit& content, std::string_view language, Aids chosen,
           const TextMeasurer& text_measurer, BoxMemory& memory);

    const Exhibit& exhibit;
    const TextMeasurer& measurer;
    const Aids aids;
    const Sizes sizes;
    Words words;
    /// Whether rows now run from the right. It follows the language, except within what never mirrors.
    bool right_to_left;

    void set_language(std::string_view tag);
    /// The point that far along the middle of `rect`, from the side where reading starts.
    Point along(Rect rect, float far) const {
        return {right_to_left ? rect.right() - far : rect.x + far, rect.centre().y};
    }

    /// The box of that name for this language and these aids, which `make` is asked for only once.
    Box remembered(const std::string& name, const std::function<Box()>& make) const;

    /// The reference lasts until the next item is added.
    Item& add(Rect rect);
    /// An item whose shape runs through `points`.
    Item& add_path(Shape shape, Ink colour, std::vector<Point> points);

    /// Counts the items so far, to say where a group starts.
    std::size_t mark() const { return view_.items.size(); }
    std::span<Item> since(std::size_t mark) { return std::span(view_.items).subspan(mark); }
    /// Turns the items since `mark` upside down within `area`, for a player across a table.
    void turn_round(std::size_t mark, Rect area);
    /// Of the items since `mark`, keeps only what speech and scripts know by an id that no earlier item has.
    void keep_unseen(std::size_t mark);
    /// Makes everything so far scenery, and dims it.
    void cover();

    void suggest(std::string id) { view_.suggested = std::move(id); }
    void set_first_choice(std::string id) { view_.first_choice = std::move(id); }
    void set_theme(Theme theme) { view_.theme = theme; }
    /// For a screen with scenes of its own: which this is, and how far it has arrived, 0 to 1.
    void set_scene(std::uint32_t scene, float arrival);
    Theme theme() const { return view_.theme; }
    void set_zoomable(const Zoomable& zoomable) { view_.zoomable = zoomable; }
    void keep_moving() { view_.moving = true; }

    /// Moves the items clear of the insets, and carries the backgrounds on under them.
    View finish() &&;

private:
    BoxMemory* memory_;
    View view_;
};

} // namespace senet
