// The school kit's worksheet on the odds of the sticks. Every answer comes from the engine.
#include "engine/rules/moves.hpp"
#include "kiosk/curator/print/parts.hpp"
#include "kiosk/curator/print/table.hpp"

#include <algorithm>

namespace senet {
namespace {

constexpr int ways_to_fall = 1 << stick_count;
/// Twice the ways, so that each average is a whole number.
constexpr int throws_to_try = 2 * ways_to_fall;

/// The square from which most falls of the sticks take a lone piece into the water.
Square likeliest_to_fall_from(const RuleSet& rules) {
    const auto ways_from = [&](Square from) {
        const Position alone{{only(from), only(first_square)}};
        int ways = 0;
        for (const Throw value : rules.throws.values)
            if (movable(alone, value, rules) != 0 && landing_of(alone, from, value, rules) == house_of_water)
                ways += rules.throws.stick_ways(value);
        return ways;
    };
    return std::ranges::max(listed(resting_squares(rules) & ~only(first_square)), {}, ways_from);
}

class Worksheet {
public:
    Worksheet(Booklet& booklet, bool with_answers)
        : booklet_(booklet), words_(booklet.words), throws_(booklet.rules.throws),
          with_answers_(with_answers) {}

    void add() {
        booklet_.start_part(words_(with_answers_ ? "school.answers" : "school.worksheet"),
                            Orientation::portrait);
        if (!with_answers_)
            add_blank(booklet_, words_("school.name"));
        const bool usual = has_usual_throws(booklet_);
        const Throw all_dark = throws_.of_sticks(0);
        ask(words_(usual ? "school.ask.ways" : "school.ask.other-ways", {{"dark", all_dark}}));
        add_falls();
        ask(words_("school.ask.count", {{"throws", throws_to_try}}));
        add_counts();
        const Throw likeliest = *std::ranges::max_element(
            throws_.values, {}, [&](Throw value) { return throws_.stick_ways(value); });
        int ways_to_throw_again = 0;
        for (const Throw value : throws_.values)
            ways_to_throw_again += throws_.earns_another(value) ? throws_.stick_ways(value) : 0;
        ask(words_("school.ask.likeliest"), likeliest);
        ask(words_(usual ? "school.ask.again" : "school.ask.other-again", {{"dark", all_dark}}),
            ways_to_throw_again);
        ask(words_("school.ask.water"), likeliest_to_fall_from(booklet_.rules));
    }

private:
    Paragraph answer(int number) const {
        return {with_answers_ ? words_.literal(std::to_string(number)) : Phrase{},
                {.size = 52, .bold = true},
                inks::carnelian};
    }

    void draw_answer(int number, Rect box) {
        booklet_.pen.box(box, inks::white, {inks::lapis, 3}, 14);
        booklet_.pen.squeeze(answer(number), box);
    }

    void ask(const Phrase& question, std::optional<int> right = std::nullopt) {
        constexpr float side = 120;
        const Rect strip = booklet_.take(right ? 130 : 160);
        draw_number(booklet_, ++questions_,
                    booklet_.in_reading_order(strip.part(0, 0, 80, strip.h), strip).centre());
        booklet_.pen.squeeze(
            {question, {.size = 40, .align = Align::start}},
            booklet_.in_reading_order(strip.part(side, 0, strip.w - side - (right ? 2 * side : 0), strip.h),
                                      strip));
        if (right)
            draw_answer(*right,
                        booklet_.in_reading_order(strip.part(strip.w - 200, 15, 200, strip.h - 30), strip));
    }

    void add_falls() {
        const Rect grid = booklet_.take(600);
        for (int faces = 0; faces < ways_to_fall; ++faces) {
            const Rect cell = booklet_.in_reading_order(grid.cell(faces, ways_to_fall / 2, 2, 0), grid);
            draw_sticks(booklet_.pen, faces, {cell.centre().x, cell.y + 85}, 0.72F);
            draw_answer(throws_.of_sticks(faces), around({cell.centre().x, cell.y + 225}, 130, 90));
        }
    }

    void add_counts() {
        const auto heading = [&](const Phrase& words) {
            return Paragraph{words, {.size = 42, .bold = true}, inks::lapis};
        };
        std::vector<std::vector<Paragraph>> rows{
            {heading(words_("school.throw"))},
            {heading(words_("school.ways"))},
            {heading(words_(with_answers_ ? "school.expected" : "school.tally"))}};
        for (const Throw value : throws_.values) {
            rows[0].push_back(heading(words_.literal(std::to_string(value))));
            rows[1].push_back(answer(throws_.stick_ways(value)));
            rows[2].push_back(answer(throws_.stick_ways(value) * throws_to_try / ways_to_fall));
        }
        add_table(booklet_, rows, {0.25F, 0.15F, 0.15F, 0.15F, 0.15F, 0.15F}, 125);
        booklet_.skip(30);
    }

    Booklet& booklet_;
    const Words& words_;
    const Throws& throws_;
    bool with_answers_;
    int questions_ = 0;
};

} // namespace

void add_worksheet(Booklet& booklet, bool with_answers) {
    Worksheet(booklet, with_answers).add();
}

} // namespace senet
