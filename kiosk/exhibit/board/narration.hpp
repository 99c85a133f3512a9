// Chooses the sentence for an event, a refusal, a lost turn, a preview or a hint.
#pragma once

#include "engine/ai/advisor.hpp"
#include "kiosk/exhibit/board/line.hpp"

#include <optional>
#include <vector>

namespace senet {

/// Something that a move has brought about.
struct Topic {
    /// The key of the sentence for the first time in a visit, and for later times. With no `later`,
    /// it is told only once.
    const char* first;
    const char* later = nullptr;
    Square square = 0;
};

/// A move's most notable consequence.
enum class Consequence : std::uint8_t {
    none,
    pair,
    barrier,
    capture,
    water,
    happiness,
    happiness_capture,
    off
};
Consequence consequence_of(const Move& move);

/// What there is to tell of an event as it happens, if anything.
std::optional<Topic> topic_of(const Event& event);

/// What else a move has brought about, most notable first.
std::vector<Topic> lesser_topics(const Move& move, const RuleSet& rules);

Line refusal_line(const Refusal& refusal, Square from, Throw value, const RuleSet& rules);

struct LostTurn {
    Line line;
    /// The squares responsible.
    Squares causes = 0;
};

LostTurn explain_lost_turn(const Move& move, const RuleSet& rules);

/// "You threw 3." `rival` is the key of the computer's name.
Line threw_line(Player player, Throw value, const char* rival = nullptr);

/// A move or a lost turn in the fewest words, for brief speech.
std::vector<Line> brief_lines(const Move& move);

/// How to play a move that is previewed, and what will come of it.
Line preview_line(const Move& move);

Line hint_line(const ai::Hint& hint);

/// What speech says of a square: what stands there and, if there are `moves` to choose from, what it can do.
std::vector<Phrase> describe_square(const Words& words, const Position& position, Square square,
                                    const std::vector<Move>& moves, const RuleSet& rules);

/// Where each side's pieces stand.
std::vector<Phrase> describe_pieces(const Words& words, const Position& position);

/// The whole board, for someone who cannot see it.
std::vector<Phrase> describe_board(const Words& words, const Match& match);

} // namespace senet
