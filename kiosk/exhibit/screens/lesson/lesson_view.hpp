// What a lesson's step shows: its title and progress, the board, one sentence and one gold action.
#pragma once

#include "kiosk/exhibit/screens/lesson/exercise.hpp"
#include "kiosk/exhibit/ui/layout/box.hpp"

namespace senet {

struct LessonScene {
    const Lesson& lesson;
    /// Those that apply under the exhibit's rules, and the index of the one that is open.
    const std::vector<LessonStep>& steps;
    int step;
    const Exercise& exercise;
    /// The step is done, and waits for the visitor to go on.
    bool over;
    /// The way on is a first game.
    bool offers_match;
    bool using_keys;
};

void draw_lesson(Canvas& canvas, const LessonScene& scene);

/// What stands above the board in a lesson or a puzzle: a picture, a title with the `progress`, and a line.
Box exercise_header(const std::string& art, const Phrase& title, const Box& progress, const Box& line);
Box header_line(const Phrase& phrase, const char* id, bool announced);

/// Draws nothing, and tells speech where the pieces stand.
Box position_for_speech(const Canvas& canvas, const Position& position);

/// The starts of the keys of the sentences that any lesson can show besides its own.
const std::vector<std::string_view>& lesson_sentence_families();

} // namespace senet
