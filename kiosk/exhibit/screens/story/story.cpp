// How a finished game went, in four pictures, and the offer to try one choice again.
#include "kiosk/exhibit/board/board_view.hpp"
#include "kiosk/exhibit/board/narration.hpp"
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"
#include "kiosk/exhibit/ui/page.hpp"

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
            canvas.add_path(Shape::line, Ink::text, points);
        }
        if (story.big_moment && *story.big_moment + 1 < points.size())
            canvas.add(around(points[*story.big_moment + 1], 52, 52)).showing("states/sparkle");
    });
}

const char* big_moment_key(const Move& move) {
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

/// A star for each good choice, and an empty one for each of the rest.
Box choice_stars(Side side, int good, int all) {
    return drawing({300, 60}, [=](Canvas& canvas, Rect rect) {
        const float pitch = std::min(52.F, (rect.w - 70) / static_cast<float>(std::max(all, 1)));
        const float left = rect.centre().x - (pitch * all - 70) / 2;
        draw_piece(canvas, {left - 40, rect.centre().y}, 60, side);
        for (int index = 0; index < all; ++index)
            canvas.add(around({left + pitch * (index + 0.5F), rect.centre().y}, pitch, pitch))
                .showing(index < good ? "icons/star" : "icons/star-outline")
                .tinted(Ink::heading);
    });
}

const char* verdict_key(const Match& match, const ai::Story& story, bool against_computer) {
    const Side winner = match.result().value_or(Result{}).winner.value_or(Side::cones);
    const std::size_t own = index_of(Side::cones);
    switch (story.decider) {
    case ai::Decider::choices:
        return against_computer
                   ? by_side(winner, "story.verdict.your-choices", "story.verdict.rival-choices")
                   : by_side(winner, "story.verdict.cones-choices", "story.verdict.spools-choices");
    case ai::Decider::throws:
        return against_computer ? by_side(winner, "story.verdict.your-luck", "story.verdict.rival-luck")
                                : by_side(winner, "story.verdict.cones-luck", "story.verdict.spools-luck");
    case ai::Decider::neither:
        break;
    }
    return against_computer && story.choices[own] > 0 && story.good_choices[own] == story.choices[own]
               ? "story.verdict.flawless"
               : "story.verdict.even";
}

Box choices_panel(const Words& words, const Match& match, const ai::Story& story, bool against_computer) {
    Boxes lines;
    std::vector<Phrase> spoken;
    for (const Side side : both_sides) {
        const int good = story.good_choices[index_of(side)];
        const int all = story.choices[index_of(side)];
        if (all == 0 || (against_computer && side == Side::spools))
            continue;
        spoken.push_back(words(against_computer
                                   ? "story.choices.you"
                                   : by_side(side, "story.choices.cones", "story.choices.spools"),
                               {{"done", good}, {"total", all}}));
        lines.push_back(text(spoken.back(), {.size = TypeSize::label, .ink = Ink::ebony}));
        lines.push_back(choice_stars(side, good, all).optional());
    }
    if (lines.empty())
        lines.push_back(icon("icons/luck", 80, Ink::heading));
    return panel("choices", words(verdict_key(match, story, against_computer)), column(std::move(lines), 0),
                 std::move(spoken));
}

/// For someone who cannot see the chart.
Phrase lead_description(const Words& words, const ai::Story& story) {
    const auto ahead =
        std::count_if(story.chances.begin(), story.chances.end(), [](double chance) { return chance > 0.5; });
    const double part = static_cast<double>(ahead) / static_cast<double>(story.chances.size());
    return words(part > 0.65 ? "story.lead.cones" : part < 0.35 ? "story.lead.spools" : "story.lead.both");
}

/// For each value a bar for each side, crossed by a line where fair throws would bring it.
Box throws_panel(const Words& words, const ai::Story& story, const RuleSet& rules) {
    const auto& values = rules.throws.values;
    const auto fair = [&story, &rules](std::size_t side, std::size_t index) {
        return static_cast<float>(std::accumulate(story.throws[side].begin(), story.throws[side].end(), 0) *
                                  rules.probability(rules.throws.values[index]));
    };
    float tallest = 1;
    for (std::size_t index = 0; index < values.size(); ++index)
        for (const std::size_t side : {0U, 1U})
            tallest = std::max({tallest, fair(side, index), static_cast<float>(story.throws[side][index])});

    std::vector<Phrase> spoken;
    Boxes columns;
    for (std::size_t index = 0; index < values.size(); ++index) {
        spoken.push_back(words("say.throws", {{"value", values[index]},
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
            column({bars.growing(), text(words.literal(std::to_string(values[index])),
                                         {.size = TypeSize::small, .ink = Ink::ebony, .bold = true})},
                   0));
    }
    return panel("throws", words(by_thrower(rules.thrower, "story.throws.sticks", "story.throws.die")),
                 even_row(std::move(columns)).unmirrored(), std::move(spoken));
}

Boxes story_panels(const Canvas& canvas, const Match& match, const ai::Story& story, bool against_computer) {
    const Words& words = canvas.words;
    Boxes panels{panel("chart", words("story.chart"), lead_chart(story), {lead_description(words, story)})};
    if (story.big_moment) {
        const Move& move = match.record().at(*story.big_moment);
        panels.push_back(panel("turning-point",
                               Line{big_moment_key(move), move.value, move.from, move.rest}.in(words),
                               small_board(move)));
    }
    panels.push_back(choices_panel(words, match, story, against_computer));
    panels.push_back(throws_panel(words, story, match.rules()));
    return panels;
}

class StoryOverlay : public Overlay {
public:
    StoryOverlay(Match match, ai::Story story, bool against_computer, std::function<ScreenPtr()> ending)
        : match_(std::move(match)), story_(std::move(story)), against_computer_(against_computer),
          ending_(std::move(ending)) {}

    ScreenId id() const override { return ScreenId::story; }

    void act(const Action& action, const Context& context) override {
        handle<action::InStory>(action, [&](action::RetryChoice) {
            if (const auto& slip = story_.costliest[index_of(Side::cones)])
                context.go(
                    retry_screen(match_.record().at(slip->ply), slip->better.from, match_.rules(), ending_));
        });
    }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        const bool slipped = story_.costliest[index_of(Side::cones)].has_value();
        const Button retry{"retry", words(against_computer_ ? "story.retry" : "story.retry.cones"),
                           "icons/again", action::RetryChoice{}, Tone::gold};
        draw_page(canvas, {.body = grid_pages(story_panels(canvas, match_, story_, against_computer_),
                                              {.columns = {2, 1}, .tallest = 460}),
                           .footer = slipped ? wide_button(canvas, retry).shrunk() : Box(),
                           .bar = usual_bar(words, {back_button(words, slipped ? Tone::plain : Tone::gold)}),
                           .page = page()});
    }

private:
    Match match_;
    ai::Story story_;
    bool against_computer_;
    std::function<ScreenPtr()> ending_;
};

} // namespace

ScreenPtr story_overlay(const Match& match, const ai::Story& story, const MatchPlan& plan,
                        std::function<ScreenPtr()> ending) {
    return std::make_unique<StoryOverlay>(match, story, plan.opponent == Opponent::computer,
                                          std::move(ending));
}

} // namespace senet
