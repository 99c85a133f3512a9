// The list of puzzles, from easy to hard: ticked when solved, with the next one in gold. A theme shows only
// once its puzzle is solved.
#include "kiosk/exhibit/screens/puzzle/puzzle_themes.hpp"
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"
#include "kiosk/exhibit/ui/page.hpp"

namespace senet {
namespace {

class Puzzles : public Screen {
public:
    ScreenId id() const override { return ScreenId::puzzles; }
    void enter(const Context& context) override { turn_to_page(suggested_page, context); }
    void back(const Context& context) override { context.go(home_screen()); }

    void reload(const Context& context) override {
        if (context.exhibit.puzzles.empty())
            back(context);
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const Words& words = canvas.words;
        const Puzzle* next = next_puzzle(canvas.exhibit, facts.visit);
        Boxes tiles;
        for (const Puzzle& puzzle : canvas.exhibit.puzzles) {
            const int number = static_cast<int>(tiles.size()) + 1;
            const bool solved = facts.visit.puzzles_solved.contains(puzzle.id);
            const bool named = solved && unexplained_move(puzzle, puzzle_rules) == no_move;
            const ThemeTexts& theme = texts_of(puzzle.theme);
            const Box tile = row({picture(named ? theme.art : unsolved_art, {96, 96}),
                                  text(words.literal(std::to_string(number)),
                                       {.size = TypeSize::title, .ink = Ink::ebony, .bold = true})},
                                 space::tight)
                                 .padded(space::tight, space::tight)
                                 .on(&puzzle == next ? Shape::gold : Shape::paper)
                                 .known_as({.id = "puzzle:" + puzzle.id,
                                            .action = action::OpenPuzzle{puzzle.id},
                                            .label = {words("puzzle.number", {{"number", number}}),
                                                      named ? words(theme.name) : Phrase{},
                                                      solved ? words("say.done") : Phrase{}},
                                            .suggested = &puzzle == next});
            tiles.push_back(solved ? ticked(tile) : tile);
        }
        draw_page(canvas,
                  {.header = heading(words("puzzles.title"), words("puzzles.line")),
                   .body = grid_pages(std::move(tiles),
                                      {.columns = {6, 3}, .tallest = extent::tile, .most_rows = {3, 6}}),
                   .bar = usual_bar(words, {back_button(words)}),
                   .page = page()});
    }
};

} // namespace

ScreenPtr puzzles_screen() {
    return std::make_unique<Puzzles>();
}

const Puzzle* next_puzzle(const Exhibit& exhibit, const Visit& visit, std::string_view after) {
    return first_not_done(exhibit.puzzles, visit.puzzles_solved, after);
}

} // namespace senet
