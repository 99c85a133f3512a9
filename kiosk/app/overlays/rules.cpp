// The rules under headings, each with a diagram, starting with how to win.
#include "engine/rules/notation.hpp"
#include "kiosk/app/board/board_view.hpp"
#include "kiosk/app/rule_book.hpp"
#include "kiosk/app/screens.hpp"
#include "kiosk/ui/layout/flow.hpp"
#include "kiosk/ui/layout/text_box.hpp"
#include "kiosk/ui/page.hpp"

namespace senet {
namespace {

/// A rule's number, and the move that shows it. With no position, the rule's picture serves.
struct Example {
    int rule;
    const char* position = nullptr;
    Square from = no_move;
    Throw value = 1;
};

struct Section {
    const char* heading;
    std::vector<Example> examples;
};

const std::vector<Section>& sections() {
    constexpr const char* start = "SCSCSCSCSC/........../.......... C CS";
    static const std::vector<Section> all{
        {"rules.goal", {{17, "........../........../.S..S..C.. C -", 28, 3}, {2, start}, {1}}},
        {"rules.throwing", {{4}, {5}, {3, start, 10, 3}}},
        {"rules.moving",
         {{6, "..C.S...../........../.......... C -", 3, 4}, {7, "..CSSS..../........../.......... C -"}}},
        {"rules.rivals",
         {{8, "..C..S..../........../.......... C -", 3, 3},
          {9, "..C..SS.../........../.......... C -"},
          {10, "..C.SSS.../........../.......... C -"}}},
        {"rules.houses",
         {{14, "S........./........../...C...... C -", 24, 3},
          {12},
          {13, "S........./........../...C...... C -", 24, 2}}},
        {"rules.gate",
         {{11, "S........./........../.C..C....C C -", 30, 1},
          {15, "S........./........../.......C.. C -", 28, 3},
          {16, "S........./........../........C. C -", 29, 2}}},
        {"rules.time", {{18}}},
    };
    return all;
}

Box marked_as_our_reading(Phrase phrase, TypeSize size) {
    const Box words = text(std::move(phrase), {.size = size, .ink = Ink::heading, .align = Align::start});
    return words.empty() ? words : row({icon("icons/hint", 40, Ink::heading), words.growing()}, space::tight);
}

Box rule_box(const Canvas& canvas, const RuleEntry& rule, const Example& example) {
    const std::string id = "rule:" + std::to_string(rule.number);
    const Box diagram =
        example.position != nullptr
            ? small_board(move_of(parse_position(example.position), example.from, example.value))
            : picture(rule.picture, {140, 140});
    const Box words =
        column({text(rule.text, {.ink = Ink::ebony, .bold = true, .align = Align::start}).announced(id),
                marked_as_our_reading(rule.reading, TypeSize::label).announced(id + ":reading")},
               space::tight);
    const Box sized = diagram.at_least({540, 170});
    return (canvas.sizes.portrait ? column({sized, words}, space::tight)
                                  : row({sized, words.growing()}, space::wide))
        .growing();
}

class Rules : public Overlay {
public:
    ScreenId id() const override { return ScreenId::rules; }
    Patience patience() const override { return Patience::playing; }

    void draw(Canvas& canvas, const Facts&) const override {
        const Words& words = canvas.words;
        const auto pages = [rules = rule_book(words)](const Canvas& on, Size room) {
            Boxes all;
            for (const Section& section : sections()) {
                const Box heading = text(on.words(section.heading),
                                         {.size = TypeSize::title, .ink = Ink::heading, .bold = true})
                                        .announced("title");
                Boxes boxes;
                for (const Example& example : section.examples)
                    boxes.push_back(rule_box(on, rules.at(example.rule - 1), example));
                for (const Box& page : list_pages(std::move(boxes))(
                         on, {room.w, room.h - heading.height(on, room.w) - space::tight}))
                    all.push_back(column({heading, page.growing()}, space::tight));
            }
            return all;
        };
        draw_page(canvas,
                  {.body = pages,
                   .footer = marked_as_our_reading(words("rule.legend"), TypeSize::small).named("legend"),
                   .bar = usual_bar(words, {back_button(words, Tone::gold)}),
                   .page = page(),
                   .ground = Page::Ground::paper});
        canvas.set_first_choice("next");
    }
};

} // namespace

ScreenPtr rules_overlay() {
    return std::make_unique<Rules>();
}

} // namespace senet
