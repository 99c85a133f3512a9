#include "kiosk/exhibit/screens/card/card_picture.hpp"

#include "kiosk/exhibit/app/control/picture_gestures.hpp"
#include "kiosk/exhibit/ui/buttons.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

namespace senet {
namespace {

/// Even a small picture can be enlarged this much, for a visitor who does not see well.
constexpr float least_depth = 4;

Point point_in(Rect frame, const Hotspot& spot) {
    return {frame.x + spot.x * frame.w, frame.y + spot.y * frame.h};
}

Rect region_in(Rect frame, const Hotspot& spot) {
    return around(point_in(frame, spot), spot.width * frame.w, spot.height * frame.h);
}

/// Shows the part of the picture at `frame` that lies within `window`.
Item& add_part(Canvas& canvas, const Card& card, Rect frame, Rect window) {
    const Rect seen = common_part(frame, window);
    Item& item = canvas.add(seen).showing(card.picture);
    item.look.frame = frame.moved(-seen.x, -seen.y);
    return item;
}

Point nearest_in(Rect area, Point point) {
    return {std::clamp(point.x, area.x, std::max(area.x, area.right())),
            std::clamp(point.y, area.y, std::max(area.y, area.bottom()))};
}

/// The nearest place to the point that is within `room`, no more than `furthest` out of its way, and covers
/// nothing in `taken`.
std::optional<Rect> free_place(Point point, float side, Rect room, float furthest,
                               const std::vector<Rect>& taken) {
    const Rect centres = room.inset(side / 2, side / 2);
    const float stride = side / 4;
    const Point nearest = nearest_in(centres, point);
    // Rings of places round the nearest, each starting below and after it, as a label usually stands.
    for (int ring = 0; static_cast<float>(ring) * stride <= furthest; ++ring)
        for (int step = 0, steps = std::max(1, 6 * ring); step < steps; ++step) {
            const float angle =
                half_turn * (0.125F + 2.F * static_cast<float>(step) / static_cast<float>(steps));
            const float radius = static_cast<float>(ring) * stride;
            const Point centre{nearest.x + radius * std::cos(angle), nearest.y + radius * std::sin(angle)};
            const Rect place = around(nearest_in(centres, centre), side, side);
            if (std::ranges::none_of(taken, [&](Rect other) { return other.overlaps(place); }))
                return place;
        }
    return std::nullopt;
}

/// A number keeps off the things that are described, unless that would take it far from its own. Where there
/// is no room at all it covers a point, but never another number.
Rect number_place(Point point, float side, Rect room, const std::vector<Rect>& numbers,
                  std::vector<Rect> points, std::vector<Rect> described) {
    points.insert(points.end(), numbers.begin(), numbers.end());
    described.insert(described.end(), points.begin(), points.end());
    if (const auto clear = free_place(point, side, room, 2.5F * side, described))
        return *clear;
    for (const std::vector<Rect>& taken : {points, numbers})
        if (const auto place = free_place(point, side, room, room.w + room.h, taken))
            return *place;
    return around(nearest_in(room.inset(side / 2, side / 2), point), side, side);
}

void draw_line(Canvas& canvas, Point from, Point to) {
    canvas.add_path(Shape::arc, Ink::ivory, {from, between(from, to, 0.5F), to});
}

/// A number stands within a seated visitor's reach, and a line leads from it to its point.
void draw_hotspots(Canvas& canvas, const Card& card, const Zoomable& picture,
                   std::optional<std::size_t> open) {
    constexpr float dot = 26;
    const Rect frame = picture.frame();
    const Rect& window = picture.window;
    const float side = canvas.sizes.target + 6;
    const float highest = std::max(window.y, canvas.sizes.reach - side / 2);
    const Rect room{window.x, highest, window.w, window.bottom() - highest};
    std::vector<std::size_t> seen;
    std::vector<Rect> points;
    std::vector<Rect> numbers;
    std::vector<Rect> described;
    for (std::size_t index = 0; index < card.hotspots.size(); ++index)
        if (const Point point = point_in(frame, card.hotspots[index]); window.inset(-1, -1).contains(point)) {
            seen.push_back(index);
            points.push_back(around(point, 2.5F * dot, 2.5F * dot));
            described.push_back(region_in(frame, card.hotspots[index]));
        }
    for (const std::size_t index : seen) {
        const Hotspot& spot = card.hotspots[index];
        const Point point = point_in(frame, spot);
        if (index == open && spot.width > 0 && spot.height > 0) {
            const Rect region = common_part(region_in(frame, spot), common_part(frame, window));
            const std::array corners{Point{region.x, region.y}, Point{region.right(), region.y},
                                     Point{region.right(), region.bottom()},
                                     Point{region.x, region.bottom()}};
            for (std::size_t corner = 0; corner < corners.size(); ++corner)
                draw_line(canvas, corners.at(corner), corners.at((corner + 1) % corners.size()));
        }
        numbers.push_back(number_place(point, side, room, numbers, points, described));
        draw_line(canvas, point, numbers.back().centre());
        canvas.add(around(point, dot, dot)).shaped(Shape::disc, Ink::ivory);
    }
    for (std::size_t place = 0; place < seen.size(); ++place) {
        const std::size_t index = seen[place];
        std::vector label{canvas.words("explore.hotspot", {{"number", static_cast<int>(index) + 1}})};
        if (!card.hotspots[index].title.empty())
            label.push_back(canvas.words(card.hotspots[index].title));
        hotspot_number(canvas, index, index == open)
            .known_as({.id = "hotspot:" + std::to_string(index + 1),
                       .action = action::ToggleHotspot{index},
                       .label = label,
                       .rank = Rank::early})
            .place(canvas, numbers[place].inset(2, 2));
    }
}

Box zoom_buttons(const Canvas& canvas, const Zoomable& picture, Point middle) {
    const auto button = [&](const char* id, const char* key, const char* art, float factor, bool usable) {
        const Button zoom{id,
                          canvas.words(key),
                          art,
                          action::Reframe{picture.moved(middle, picture.window.centre(), factor)},
                          usable ? Tone::plain : Tone::off,
                          {canvas.words(key)}};
        return full_or_brief(wide_button(canvas, zoom, TypeSize::small).unwrapped(),
                             framed_button(canvas, icon(art, extent::icon, ink_on(zoom.tone)), zoom));
    };
    return row({button("zoom:in", "explore.zoom-in", "icons/plus", zoom_step, picture.can_zoom_in()),
                button("zoom:out", "explore.zoom-out", "icons/minus", 1 / zoom_step, picture.can_zoom_out())},
               space::tight);
}

} // namespace

Box hotspot_number(const Canvas& canvas, std::size_t index, bool open) {
    return text(canvas.words.literal(std::to_string(index + 1)),
                {.ink = open ? Ink::ebony : Ink::text, .bold = true})
        .on(Shape::disc, open ? Ink::gold_light : Ink::lapis)
        .padded(5, 5)
        .on(Shape::disc, Ink::ivory);
}

Box hotspot_detail(const Card& card, const Hotspot& spot) {
    return drawing({0, 150}, [&card, &spot](Canvas& canvas, Rect rect) {
        constexpr float usual_part = 0.2F;
        const float aspect = canvas.exhibit.facts_of(card.picture).aspect;
        const bool framed = spot.width > 0 && spot.height > 0;
        const Size wanted =
            framed ? Size{spot.width * aspect, spot.height} : Size{usual_part * aspect, usual_part};
        // What lies beside a frame could be taken for the thing that the text describes.
        if (framed)
            rect = largest_within(rect, wanted.w / wanted.h);
        const float height = std::min(rect.w / wanted.w, rect.h / wanted.h);
        const Zoomable close{
            rect, aspect, 1, {std::max(1.F, height / largest_within(rect, aspect).h), {spot.x, spot.y}}};
        add_part(canvas, card, close.frame(), rect);
    });
}

Box card_picture(const Canvas& canvas, const Card& card, const CardReading& reading,
                 const std::vector<Finger>& fingers, const Box& caption) {
    if (card.picture.empty())
        return {};
    // The buttons' actions depend on the window, which is known only once it has been placed.
    const auto strip = [caption](const Canvas& on, const Zoomable& picture, Point middle) {
        const Box buttons = zoom_buttons(on, picture, middle).shrunk(Align::end, Align::end);
        return first_that_fits(
            {row({stack({blank(), caption}).growing(), buttons}), column({caption, buttons}, space::tight)});
    };
    const Box measured = strip(canvas, {.window = {0, 0, 1, 1}}, {});
    return drawing({measured.widths(canvas).least, 300}, [&card, reading, &fingers, strip,
                                                          measured](Canvas& on, Rect rect) {
        const float below = measured.height(on, rect.w);
        const PictureFacts facts = on.exhibit.facts_of(card.picture);
        Zoomable picture{rect.part(0, 0, rect.w, rect.h - below - space::tight), facts.aspect, least_depth,
                         reading.framing};
        picture.deepest =
            std::max(least_depth, static_cast<float>(facts.width) /
                                      (largest_within(picture.window, facts.aspect).w * on.sizes.scale));
        on.set_zoomable(picture);
        on.add(picture.window).shaped(Shape::fill, Ink::night);
        const Phrase description = on.words.has(card.description) ? on.words(card.description) : Phrase{};
        drawing({},
                [&](Canvas& within, Rect) {
                    add_part(within, card, picture.frame(), picture.window).look.rough =
                        PictureGestures::is_moving(fingers, picture);
                })
            .known_as({.id = "picture", .label = {description}, .announced = true})
            .place(on, common_part(picture.frame(), picture.window));
        draw_hotspots(on, card, picture, reading.hotspot);
        // The buttons close in on the open hotspot, which is how the keys reach a corner.
        const bool aimed = reading.hotspot && *reading.hotspot < card.hotspots.size();
        strip(on, picture,
              aimed ? point_in(picture.frame(), card.hotspots[*reading.hotspot]) : picture.window.centre())
            .place(on, rect.part(0, rect.h - below, rect.w, below));
    });
}

} // namespace senet
