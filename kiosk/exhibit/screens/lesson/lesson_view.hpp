// What a lesson's step shows: its title and progress, the board, one sentence and one gold action.
#pragma once

#include "kiosk/exhibit/screens/lesson/instruction.hpp"
#include "kiosk/exhibit/ui/layout/box.hpp"

namespace senet {

struct LessonScene {
    const Lesson& lesson;
    /// Those that apply under the exhibit's rules, and the index of the one that is open.
    const std::vector<LessonStep>& steps;
    int step;
    const Exercise& exercise;
    const Instruction& instruction;
    /// The step is done, and waits for the visitor to go on.
    bool over;
    /// Those earned, once the lesson is finished.
    std::optional<int> stars;
    /// The way on is a first game under its rules.
    bool offers_match;
    bool using_keys;
};

void draw_lesson(Canvas& canvas, const LessonScene& scene);

/// A lesson's three stars, of which so many are filled.
Box star_row(int earned, float side, Ink ink);

/// The starts of the keys of the sentences that any lesson can show besides its own.
const std::vector<std::string_view>& lesson_sentence_families();

} // namespace senet
