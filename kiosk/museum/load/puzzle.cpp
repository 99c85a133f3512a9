// Reads a puzzle. Whether its answer is the best is proved by the check, which has the solved game.
#include "kiosk/museum/load/documents.hpp"

#include "engine/ai/table.hpp"

namespace senet::reading {

Ordered<Puzzle> read_puzzle(const Element& root, const Report& report) {
    const std::size_t errors = report.problems.errors();
    const Fields fields(
        root, {.required = {"id", "theme", "position", "throw", "answer"}, .optional = {"version", "order"}},
        report);
    Puzzle puzzle{.id = fields.id("id"),
                  .theme = fields.choice("theme", puzzle_theme_names).value_or(PuzzleTheme::capture),
                  .position = fields.position("position").value_or(full_start),
                  .value = fields.whole("throw", 1, die_face_count).value_or(1),
                  .answer = fields.whole("answer", first_square, last_square).value_or(first_square),
                  .file = report.file,
                  .line = root.line};
    const Position& position = puzzle.position;
    if (report.problems.errors() != errors) {
        // What follows from a value that could not be read would only confuse.
    } else if (position.turn != Side::cones || position.winner() || !ai::Table::covers(position) ||
               position.opening[0] || position.opening[1]) {
        fields.refuse("position", because("puzzle-pieces"));
    } else if (!puzzle_rules.throws.has(puzzle.value)) {
        fields.refuse("throw", because("puzzle-throw"));
    } else if (const Squares free = movable(position, puzzle.value, puzzle_rules); count(free) < 2) {
        fields.refuse("throw", because("puzzle-without-choice"));
    } else if (!holds(free, puzzle.answer)) {
        fields.refuse("answer", because("puzzle-answer"));
    }
    return {puzzle, fields.whole("order", 0, last_order).value_or(last_order), puzzle.id, root.line};
}

} // namespace senet::reading
