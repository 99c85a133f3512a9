// Runs a match on a live board: takes throws from the tape, and plays the computer's turns.
#pragma once

#include "kiosk/exhibit/board/live_board.hpp"

namespace senet {

class Game {
public:
    /// `computers` says which sides the computer plays. With `real_throws`, people throw for it too.
    Game(Match start, std::uint64_t seed, BoardUse use, std::array<bool, 2> computers, ai::Level level,
         bool real_throws = false);

    /// For a match that was begun earlier: its throws so far stand, and any that is pending lies ready.
    void take_up(const Context& context);
    void advance(double seconds, const Context& context);
    void hear(const Thought& thought);
    bool busy() const;

    /// Whether a visitor must now throw, type in a real throw, or choose a move.
    bool awaits_throw() const;
    bool awaits_entry() const;
    bool awaits_move() const;
    Player player_of(Side side) const;
    /// The key of the computer's name.
    const char* rival_name() const;
    bool is_computer(Side side) const { return computers_[index_of(side)]; }

    void throw_now(const Context& context);
    void enter_throw(int face, const Context& context);
    void play(Square from, const Context& context);
    void call_time();

    /// The real throw that was typed last, for as long as no move has been made with it.
    std::optional<int> correctable_throw() const {
        return typed_ ? std::optional(typed_->face) : std::nullopt;
    }

    bool can_undo() const { return typed_ || last_choice(); }
    /// Takes back that throw if there is one. Otherwise it takes back the visitor's last move and all that
    /// followed, and keeps the move's throw.
    void undo(const Context& context);

    std::uint64_t seed() const { return seed_; }
    const Match& match() const { return match_; }
    LiveBoard& board() { return board_; }
    const LiveBoard& board() const { return board_; }

private:
    /// The computer's search, which is waited for however long it takes.
    struct Search {
        std::uint64_t ticket = 0;
        std::optional<Square> answer;
    };

    struct TypedThrow {
        int face;
        /// The match and the tape as they were before it.
        Match match;
        ThrowTape tape;
    };

    void take_back_throw();
    std::optional<std::size_t> last_choice() const;
    bool throw_is_due() const;
    void take_throw(bool tumbled, const Context& context);
    void await_move(const Context& context);
    void show_last_ply(const Context& context);

    Match match_;
    LiveBoard board_;
    std::uint64_t seed_;
    ThrowTape tape_;
    std::array<bool, 2> computers_;
    ai::Level level_;
    bool real_throws_;
    /// Seconds that the computer takes before it throws, and to show its choice.
    double deliberation_;
    std::optional<Search> search_;
    std::optional<TypedThrow> typed_;
    double hesitated_ = 0;
};

} // namespace senet
