// Puts lines, pictures and text on paper. Lengths are in tenths of a millimetre.
#pragma once

#include "kiosk/exhibit/ui/pixels.hpp"
#include "kiosk/paint/art.hpp"
#include "kiosk/paint/text.hpp"

namespace senet {

/// Paper is white whatever the screen's theme, so the kit has colours of its own.
namespace inks {
inline constexpr Colour white{1, 1, 1};
inline constexpr Colour ebony{0.07, 0.05, 0.04};
inline constexpr Colour lapis{0.09, 0.21, 0.48};
inline constexpr Colour gold{0.73, 0.51, 0.16};
inline constexpr Colour pale_gold{0.95, 0.78, 0.36};
inline constexpr Colour carnelian{0.70, 0.25, 0.12};
inline constexpr Colour faience{0.18, 0.64, 0.61};
inline constexpr Colour pale_faience{0.89, 0.96, 0.95};
inline constexpr Colour ivory{1, 0.97, 0.88};
inline constexpr Colour pale_lapis{0.78, 0.83, 0.93};
inline constexpr Colour grey{0.33, 0.33, 0.36};
} // namespace inks

struct Type {
    float size = 36;
    bool bold = false;
    Align align = Align::centre;
};

/// A paragraph broken into lines.
struct SetText {
    std::vector<std::string> lines;
    Font font;
    Type type;
    float width = 0;
    /// The distance between lines, and from the top of each to its baseline.
    float pitch = 0;
    float baseline = 0;
    /// No word had to be cut.
    bool fits = true;
};

/// A text to be set at its full size, in as many lines as it takes.
struct Paragraph {
    Phrase text;
    Type type;
    Colour colour = inks::ebony;
    /// The name of a small picture that stands before its first line, or empty.
    std::string_view mark;
};

struct Stroke {
    Colour colour = inks::ebony;
    float width = 3;
    bool dotted = false;
};

class Pen {
public:
    /// The exhibit and the context must outlive this.
    Pen(const Exhibit& exhibit, cairo_t* cairo) : cairo_(cairo), exhibit_(&exhibit), art_(exhibit) {}

    void line(const std::vector<Point>& points, Stroke stroke);
    void polygon(const std::vector<Point>& points, Colour fill, Stroke edge);
    void box(Rect box, Colour fill, Stroke edge, float radius = 0);
    void disc(Point centre, float radius, Colour fill, Stroke edge);

    /// These throw std::runtime_error if the picture cannot be drawn.
    void picture(std::string_view name, Rect box);
    void upside_down(std::string_view name, Rect box);
    void silhouette(std::string_view name, Rect box, Colour colour);

    SetText set(const Paragraph& paragraph, float width) const;
    float height_of(const Paragraph& paragraph, float width) const;
    /// Draws line `index` of the text, in a strip one pitch high whose top left corner is `corner`.
    void text_line(const SetText& text, int index, Point corner, Colour colour);
    /// Draws the paragraph in the middle of `box`. If it does not fit, draws nothing and returns false.
    bool label(const Paragraph& paragraph, Rect box);
    /// The same, in smaller type or cut short if it must be.
    void squeeze(Paragraph paragraph, Rect box);
    /// A picture of a screen, stored as JPEG.
    void screenshot(const Pixels& pixels, Rect box);

private:
    Pattern recorded(std::string_view name, Rect box);
    void draw(const Outline& outline, std::optional<Colour> fill, Stroke edge);

    cairo_t* cairo_;
    const Exhibit* exhibit_;
    Typesetter typesetter_;
    Art art_;
};

int line_count(const SetText& text);

} // namespace senet
