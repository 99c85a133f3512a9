#include "kiosk/exhibit/screens/story/lead_strip.hpp"

#include "kiosk/exhibit/board/geometry.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include <algorithm>

namespace senet {
namespace {

/// The cones' chances. When the clock decides, its verdict is the last of them.
std::vector<double> leads_of(const Match& match, const ai::Story& story) {
    std::vector<double> chances = story.chances;
    if (const auto& result = match.result(); result && result->cause != Result::Cause::all_off)
        chances.push_back(!result->winner ? 0.5 : result->winner == Side::cones ? 1 : 0);
    return chances;
}

/// For someone who cannot see the strip.
const char* lead_key(const std::vector<double>& chances) {
    const auto mostly = [&](auto leads) {
        return 3 * std::ranges::count_if(chances, leads) > 2 * std::ssize(chances);
    };
    return mostly([](double chance) { return chance > 0.5; })   ? "story.lead.cones"
           : mostly([](double chance) { return chance < 0.5; }) ? "story.lead.spools"
                                                                : "story.lead.both";
}

const char* mark_key(const Move& move) {
    return move.has(Event::Kind::sank)       ? "story.mark.water"
           : move.has(Event::Kind::captured) ? "story.mark.capture"
           : move.has(Event::Kind::advanced) ? "story.mark.leap"
                                             : "story.mark.other";
}

/// The area between the curve and the `level` line, on that side's side of it.
std::vector<Point> lead_area(const std::vector<Point>& curve, float level, Side side) {
    std::vector<Point> area{{curve.front().x, level}};
    Point last = area.front();
    for (const Point point : curve) {
        if ((last.y - level) * (point.y - level) < 0)
            area.push_back(between(last, point, (level - last.y) / (point.y - last.y)));
        area.push_back({point.x, side == Side::cones ? std::min(point.y, level) : std::max(point.y, level)});
        last = point;
    }
    area.push_back({curve.back().x, level});
    return area;
}

/// Shows which half of the strip is whose, and returns the room left for the curve. In a narrow strip the
/// pieces stand above and below it, and otherwise before it.
Rect draw_key(Canvas& canvas, Rect strip) {
    const bool narrow = strip.w < strip.h;
    const float piece = std::min(strip.h / 2, strip.w / 4) - space::tight;
    const Rect key = strip.part(narrow ? (strip.w - piece) / 2 : space::tight, 0, piece, strip.h);
    const float from_edge = narrow ? piece / 2 + space::tight : strip.h * 0.27F;
    for (const Side side : both_sides) {
        const float y = side == Side::cones ? key.y + from_edge : key.bottom() - from_edge;
        canvas.add(around({key.centre().x, y}, piece, piece)).showing(body_art(side));
    }
    const float taken = piece + space::gap;
    return narrow ? strip.inset(0, taken) : strip.part(taken, 0, strip.w - taken, strip.h);
}

/// Returns the frame round move `ply`.
Rect draw_leads(Canvas& canvas, Rect strip, const std::vector<double>& chances, std::size_t ply) {
    canvas.add(strip).shaped(Shape::tile, Ink::bright_lapis);
    const Rect room = draw_key(canvas, strip);
    const Rect plot = room.inset(space::gap, space::tight);
    const float step = plot.w / static_cast<float>(chances.size() - 1);
    std::vector<Point> curve;
    curve.reserve(chances.size());
    for (const double chance : chances)
        curve.push_back({plot.x + step * static_cast<float>(curve.size()),
                         plot.bottom() - plot.h * static_cast<float>(chance)});
    canvas.add_path(Shape::polygon, Ink::ivory, lead_area(curve, plot.centre().y, Side::cones));
    canvas.add_path(Shape::polygon, Ink::ebony, lead_area(curve, plot.centre().y, Side::spools));
    canvas.add_path(Shape::line, Ink::ivory, curve);

    const Rect frame = around({curve.at(ply).x + step / 2, room.centre().y}, step + space::gap, room.h);
    canvas.add_path(Shape::line, Ink::faience,
                    {{frame.x, frame.y},
                     {frame.right(), frame.y},
                     {frame.right(), frame.bottom()},
                     {frame.x, frame.bottom()},
                     {frame.x, frame.y}});
    return frame;
}

} // namespace

Box lead_strip(const Canvas& canvas, const Match& match, const ai::Story& story, std::size_t ply) {
    const std::vector<double> chances = leads_of(match, story);
    const Phrase heading = canvas.words("story.ahead");
    const Box name = text(heading, {.size = TypeSize::small, .ink = Ink::muted, .italic = true});
    const Box mark = text(canvas.words(mark_key(match.record().at(ply))),
                          {.size = TypeSize::small, .ink = Ink::label, .bold = true});
    const float name_width = name.widths(canvas).natural + space::gap;
    const float mark_width = mark.widths(canvas).natural + space::gap;
    const float line = std::max(name.height(canvas, name_width), mark.height(canvas, mark_width));

    const auto draw = [=](Canvas& on, Rect rect) {
        const float height = std::min(rect.h, line + extent::tile);
        const Rect whole = around(rect.centre(), rect.w, height);
        const Rect frame = draw_leads(on, whole.part(0, line, whole.w, height - line), chances, ply);
        // The mark's name stands over its frame, and the strip's name at an end that this leaves free.
        float x = std::max(whole.x, std::min(frame.centre().x - mark_width / 2, whole.right() - mark_width));
        const bool name_first = x - whole.x >= whole.right() - x - mark_width || x - whole.x >= name_width;
        x = name_first ? std::max(x, whole.x + name_width)
                       : std::min(x, whole.right() - name_width - mark_width);
        name.place(on, {name_first ? whole.x : whole.right() - name_width, whole.y, name_width, line});
        mark.place(on, {x, whole.y, mark_width, line});
    };
    return drawing({name_width + mark_width, line + extent::icon}, draw)
        .known_as(
            {.id = "story:chart", .label = {heading, canvas.words(lead_key(chances))}, .announced = true});
}

Box small_lead_strip(const Canvas& canvas, const Match& match, const ai::Story& story, std::size_t ply) {
    const Box name =
        text(canvas.words("story.ahead"), {.size = TypeSize::small, .ink = Ink::muted, .italic = true});
    const Box strip =
        drawing({extent::tile, extent::icon}, [chances = leads_of(match, story), ply](Canvas& on, Rect rect) {
            draw_leads(on, rect, chances, ply);
        });
    return wide_or_narrow(strip, column({name.optional(), strip.growing()}, 0));
}

} // namespace senet
