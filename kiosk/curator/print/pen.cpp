#include "kiosk/curator/print/pen.hpp"

#include "kiosk/exhibit/ui/canvas.hpp"
#include "kiosk/paint/photo.hpp"

#include <stdexcept>

namespace senet {

int line_count(const SetText& text) {
    return static_cast<int>(text.lines.size());
}

void Pen::draw(const Outline& outline, std::optional<Colour> fill, Stroke edge) {
    trace(cairo_, outline);
    if (fill) {
        set_colour(cairo_, *fill);
        cairo_fill_preserve(cairo_);
    }
    set_colour(cairo_, edge.colour);
    stroke_path(cairo_, edge.width, edge.dotted ? edge.width * 3.0 : 0);
}

void Pen::line(const std::vector<Point>& points, Stroke stroke) {
    draw({Outline::Kind::line, points}, std::nullopt, stroke);
}

void Pen::polygon(const std::vector<Point>& points, Colour fill, Stroke edge) {
    draw({Outline::Kind::polygon, points}, fill, edge);
}

void Pen::box(Rect box, Colour fill, Stroke edge, float radius) {
    draw({.rect = box, .radius = radius}, fill, edge);
}

void Pen::disc(Point centre, float radius, Colour fill, Stroke edge) {
    box(around(centre, 2 * radius, 2 * radius), fill, edge, radius);
}

void Pen::picture(std::string_view name, Rect box) {
    if (const std::string problem = art_.draw(cairo_, name, box); !problem.empty())
        throw std::runtime_error("cannot draw the picture \"" + std::string(name) + "\": " + problem);
}

Pattern Pen::recorded(std::string_view name, Rect box) {
    cairo_save(cairo_);
    cairo_rectangle(cairo_, box.x, box.y, box.w, box.h);
    cairo_clip(cairo_);
    cairo_push_group(cairo_);
    picture(name, box);
    Pattern drawing(cairo_pop_group(cairo_));
    cairo_restore(cairo_);
    return drawing;
}

void Pen::upside_down(std::string_view name, Rect box) {
    // librsvg refuses to draw a translucent shape on a turned context, so a recording is turned.
    const Pattern drawing = recorded(name, box);
    cairo_save(cairo_);
    cairo_translate(cairo_, box.x + box.right(), box.y + box.bottom());
    cairo_scale(cairo_, -1, -1);
    cairo_set_source(cairo_, drawing.get());
    cairo_rectangle(cairo_, box.x, box.y, box.w, box.h);
    cairo_fill(cairo_);
    cairo_restore(cairo_);
}

void Pen::silhouette(std::string_view name, Rect box, Colour colour) {
    const Pattern shape = recorded(name, box);
    set_colour(cairo_, colour);
    cairo_mask(cairo_, shape.get());
}

SetText Pen::set(const Paragraph& paragraph, float width) const {
    SetText text{.font = font_for(*exhibit_, paragraph.text, {.bold = paragraph.type.bold}),
                 .type = paragraph.type,
                 .width = width};
    const auto metrics = text_measurer().measure(paragraph.text.with_italics(), text.font);
    text.font.right_to_left = metrics->right_to_left;
    // A name or a number lines up with the page, whichever way its own letters run.
    const Language* language = exhibit_->language(paragraph.text.language);
    if (language != nullptr && language->right_to_left != metrics->right_to_left &&
        text.type.align != Align::centre)
        text.type.align = text.type.align == Align::start ? Align::end : Align::start;
    // The type shrinks only for a word that is wider than a line, and no further than 8.5 points.
    constexpr float smallest = 30;
    float& size = text.type.size;
    size = std::min(size, std::max(smallest, width / std::max(widest_word(*metrics), 1.F)));
    const Wrapping wrapping =
        text.type.align == Align::centre ? wrap_evenly(*metrics, width / size) : wrap(*metrics, width / size);
    text.lines = lines_of(*metrics, wrapping);
    text.fits = wrapping.whole_words;
    // Paper has room for more air between lines than the screen has.
    constexpr float air = 0.05F;
    text.pitch = (metrics->pitch + air) * size;
    text.baseline = (metrics->baseline + air / 2) * size;
    return text;
}

float Pen::height_of(const Paragraph& paragraph, float width) const {
    const SetText text = set(paragraph, width);
    return line_count(text) * text.pitch;
}

void Pen::text_line(const SetText& text, int index, Point corner, Colour colour) {
    set_colour(cairo_, colour);
    typesetter_.draw(cairo_, text.lines.at(index), text.font, text.type.size, text.type.align,
                     {corner.x, corner.y + text.baseline}, text.width);
}

void Pen::squeeze(Paragraph paragraph, Rect box) {
    constexpr float smallest = 24;
    for (; paragraph.type.size > smallest; paragraph.type.size -= 2)
        if (label(paragraph, box))
            return;
    SetText text = set(paragraph, box.w);
    const int lines = std::min(line_count(text), std::max(1, static_cast<int>(box.h / text.pitch)));
    if (lines < line_count(text))
        text.lines[lines - 1] += "…";
    for (int index = 0; index < lines; ++index)
        text_line(text, index, {box.x, box.centre().y + (index - lines / 2.F) * text.pitch},
                  paragraph.colour);
}

void Pen::screenshot(const Pixels& pixels, Rect box) {
    // Cairo writes the attached JPEG and never reads the surface's own pixels.
    const Surface picture(
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels.size.width, pixels.size.height));
    auto* jpeg = new std::string(jpeg_of(pixels, 82));
    cairo_surface_set_mime_data(
        picture.get(), CAIRO_MIME_TYPE_JPEG, reinterpret_cast<const unsigned char*>(jpeg->data()),
        jpeg->size(), [](void* bytes) { delete static_cast<std::string*>(bytes); }, jpeg);
    cairo_save(cairo_);
    cairo_translate(cairo_, box.x, box.y);
    cairo_scale(cairo_, box.w / pixels.size.width, box.h / pixels.size.height);
    cairo_set_source_surface(cairo_, picture.get(), 0, 0);
    cairo_paint(cairo_);
    cairo_restore(cairo_);
}

bool Pen::label(const Paragraph& paragraph, Rect box) {
    const SetText text = set(paragraph, box.w);
    const float spare = box.h - line_count(text) * text.pitch;
    if (spare < 0 || !text.fits)
        return false;
    for (int index = 0; index < line_count(text); ++index)
        text_line(text, index, {box.x, box.y + spare / 2 + index * text.pitch}, paragraph.colour);
    return true;
}

} // namespace senet
