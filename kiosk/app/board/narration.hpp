// Chooses the sentence for an event, a refusal, a lost turn, a preview or a hint.
#pragma once

#include "engine/ai/advisor.hpp"
#include "kiosk/app/board/line.hpp"

namespace senet {

/// The topic of a sentence under `tell.` and, for the first time that it matters, under `first.`.
struct Topic {
    std::string name;
    Square square = 0;
    /// Whether it is told every time, or only the first.
    bool always = true;
};

/// A move's most notable consequence, as the last part of a key.
std::string consequence_of(const Events& events);

/// What there is to tell of an event as it happens, if anything.
std::optional<Topic> topic_of(const Event& event);

/// What else a move has brought about, most notable first.
std::vector<Topic> afterthoughts(const Ply& ply, const Events& events, const RuleSet& rules);

Line refusal_line(const Refusal& refusal, Square from, Throw value);

struct LostTurn {
    Line line;
    /// The squares responsible.
    Squares causes = 0;
};

LostTurn explain_lost_turn(const Position& position, Throw value, const RuleSet& rules);

/// How to play a move that is previewed, and what will come of it.
Line preview_line(const Position& position, Square from, Throw value);

Line hint_line(const ai::Hint& hint);

/// What speech says of a square: what stands there, and what it can do with the pending throw.
std::vector<Phrase> describe_square(const Words& words, const Position& position, Square square,
                                    std::optional<Throw> value, const RuleSet& rules);

/// The whole board, for someone who cannot see it.
std::vector<Phrase> describe_board(const Words& words, const Match& match);

} // namespace senet
