#include "kiosk/exhibit/screens/lesson/instruction.hpp"

namespace senet {
namespace {

Instruction conclusion(const LessonStep& step, const LiveBoard& board, bool is_last) {
    if (!step.success.empty())
        return {{step.success}};
    if (step.goal.kind == Goal::Kind::read)
        return {{step.text}};
    if (!board.narrator().news().empty())
        return {board.narrator().news(), Instruction::Source::board};
    return board.playing() ? Instruction{} : Instruction{{is_last ? "lessons.finished" : "lessons.good"}};
}

/// What to say while the sticks or a piece move, or the spools have the turn.
Line under_way(const Exercise& exercise) {
    const LiveBoard& board = exercise.board();
    if (!board.narrator().news().empty())
        return board.narrator().news();
    if (board.timeline().is_playing(Beat::Kind::toss))
        return {by_side(board.shown_side(exercise.match()), "cue.throwing.you", "cue.throwing.spools")};
    return exercise.match().pending() ? exercise.as_throw_lands() : Line{};
}

} // namespace

Instruction instruction_for(const LessonStep& step, const Exercise& exercise, bool is_last) {
    using Source = Instruction::Source;
    const LiveBoard& board = exercise.board();
    if (exercise.concluded())
        return conclusion(step, board, is_last);
    if (Line remark = exercise.remark(); !remark.empty())
        return {std::move(remark), Source::remark};
    if (exercise.deeds() == 0)
        return {{step.text}};

    // A challenge's task cannot be read off the board, so it stays in sight.
    const bool keeps_task = step.challenge || step.goal.kind == Goal::Kind::refused;
    if (!step.after_throw.empty() && (exercise.deeds() == 1 || keeps_task) &&
        !board.timeline().is_playing(Beat::Kind::toss))
        return {{step.after_throw}};
    if (keeps_task && step.after_throw.empty())
        return {{step.text}};
    if (exercise.busy())
        return {under_way(exercise), Source::board};
    return {exercise.cue(), Source::cue};
}

double seconds_to_read(const Phrase& phrase) {
    constexpr double seconds_to_notice = 1;
    constexpr double letters_a_second = 14;
    // From U+3000 on stand the scripts in which a character is a syllable or a word.
    constexpr unsigned char first_dense_byte = 0xE3;
    constexpr int letters_in_a_character = 3;
    int letters = 0;
    for (const unsigned char byte : phrase.shown)
        if ((byte & 0xC0U) != 0x80U)
            letters += byte >= first_dense_byte ? letters_in_a_character : 1;
    return seconds_to_notice + letters / letters_a_second;
}

} // namespace senet
