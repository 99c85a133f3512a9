// One choice of move on the board: the visitor's tries, what a wrong one leads to, and "show me".
#pragma once

#include "engine/ai/puzzle.hpp"
#include "kiosk/exhibit/board/live_board.hpp"

namespace senet {

class PuzzleQuestion {
public:
    /// `answers` are the squares of the pieces that it is right to move, the best first.
    PuzzleQuestion(const Position& position, Throw value, std::vector<Square> answers, const RuleSet& rules);

    void act(const Action& action, const Context& context);
    /// Plays the answer for the visitor.
    void show(const Context& context);
    void advance(double seconds, const Context& context);
    /// Ends the animation for a tap. Returns false if there was none.
    bool skip(bool on_sticks, const Context& context) { return board_.skip(on_sticks, context); }

    bool busy() const { return board_.playing() || (stage_ != Stage::choosing && stage_ != Stage::right); }
    bool awaits_move() const { return stage_ == Stage::choosing; }
    /// An answer has been played, and has been seen to be.
    bool solved() const { return stage_ == Stage::right && !board_.playing(); }
    /// Show me has had no part in it.
    bool unaided() const { return !shown_; }

    /// What the answer achieved, a refusal, or what was wrong with the last try. It may be empty.
    Line remark() const;
    /// The square to point at, or 0. The hand keeps out of the choice until it has twice gone wrong.
    Square pointed() const;
    /// Where the keys' focus should start, if not on the first piece that can move, or 0.
    Square start_for_keys() const;

    const Match& match() const { return match_; }
    const LiveBoard& board() const { return board_; }

private:
    enum class Stage : std::uint8_t {
        choosing,
        wrong,     ///< a wrong move is playing
        answered,  ///< the rival's throw is playing
        explained, ///< the question comes back when the board is still
        right,
    };

    void set_up();
    void put_back(const Context& context);
    void answer(Touch touch, const Context& context);
    void play(Square from, const Context& context);
    void follow_wrong_move(const Context& context);
    void play_threat(const Threat& threat, const Context& context);
    void explain(Line fault, const Context& context);
    /// Once it is solved: the first theme in which the move played differs from another, if any.
    std::optional<PuzzleTheme> achievement() const;

    /// The best answer, which also holds the question.
    Move best_;
    std::vector<Square> answers_;
    Match match_;
    LiveBoard board_;
    Random faces_{1};
    Toss toss_;
    Stage stage_ = Stage::choosing;
    std::optional<Threat> threat_;
    Line fault_;
    int misses_ = 0;
    bool shown_ = false;
};

} // namespace senet
