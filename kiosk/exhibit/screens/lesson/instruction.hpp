// The one sentence that a lesson shows at each moment, and how long it takes to read.
#pragma once

#include "kiosk/exhibit/screens/lesson/exercise.hpp"

namespace senet {

struct Instruction {
    /// Who says it aloud depends on where it comes from.
    enum class Source : std::uint8_t {
        lesson, ///< the step's own words
        cue,    ///< the usual words for what to touch
        board,  ///< what is happening, which the board has spoken itself
        remark, ///< the answer to a wrong try, likewise
    };

    Line line;
    Source source = Source::lesson;
};

/// Its line is empty while the sentence before it should stay.
Instruction instruction_for(const LessonStep& step, const Exercise& exercise, bool is_last);

/// The time that a slow reader needs for it.
double seconds_to_read(const Phrase& phrase);

} // namespace senet
