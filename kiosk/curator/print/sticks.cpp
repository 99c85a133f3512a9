// How to make the sticks, what each throw moves, and the die that can replace them.
#include "kiosk/curator/print/parts.hpp"

namespace senet {
namespace {

constexpr Stroke outline{inks::ebony, 4};
constexpr float sticks_height = 210;

/// A stick half coloured, under a felt pen.
void draw_colouring(Pen& pen, Point centre) {
    const Rect stick = around({centre.x, centre.y + 70}, 250, 46);
    pen.box(stick, inks::ivory, outline, stick.h / 2);
    pen.box(stick.part(0, 0, 130, stick.h), inks::ebony, outline, stick.h / 2);
    const auto at = [&](float along, float across) {
        return Point{centre.x + 0.5F * along + 0.87F * across, centre.y + 62 - 0.87F * along + 0.5F * across};
    };
    pen.polygon({at(0, 0), at(44, -16), at(44, 16)}, inks::ebony, outline);
    pen.polygon({at(44, -20), at(180, -20), at(180, 20), at(44, 20)}, inks::faience, outline);
    pen.line({at(150, -20), at(150, 20)}, outline);
}

void add_step(Booklet& booklet, int number, const std::function<void(Point)>& draw) {
    const auto draw_picture = [&](Rect box) {
        draw_number(booklet, number, booklet.in_reading_order(box.part(0, 0, 80, box.h), box).centre());
        draw(booklet.in_reading_order(box.part(120, 0, box.w - 120, box.h), box).centre());
    };
    booklet.add(Entry{
        400,
        sticks_height,
        draw_picture,
        {{booklet.words("print.sticks." + std::to_string(number)), {.size = 48, .align = Align::start}}}});
}

/// The way that the sticks fall for `value`, with the pale ones first.
unsigned faces_for(Throw value, const Throws& throws) {
    unsigned faces = 0;
    while (throws.of_sticks(faces) != value)
        ++faces;
    return faces;
}

std::vector<Paragraph> caption_of(const Booklet& booklet, Throw value, Align align) {
    const Words& words = booklet.words;
    return {
        {words("print.move", {{"count", value}}), {.size = 52, .bold = true, .align = align}, inks::lapis},
        {booklet.rules.throws.earns_another(value) ? words("print.again") : Phrase{},
         {.size = 36, .align = align}}};
}

void add_throws_as_list(Booklet& booklet, const Throws& throws) {
    for (const Throw value : throws.values) {
        booklet.add(Entry{400, sticks_height,
                          [&](Rect box) { draw_sticks(booklet.pen, faces_for(value, throws), box.centre()); },
                          caption_of(booklet, value, Align::start)});
        booklet.skip(40);
    }
}

/// Five cards side by side, or a list if the captions are too long for cards.
void add_throws(Booklet& booklet, const Throws& throws) {
    const int cards = static_cast<int>(throws.values.size());
    constexpr float gap = 24;
    constexpr float pictures_height = 470;
    Pen& pen = booklet.pen;
    const float text_width = booklet.room().cell(0, cards, 1, gap).w - gap;
    float captions_height = 0;
    for (const Throw value : throws.values) {
        float height = 0;
        for (const Paragraph& line : caption_of(booklet, value, Align::centre)) {
            height += pen.height_of(line, text_width);
            if (height > pictures_height || !pen.set(line, text_width).fits)
                return add_throws_as_list(booklet, throws);
        }
        captions_height = std::max(captions_height, height);
    }

    const Rect row = booklet.take(pictures_height + captions_height + 40);
    for (int index = 0; index < cards; ++index) {
        const Throw value = throws.values.at(index);
        const Rect card = booklet.in_reading_order(row.cell(index, cards, 1, gap), row);
        pen.box(card, throws.earns_another(value) ? inks::pale_faience : inks::white, {inks::gold, 3}, 24);
        draw_sticks(pen, faces_for(value, throws), {card.centre().x, card.y + 50 + sticks_height / 2});
        pen.picture("pieces/die-" + std::to_string(value), card.part(0, 305, card.w, 130));
        float top = pictures_height;
        for (const Paragraph& line : caption_of(booklet, value, Align::centre)) {
            const float height = pen.height_of(line, text_width);
            pen.label(line, card.part(gap / 2, top - 1, text_width, height + 2));
            top += height;
        }
    }
}

} // namespace

void draw_sticks(Pen& pen, unsigned pale_faces, Point centre, float scale) {
    const Rect all = around(centre, 220 * scale, sticks_height * scale);
    for (int index = 0; index < stick_count; ++index) {
        const Rect stick = all.cell(index, stick_count, 1, 20 * scale);
        pen.box(stick, (pale_faces >> index & 1U) != 0 ? inks::ivory : inks::ebony, outline, stick.w / 2);
    }
}

void add_sticks(Booklet& booklet) {
    constexpr float between_steps = 110;
    Pen& pen = booklet.pen;
    booklet.start_part(booklet.words("print.sticks"), Orientation::portrait);
    booklet.skip(60);
    add_step(booklet, 1, [&](Point centre) { draw_sticks(pen, 0b1111, centre); });
    booklet.add_divider(between_steps);
    add_step(booklet, 2, [&](Point centre) { draw_colouring(pen, centre); });
    booklet.add_divider(between_steps);
    add_step(booklet, 3, [&](Point centre) { draw_sticks(pen, 0b1101, centre); });
    booklet.skip(between_steps);
    add_throws(booklet, booklet.rules.throws);
    booklet.skip(between_steps);
    const Phrase die = has_usual_throws(booklet)
                           ? booklet.words("print.die")
                           : booklet.words("print.other-die", {{"face", booklet.rules.throws.spare_face}});
    booklet.add(Entry{400,
                      sticks_height,
                      [&](Rect box) { pen.picture("lessons/die", box); },
                      {{die, {.size = 48, .align = Align::start}}}});
}

} // namespace senet
