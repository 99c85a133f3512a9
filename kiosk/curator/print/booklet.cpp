#include "kiosk/curator/print/booklet.hpp"

#include <cairo-pdf.h>

#include <stdexcept>

#include <algorithm>

namespace senet {
namespace {

constexpr double points_per_unit = 72 / 254.0;
/// Photos are loaded at one pixel to a device unit, so this prints a logo at 508 dots to the inch.
constexpr double dots_per_unit = 2;

/// The board's page has the least margin that printers can be relied on for.
constexpr float landscape_margin = 100;
constexpr float portrait_margin = 140;
constexpr float footer_height = 130;
constexpr float gutter = 40;

Surface pdf_surface(std::string& bytes) {
    Surface surface(cairo_pdf_surface_create_for_stream(append_to_string, &bytes, 1, 1));
    cairo_surface_set_device_scale(surface.get(), points_per_unit / dots_per_unit,
                                   points_per_unit / dots_per_unit);
    return surface;
}

Rect sheet_of(PaperSize paper, Orientation orientation) {
    Rect sheet{0, 0, paper.width, paper.height};
    if (orientation == Orientation::landscape)
        std::swap(sheet.w, sheet.h);
    return sheet;
}

float indent_for_mark(const Paragraph& paragraph) {
    return paragraph.mark.empty() ? 0 : paragraph.type.size * 1.4F;
}

} // namespace

Booklet::Booklet(const Exhibit& exhibit, std::string_view language, PaperSize paper,
                 std::string_view rule_set)
    : surface_(pdf_surface(bytes_)), cairo_(cairo_create(surface_.get())), rules(exhibit.rules_of(rule_set)),
      rule_book(exhibit.rule_book(rules)), words(exhibit, language), pen(exhibit, cairo_.get()),
      exhibit_(&exhibit), paper_(paper) {
    cairo_scale(cairo_.get(), dots_per_unit, dots_per_unit);
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE,
                                   words("title.name").shown.c_str());
    if (!exhibit.museum.empty())
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_AUTHOR, exhibit.museum.c_str());
}

Rect Booklet::in_reading_order(Rect part, Rect whole) const {
    if (words.language().right_to_left)
        part.x = whole.right() - (part.x - whole.x) - part.w;
    return part;
}

std::vector<Paragraph> Booklet::credits() const {
    const Phrase credit = rules.name == exhibit_->rules.name
                              ? words("print.credit")
                              : words("print.credit.way", {{"rules", words(rule_book.name).shown}});
    return {{words.literal(exhibit_->museum), {.size = 34, .bold = true}, inks::lapis},
            {credits_rules ? credit : Phrase{}, {.size = 30}}};
}

void Booklet::draw_footer(Rect footer) {
    constexpr float side = 240;
    pen.line({{footer.x, footer.y}, {footer.right(), footer.y}}, {inks::gold, 3});
    const Rect below = footer.part(0, 14, footer.w, footer.h - 14);
    Rect logo = in_reading_order(below.part(0, 0, side - 20, below.h), below).inset(0, 4);
    if (const auto facts = exhibit_->picture_facts.find(exhibit_->logo);
        facts != exhibit_->picture_facts.end() && facts->second.light) {
        // A pale logo would vanish on paper.
        constexpr float padding = 10;
        const float height = std::min(logo.h - 2 * padding, (logo.w - 2 * padding) / facts->second.aspect);
        logo = around(logo.centre(), height * facts->second.aspect, height);
        pen.box(logo.inset(-padding, -padding), inks::lapis, {inks::lapis, 1}, padding);
    }
    pen.picture(exhibit_->logo.empty() ? "ornament/title-signs" : exhibit_->logo, logo);
    pen.label(
        {words.literal(std::to_string(page_)), {.size = 36, .bold = true, .align = Align::end}, inks::lapis},
        in_reading_order(below.part(below.w - side, 0, side, below.h), below));

    Rect middle = below.inset(side, 0);
    float spare = middle.h;
    for (const Paragraph& credit : credits())
        spare -= pen.height_of(credit, middle.w);
    if (spare < 0) {
        credits_owed_ = true;
        return;
    }
    middle.y += spare / 2;
    for (const Paragraph& credit : credits()) {
        middle.h = pen.height_of(credit, middle.w);
        credits_owed_ |= !pen.label(credit, middle.inset(0, -1));
        middle.y += middle.h;
    }
}

void Booklet::turn_page() {
    if (page_ > 0) {
        draw_footer(footer_);
        cairo_show_page(cairo_.get());
    }
    ++page_;
    const Rect sheet = sheet_of(paper_, orientation_);
    cairo_pdf_surface_set_size(surface_.get(), sheet.w * points_per_unit, sheet.h * points_per_unit);
    const float margin = orientation_ == Orientation::landscape ? landscape_margin : portrait_margin;
    room_ = sheet.inset(margin, margin);
    footer_ = room_.part(0, room_.h - footer_height, room_.w, footer_height);
    room_.h -= footer_height + 24;
    full_height_ = room_.h;
}

void Booklet::start_page(const std::string& name, Orientation orientation) {
    orientation_ = orientation;
    turn_page();
    cairo_pdf_surface_add_outline(surface_.get(), CAIRO_PDF_OUTLINE_ROOT, name.c_str(),
                                  ("page=" + std::to_string(page_)).c_str(), CAIRO_PDF_OUTLINE_FLAG_OPEN);
}

void Booklet::start_part(const Phrase& heading, Orientation orientation) {
    start_page(heading.shown, orientation);
    pen.picture("ornament/winged-sun", take(104));
    skip(10);
    add(Paragraph{heading, {.size = 84, .bold = true}, inks::lapis});
}

Phrase Booklet::naming_rules(Phrase heading) const {
    if (rules.name != exhibit_->rules.name)
        heading.show(heading.with_italics() + " · " + words(rule_book.short_name).with_italics());
    return heading;
}

Rect Booklet::take(float height) {
    if (height > room_.h)
        turn_page();
    const Rect strip = room_.part(0, 0, room_.w, height);
    skip(height);
    return strip;
}

void Booklet::skip(float height) {
    room_ = room_.part(0, height, room_.w, room_.h - height);
}

void Booklet::run_on(const Paragraph& paragraph, float indent) {
    const float start = indent + indent_for_mark(paragraph);
    const SetText text = pen.set(paragraph, room_.w - start);
    for (int index = 0; index < line_count(text); ++index) {
        const Rect strip = take(text.pitch);
        if (index == 0 && !paragraph.mark.empty()) {
            const float side = paragraph.type.size * 1.1F;
            pen.silhouette(paragraph.mark,
                           in_reading_order(strip.part(indent, (strip.h - side) / 2, side, side), strip),
                           paragraph.colour);
        }
        const Rect box = in_reading_order(strip.part(start, 0, strip.w - start, strip.h), strip);
        pen.text_line(text, index, {box.x, box.y}, paragraph.colour);
    }
}

void Booklet::add(const Paragraph& paragraph) {
    run_on(paragraph, 0);
}

void Booklet::add(const Entry& entry) {
    const float indent = entry.picture_width + gutter;
    float text_height = 0;
    for (const Paragraph& paragraph : entry.paragraphs)
        text_height += pen.height_of(paragraph, room_.w - indent - indent_for_mark(paragraph));
    const float height = std::max(text_height, entry.picture_height);
    const float kept_together = height < full_height_ ? height : entry.picture_height;
    if (kept_together + 1 > room_.h)
        turn_page();

    entry.draw_picture(in_reading_order(
        room_.part(0, (kept_together - entry.picture_height) / 2, entry.picture_width, entry.picture_height),
        room_));
    skip((height - text_height) / 2);
    for (const Paragraph& paragraph : entry.paragraphs)
        run_on(paragraph, indent);
    skip((height - text_height) / 2);
}

void Booklet::add_subheading(const Phrase& heading) {
    // It must not be left alone at the foot of a page.
    constexpr float with_first_entry = 380;
    if (room_.h < with_first_entry)
        turn_page();
    skip(30);
    add(Paragraph{heading, {.size = 54, .bold = true, .align = Align::start}, inks::lapis});
    skip(10);
}

void Booklet::add_divider(float height) {
    // At the foot of a page the footer's own line serves.
    if (room_.h > height + footer_height) {
        const float y = room_.y + height / 2;
        pen.line({{room_.x, y}, {room_.right(), y}}, {inks::pale_gold, 2});
    }
    skip(height);
}

std::string Booklet::finish() {
    if (credits_owed_) {
        skip(gutter);
        for (const Paragraph& credit : credits())
            add(credit);
    }
    draw_footer(footer_);
    cairo_surface_finish(surface_.get());
    for (const cairo_status_t status : {cairo_status(cairo_.get()), cairo_surface_status(surface_.get())})
        if (status != CAIRO_STATUS_SUCCESS)
            throw std::runtime_error(std::string("cannot make the PDF: ") + cairo_status_to_string(status));
    return bytes_;
}

} // namespace senet
