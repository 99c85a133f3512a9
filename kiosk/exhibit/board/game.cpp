#include "kiosk/exhibit/board/game.hpp"

#include "kiosk/exhibit/board/rivals.hpp"

namespace senet {

Game::Game(Match start, std::uint64_t seed, BoardUse use, std::array<bool, 2> computers, ai::Level level,
           bool real_throws)
    : match_(std::move(start)),
      board_(use, match_.rules().thrower, match_.rules().throws, rival_at(level).name), seed_(seed),
      tape_(match_.rules().thrower, stream_seed(seed, 0), match_.rules().throws), computers_(computers),
      level_(level), real_throws_(real_throws), deliberation_(use == BoardUse::demonstration ? 1.0 : 0.45) {}

Player Game::player_of(Side side) const {
    if (computers_[0] == computers_[1])
        return side == Side::cones ? Player::cones : Player::spools;
    return is_computer(side) ? Player::computer : Player::you;
}

const char* Game::rival_name() const {
    return rival_at(level_).name;
}

bool Game::throw_is_due() const {
    return !board_.playing() && !match_.result() && !match_.pending();
}

// After an undo the throws that were typed in come again by themselves, so undo buys no new ones.
bool Game::awaits_entry() const {
    return throw_is_due() && real_throws_ && !tape_.is_fixed(match_.record().size());
}

bool Game::awaits_throw() const {
    return throw_is_due() && !awaits_entry() && !is_computer(match_.position().turn);
}

bool Game::awaits_move() const {
    return !board_.playing() && match_.pending() && !is_computer(match_.position().turn);
}

bool Game::busy() const {
    return board_.playing() || !(match_.result() || awaits_entry() || awaits_throw() || awaits_move());
}

void Game::take_up(const Context& context) {
    const auto keep = [&](std::size_t index, Throw value) {
        if (real_throws_ || tape_.at(index).value != value)
            tape_.fix(index, value);
    };
    const std::size_t played = match_.record().size();
    for (std::size_t index = 0; index < played; ++index)
        keep(index, match_.record()[index].value);
    if (const auto pending = match_.pending()) {
        keep(played, *pending);
        board_.reset(tape_.at(played), match_.position().turn);
        await_move(context);
    }
}

void Game::advance(double seconds, const Context& context) {
    board_.advance(seconds, context);
    if (board_.playing() || !busy())
        return;

    if (!match_.pending()) {
        if ((hesitated_ += seconds) >= deliberation_ * 0.5 &&
            (!context.environment.speaking || hesitated_ >= 8))
            throw_now(context);
    } else if (search_ && search_->answer) {
        const Move move = match_.move_from(*search_->answer).value_or(match_.moves().back());
        board_.show_preview(move, deliberation_);
        play(move.from, context);
    }
}

void Game::hear(const Thought& thought) {
    if (search_ && search_->ticket == thought.ticket)
        search_->answer = thought.move.from;
}

void Game::throw_now(const Context& context) {
    std::deque<int>& ordered = context.environment.ordered_throws;
    for (bool valued = false; !valued && !ordered.empty(); ordered.pop_front()) {
        tape_.fix(match_.record().size(), ordered.front());
        valued = match_.rules().throws.has(ordered.front());
    }
    take_throw(true, context);
}

void Game::enter_throw(int face, const Context& context) {
    if (typed_ && match_.pending())
        take_back_throw();
    typed_.reset();
    if (!match_.rules().throws.has(face)) {
        board_.show_toss(match_.position(), {face}, player_of(match_.position().turn), false);
        return;
    }
    typed_ = {face, match_, tape_};
    tape_.fix(match_.record().size(), face);
    take_throw(false, context);
}

void Game::take_throw(bool tumbled, const Context& context) {
    const std::size_t index = match_.record().size();
    const Toss toss = tape_.at(index);
    const Side side = match_.position().turn;
    hesitated_ = 0;
    board_.show_toss(match_.position(), toss, player_of(side), tumbled,
                     !is_blocked(match_.position(), toss.value, match_.rules()));
    match_.take_throw(toss.value);
    if (!match_.pending())
        show_last_ply(context);
    else
        await_move(context);
    board_.advance(0, context);
}

void Game::await_move(const Context& context) {
    if (is_computer(match_.position().turn))
        search_ = {
            context.ask(Think::About::move, match_, level_, stream_seed(seed_, match_.record().size() + 1))};
    else
        board_.choose_only_move(match_);
}

void Game::show_last_ply(const Context& context) {
    board_.show_move(match_.record().back(), match_.rules(),
                     is_computer(match_.position().turn) ? LiveBoard::Telling::before_computer
                                                         : LiveBoard::Telling::usual,
                     context);
}

void Game::play(Square from, const Context& context) {
    search_.reset();
    typed_.reset();
    match_.play(from);
    show_last_ply(context);
    board_.advance(0, context);
}

std::optional<std::size_t> Game::last_choice() const {
    const std::vector<Move>& record = match_.record();
    for (std::size_t index = record.size(); index-- > match_.first_undoable() && !match_.result();)
        if (!record[index].is_lost_turn() && !is_computer(record[index].side))
            return index;
    return std::nullopt;
}

void Game::call_time() {
    match_.call_time();
    // Taking back a lost turn would now change whose turn is the last.
    if (typed_ && typed_->match.position() == match_.position())
        typed_->match.call_time();
    else
        typed_.reset();
}

void Game::take_back_throw() {
    if (typed_) {
        match_ = typed_->match;
        tape_ = typed_->tape;
    }
    typed_.reset();
    search_.reset();
    board_.reset();
}

void Game::undo(const Context& context) {
    if (typed_) {
        take_back_throw();
        return board_.tell({"tell.undo.throw"}, context);
    }
    const auto index = last_choice();
    if (!index)
        return;
    match_.undo_to(*index);
    search_.reset();
    hesitated_ = 0;
    board_.reset(tape_.at(*index), match_.position().turn);
    board_.choose_only_move(match_);
    const char* key = by_player(player_of(match_.position().turn), "tell.undo", "tell.undo",
                                "tell.undo.cones", "tell.undo.spools");
    board_.tell({key, tape_.at(*index).value}, context);
}

} // namespace senet
