#include "kiosk/app/screens/story_view.hpp"

#include "kiosk/app/board/board_view.hpp"
#include "kiosk/app/board/narration.hpp"
#include "kiosk/ui/layout/flow.hpp"
#include "kiosk/ui/layout/text_box.hpp"

#include <algorithm>
#include <numeric>

namespace senet {
namespace {

Box panel(const std::string& id, const Phrase& sentence, const Box& figure, std::vector<Phrase> more = {}) {
    more.insert(more.begin(), sentence);
    return column({text(sentence, {.size = TypeSize::label, .ink = Ink::ebony, .bold = true}),
                   figure.named("figure:" + id).growing()},
                  space::tight)
        .padded(space::gap, space::gap)
        .on(Shape::paper)
        .known_as({.id = "story:" + id, .label = std::move(more), .announced = true});
}

void draw_piece(Canvas& canvas, Point centre, float size, Side side) {
    canvas.add(around(centre, size, size)).showing(body_art(side));
}

Box lead_chart(const ai::Story& story) {
    return drawing({360, 130}, [&story](Canvas& canvas, Rect area) {
        const Rect chart = area.part(72, 0, area.w - 72, area.h);
        draw_piece(canvas, {area.x + 30, area.y + area.h / 4}, 64, Side::cones);
        draw_piece(canvas, {area.x + 30, area.bottom() - area.h / 4}, 64, Side::spools);
        canvas.add(chart).shaped(Shape::tile, Ink::lapis);
        canvas.add(chart.part(0, chart.h / 2 - 1, chart.w, 2)).shaped(Shape::fill, Ink::faience);

        const Rect plot = chart.inset(14, 10);
        const float steps = std::max(1.F, static_cast<float>(story.chances.size()) - 1);
        std::vector<Point> points;
        points.reserve(story.chances.size());
        for (const double chance : story.chances)
            points.push_back({plot.x + plot.w * static_cast<float>(points.size()) / steps,
                              plot.bottom() - plot.h * static_cast<float>(chance)});
        if (points.size() > 1) {
            std::vector<Point> filled = points;
            filled.push_back({points.back().x, plot.centre().y});
            filled.push_back({plot.x, plot.centre().y});
            canvas.add_path(Shape::polygon, Ink::bright_lapis, std::move(filled));
            canvas.add_path(Shape::line, Ink::ivory, points);
        }
        if (story.turning_point && *story.turning_point + 1 < points.size())
            canvas.add(around(points[*story.turning_point + 1], 52, 52)).showing("states/sparkle");
    });
}

const char* turning_point_key(const Move& move) {
    if (move.is_lost_turn())
        return by_side(move.side, "story.turn.lost.cones", "story.turn.lost.spools");
    switch (consequence_of(move)) {
    case Consequence::water:
        return by_side(move.side, "story.turn.water.cones", "story.turn.water.spools");
    case Consequence::capture:
    case Consequence::happiness_capture:
        return by_side(move.side, "story.turn.capture.cones", "story.turn.capture.spools");
    case Consequence::off:
        return by_side(move.side, "story.turn.home.cones", "story.turn.home.spools");
    default:
        return by_side(move.side, "story.turn.move.cones", "story.turn.move.spools");
    }
}

Box luck_panel(const Words& words, const ai::Story& story, bool against_computer) {
    const double lead = story.luck[0] - story.luck[1];
    const char* key = std::abs(lead) < 0.1 ? "story.luck.even"
                      : against_computer   ? (lead > 0 ? "story.luck.you" : "story.luck.computer")
                                           : (lead > 0 ? "story.luck.cones" : "story.luck.spools");
    const int percent = static_cast<int>(std::lround(story.luck_share * 100));
    const std::vector<Phrase> shares{words("story.throws-share", {{"percent", percent}}),
                                     words("story.choices-share", {{"percent", 100 - percent}})};
    const auto line = [&](const char* sign, const Phrase& share) {
        return row({icon(sign, 56, Ink::lapis), text(share, {.size = TypeSize::label, .ink = Ink::ebony})});
    };
    return panel("luck", words(key), column({line("icons/luck", shares[0]), line("icons/choice", shares[1])}),
                 shares);
}

/// For each value a bar for each side, crossed by a line where fair throws would bring it.
Box throws_panel(const Words& words, const ai::Story& story, Thrower thrower) {
    const auto fair = [&story, thrower](std::size_t side, std::size_t index) {
        return static_cast<float>(std::accumulate(story.throws[side].begin(), story.throws[side].end(), 0) *
                                  probability(thrower, all_throws[index]));
    };
    float tallest = 1;
    for (std::size_t index = 0; index < all_throws.size(); ++index)
        for (const std::size_t side : {0U, 1U})
            tallest = std::max({tallest, fair(side, index), static_cast<float>(story.throws[side][index])});

    std::vector<Phrase> spoken;
    Boxes columns;
    for (std::size_t index = 0; index < all_throws.size(); ++index) {
        spoken.push_back(words("say.throws", {{"value", all_throws[index]},
                                              {"cones", story.throws[0][index]},
                                              {"spools", story.throws[1][index]}}));
        const Box bars = drawing({76, 90}, [&story, fair, tallest, index](Canvas& canvas, Rect area) {
            constexpr float width = 34;
            const float reach = area.h - 34;
            for (const Side side : both_sides) {
                const std::size_t at = index_of(side);
                const float x = area.centre().x - width - 2 + (width + 4) * at;
                const float height = std::max(2.F, reach * story.throws[at][index] / tallest);
                canvas.add({x, area.bottom() - height, width, height})
                    .shaped(Shape::fill, side == Side::cones ? Ink::bright_lapis : Ink::carnelian);
                draw_piece(canvas, {x + width / 2, area.bottom() - height - 17}, 38, side);
                canvas.add({x - 2, area.bottom() - reach * fair(at, index) / tallest - 2, width + 4, 5})
                    .shaped(Shape::fill, Ink::ebony);
            }
        });
        columns.push_back(
            column({bars.growing(), text(words.literal(std::to_string(all_throws[index])),
                                         {.size = TypeSize::small, .ink = Ink::ebony, .bold = true})},
                   0));
    }
    return panel("throws", words(by_thrower(thrower, "story.throws.sticks", "story.throws.die")),
                 even_row(std::move(columns)).unmirrored(), std::move(spoken));
}

} // namespace

Boxes story_panels(const Canvas& canvas, const Match& match, const ai::Story& story, bool against_computer) {
    const Words& words = canvas.words;
    Boxes panels{panel("chart", words("story.chart"), lead_chart(story))};
    if (story.turning_point) {
        const Move move = move_of(match.record().at(*story.turning_point));
        panels.push_back(panel("turning-point",
                               Line{turning_point_key(move), move.value, move.from, move.rest}.in(words),
                               small_board(move)));
    }
    panels.push_back(luck_panel(words, story, against_computer));
    panels.push_back(throws_panel(words, story, match.rules().thrower));
    return panels;
}

} // namespace senet
