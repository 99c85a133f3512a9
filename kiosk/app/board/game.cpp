#include "kiosk/app/board/game.hpp"

namespace senet {
namespace {

/// If the search has not answered by then, the computer moves its foremost piece.
constexpr double search_patience = 1.2;

} // namespace

Game::Game(Match start, std::uint64_t seed, Table::Manner manner, std::array<bool, 2> computers,
           ai::Level level, bool real_throws)
    : match(std::move(start)), table(manner, match.rules().thrower), seed_(seed),
      tape_(match.rules().thrower, stream_seed(seed, 0)), computers_(computers), level_(level),
      real_throws_(real_throws), deliberation_(manner == Table::Manner::demonstration ? 1.0 : 0.45) {
    table.automatic = computers;
}

std::string Game::who(Side side) const {
    if (computers_[0] == computers_[1])
        return name_of(side);
    return is_computer(side) ? "computer" : "you";
}

bool Game::throw_is_due() const {
    return !table.playing() && !match.result() && !match.pending();
}

// After an undo the throws that were typed in come again by themselves, so undo buys no new ones.
bool Game::awaits_entry() const {
    return throw_is_due() && real_throws_ && !tape_.is_fixed(match.record().size());
}

bool Game::awaits_throw() const {
    return throw_is_due() && !awaits_entry() && !is_computer(match.position().turn);
}

bool Game::awaits_move() const {
    return !table.playing() && match.pending() && !is_computer(match.position().turn);
}

bool Game::busy() const {
    return table.playing() || !(match.result() || awaits_entry() || awaits_throw() || awaits_move());
}

void Game::advance(double seconds, const Context& context) {
    table.advance(seconds, context);
    if (pondering_)
        pondering_->seconds += seconds;
    if (table.playing() || !busy())
        return;

    if (!match.pending()) {
        if ((hesitated_ += seconds) >= deliberation_ * 0.7 &&
            !(context.environment.speaking && hesitated_ < 8))
            throw_now(context);
    } else if (pondering_ && (pondering_->answer || pondering_->seconds >= search_patience)) {
        const Squares free = match.movable();
        const Square answer = pondering_->answer.value_or(no_move);
        const Square from =
            answer > 0 && answer <= last_square && holds(free, answer) ? answer : listed(free).back();
        table.show_choice(match.position(), from, deliberation_);
        play(from, context);
    }
}

void Game::hear(const Thought& thought) {
    if (pondering_ && pondering_->ticket == thought.ticket)
        pondering_->answer = thought.move.from;
}

void Game::throw_now(const Context& context) {
    std::deque<int>& ordered = context.environment.ordered_throws;
    for (bool valued = false; !valued && !ordered.empty(); ordered.pop_front()) {
        tape_.fix(match.record().size(), ordered.front());
        valued = ordered.front() != void_face;
    }
    take_throw(true, context);
}

void Game::enter_throw(int face, const Context& context) {
    if (face == void_face) {
        table.show_toss(match.position(), {face}, who(match.position().turn), false, context);
        return;
    }
    tape_.fix(match.record().size(), face);
    take_throw(false, context);
}

void Game::take_throw(bool tumbled, const Context& context) {
    const std::size_t index = match.record().size();
    const Toss toss = tape_.at(index);
    const Side side = match.position().turn;
    hesitated_ = 0;
    table.show_toss(match.position(), toss, who(side), tumbled, context);
    match.take_throw(toss.value);
    if (!match.pending())
        table.show_ply(match.record().back(), match.rules(), context);
    else if (is_computer(side))
        pondering_ = {context.ask(Think::About::move, match, level_, stream_seed(seed_, index + 1))};
    else
        table.offer(match);
    table.advance(0, context);
}

void Game::play(Square from, const Context& context) {
    pondering_.reset();
    match.play(from);
    table.show_ply(match.record().back(), match.rules(), context);
    table.advance(0, context);
}

std::optional<std::size_t> Game::last_choice() const {
    const std::vector<Ply>& record = match.record();
    for (std::size_t index = record.size(); index-- > 0 && !match.result();)
        if (record[index].from != no_move && !is_computer(record[index].before.turn))
            return index;
    return std::nullopt;
}

void Game::undo(const Context& context) {
    const auto index = last_choice();
    if (!index)
        return;
    match.undo_to(*index);
    pondering_.reset();
    hesitated_ = 0;
    table.clear();
    table.toss = tape_.at(*index);
    table.offer(match);
    table.tell({"tell.undo", table.toss->value}, context);
}

} // namespace senet
