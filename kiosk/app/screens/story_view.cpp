#include "kiosk/app/screens/story_view.hpp"

#include "kiosk/app/board/board_view.hpp"

#include <numeric>

namespace senet {
namespace {

/// Draws a panel with its sentence, and returns the room left for its figure.
Rect draw_panel(Canvas& canvas, Rect rect, const std::string& id, Phrase sentence,
                std::vector<Phrase> more = {}) {
    const float height = canvas.portrait() ? 190 : canvas.aids.large_text ? 104 : 88;
    more.insert(more.begin(), sentence);
    canvas.add(rect)
        .named("story:" + id)
        .shaped(Shape::paper)
        .saying(std::move(sentence), {.size = 34, .ink = "ebony", .bold = true}, {18, 8, rect.w - 36, height})
        .labelled(std::move(more))
        .announce();
    return rect.part(24, height + 12, rect.w - 48, rect.h - height - 28);
}

Item& draw_piece(Canvas& canvas, Point centre, float size, Side side) {
    return canvas.add(around(centre, size, size)).showing("pieces/" + piece_of(side) + "-body");
}

void draw_chart(Canvas& canvas, Rect area, const ai::Story& story) {
    const std::size_t start = canvas.mark();
    const Rect chart = area.part(72, 0, area.w - 72, area.h);
    draw_piece(canvas, {area.x + 30, area.y + area.h / 4}, 68, Side::cones);
    draw_piece(canvas, {area.x + 30, area.bottom() - area.h / 4}, 68, Side::spools);
    canvas.add(chart).named("figure:chart").shaped(Shape::tile, "lapis");
    canvas.add(chart.part(0, chart.h / 2 - 1, chart.w, 2)).shaped(Shape::fill, "faience");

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
        canvas.add_path(Shape::polygon, "bright-lapis", std::move(filled));
        canvas.add_path(Shape::line, "gold", points);
    }
    if (story.turning_point && *story.turning_point + 1 < points.size())
        canvas.add(around(points[*story.turning_point + 1], 52, 52)).showing("states/sparkle");
    canvas.fix_within(start, area);
}

void draw_turning_point(Canvas& canvas, Rect rect, const Match& match, std::size_t index) {
    const Ply& ply = match.record().at(index);
    const bool lost = ply.from == no_move;
    const Square to = lost ? 0 : destination(ply.before, ply.from, ply.value);
    std::string what =
        lost ? "lost"
             : std::array{"move", "move", "move", "capture", "water", "move", "move", "home"}.at(
                   static_cast<std::size_t>(consequence_of(move_of(ply))));
    if (what != "lost" && what != "water" && what != "capture" && what != "home")
        what = "move";
    const Line line{"story.turn." + what + "." + name_of(ply.before.turn), ply.value, ply.from, to};
    const Rect area = draw_panel(canvas, rect, "turning-point", line.in(canvas.words));
    draw_small_board(canvas, area, ply.before, ply.from, to);
    if (!canvas.portrait())
        canvas.add(around({area.x + 50, area.centre().y}, 76, 76))
            .shaped(Shape::disc, "lapis")
            .showing("states/sparkle", {10, 10, 56, 56});
}

void draw_luck(Canvas& canvas, Rect rect, const ai::Story& story, bool against_computer) {
    const double lead = story.luck[0] - story.luck[1];
    std::string who = std::abs(lead) < 0.1 ? "even" : name_of(lead > 0 ? Side::cones : Side::spools);
    if (against_computer && who != "even")
        who = lead > 0 ? "you" : "computer";
    const int percent = static_cast<int>(std::lround(story.luck_share * 100));
    const Phrase throws = canvas.words("story.throws-share", {{"percent", percent}});
    const Phrase choices = canvas.words("story.choices-share", {{"percent", 100 - percent}});
    const Rect area = draw_panel(canvas, rect, "luck", canvas.words("story.luck." + who), {throws, choices});

    for (const int row : {0, 1}) {
        const Rect line = area.cell(row, 1, 2, 8);
        const Rect words =
            canvas.pick(line.part(70, 0, 330, line.h), line.part(70, 0, line.w - 70, line.h * 0.55F));
        const Rect bar = canvas.pick(line.part(410, 14, line.w - 410, line.h - 28),
                                     line.part(70, line.h * 0.6F, line.w - 70, 30));
        const float share = static_cast<float>(row == 0 ? story.luck_share : 1 - story.luck_share);
        canvas.add(line.part(0, 0, 60, line.h))
            .showing(row == 0 ? "icons/luck" : "icons/choice")
            .tinted("lapis");
        canvas.add(words).saying(row == 0 ? throws : choices,
                                 {.size = 34, .ink = "ebony", .align = Align::start});
        canvas.add(bar.part(0, 0, std::max(6.F, bar.w * share), bar.h))
            .shaped(Shape::tile, row == 0 ? "carnelian" : "bright-lapis");
    }
}

/// For each value a bar for each side, crossed by a line where fair throws would bring it.
void draw_throws(Canvas& canvas, Rect rect, const ai::Story& story, Thrower thrower) {
    std::vector<Phrase> spoken;
    std::array<std::array<float, 5>, 2> fair{};
    float tallest = 1;
    for (std::size_t index = 0; index < all_throws.size(); ++index) {
        for (const std::size_t side : {0U, 1U}) {
            const int total = std::accumulate(story.throws[side].begin(), story.throws[side].end(), 0);
            fair[side][index] = static_cast<float>(total * probability(thrower, all_throws[index]));
            tallest = std::max({tallest, fair[side][index], static_cast<float>(story.throws[side][index])});
        }
        spoken.push_back(canvas.words("say.throws", {{"value", all_throws[index]},
                                                     {"cones", story.throws[0][index]},
                                                     {"spools", story.throws[1][index]}}));
    }
    const Rect area = draw_panel(canvas, rect, "throws", canvas.words("story.throws." + name_of(thrower)),
                                 std::move(spoken));

    const std::size_t start = canvas.mark();
    canvas.add(area).named("figure:throws");
    const float width = canvas.pick(42.F, 30.F);
    for (std::size_t index = 0; index < all_throws.size(); ++index) {
        const Rect column = area.cell(static_cast<int>(index), 5, 1, 8);
        const float floor = column.bottom() - canvas.pick(0.F, 54.F);
        const float reach = floor - column.y - 34;
        const float first = canvas.pick(column.x + 56, column.centre().x - width - 2);
        canvas
            .add(canvas.pick(column.part(2, column.h - 50, 48, 48),
                             around({column.centre().x, column.bottom() - 24}, 48, 48)))
            .shaped(Shape::coin)
            .saying(canvas.words.literal(std::to_string(all_throws[index])),
                    {.size = 36, .ink = "ebony", .bold = true, .grows = false});
        for (const Side side : both_sides) {
            const std::size_t at = index_of(side);
            const float x = first + (width + 4) * at;
            const float height = std::max(2.F, reach * story.throws[at][index] / tallest);
            canvas.add({x, floor - height, width, height})
                .shaped(Shape::fill, side == Side::cones ? "bright-lapis" : "gold-edge");
            draw_piece(canvas, {x + width / 2, floor - height - 17}, 40, side);
            const Rect line{x - 2, floor - reach * fair[at][index] / tallest - 2, width + 4, 5};
            canvas.add(line.inset(0, -1.5F)).shaped(Shape::fill, "ivory");
            canvas.add(line).shaped(Shape::fill, "ebony");
        }
    }
    canvas.fix_within(start, area);
}

} // namespace

void draw_story(Canvas& canvas, Rect area, const Match& match, const ai::Story& story,
                bool against_computer) {
    const auto panel = [area](int index) { return area.cell(index, 2, 2, 16); };
    draw_chart(canvas, draw_panel(canvas, panel(0), "chart", canvas.words("story.chart")), story);
    if (story.turning_point)
        draw_turning_point(canvas, panel(1), match, *story.turning_point);
    draw_luck(canvas, panel(2), story, against_computer);
    draw_throws(canvas, panel(3), story, match.rules().thrower);
}

} // namespace senet
