// Chooses the sentence for a throw, an event, a preview or a hint.
#pragma once

#include "engine/ai/advisor.hpp"
#include "engine/play/toss.hpp"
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

bool goes_backwards(const Move& move);

/// What there is to tell of an event as it happens, if anything.
std::optional<Topic> topic_of(const Event& event, const Move& move, const RuleSet& rules);

/// What else a move has brought about, most notable first.
std::vector<Topic> lesser_topics(const Move& move, const RuleSet& rules, const RuleBook& book, Voice voice);

/// "You threw 3." `rival` is the key of the computer's name.
Line threw_line(Player player, Throw value, const char* rival = nullptr);

/// "Three pale sides: you move 3 squares." Unless some piece `goes_forwards`, it only says who threw what.
Line throw_line(Voice voice, const Toss& toss, Thrower thrower, bool goes_forwards);
Line brief_throw_line(Player player, Throw value);
/// That the die shows the face with no value.
Line spare_line(const Throws& throws, bool brief);

/// Asks for a piece to play the pending throw.
Line choose_line(const Match& match);

/// What speech says as a piece sets off.
Line moved_line(const Move& move);

/// A move or a lost turn in the fewest words, for brief speech.
std::vector<Line> brief_lines(const Move& move);

/// How to play a move that is previewed, and what will come of it.
Line preview_line(const Move& move);

Line hint_line(const ai::Hint& hint);

/// What speech says of a square: what stands there and, if there are `moves` to choose from, what it can do.
std::vector<Phrase> describe_square(const Words& words, const Position& position, Square square,
                                    const std::vector<Move>& moves, const RuleSet& rules);

/// Where each side's pieces stand. `cones` is who plays those.
std::vector<Phrase> describe_pieces(const Words& words, const Position& position, Player cones = Player::you);

/// The whole board, for someone who cannot see it.
std::vector<Phrase> describe_board(const Words& words, const Match& match, Player cones = Player::you);

} // namespace senet
