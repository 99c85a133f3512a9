#include "engine/play/attempt.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <tuple>

namespace senet {
namespace {

using Kind = Goal::Kind;

/// An empty set in a goal stands for any square.
bool allows(Squares wanted, Square square) {
    return wanted == 0 || holds(wanted, square);
}

/// Whether a move of the cones is what the goal asks for.
bool meets(const Goal& goal, const Move& move) {
    if (!allows(goal.from, move.from) || !allows(goal.squares, move.rest))
        return false;
    switch (goal.kind) {
    case Kind::move:
        return true;
    case Kind::jump:
        return move.jumped != 0;
    case Kind::capture:
        return move.has(Event::Kind::captured);
    // Three together protect each other as well as two do.
    case Kind::pair:
        return move.has(Event::Kind::made_pair) || move.has(Event::Kind::made_barrier);
    case Kind::barrier:
        return move.has(Event::Kind::made_barrier);
    case Kind::happiness:
        return move.landing == house_of_happiness;
    case Kind::water:
        return move.has(Event::Kind::sank);
    case Kind::stay_dry:
        return !move.has(Event::Kind::sank);
    case Kind::bear_off:
        return move.has(Event::Kind::borne_off);
    case Kind::win:
        return move.has(Event::Kind::won);
    case Kind::read:
    case Kind::touch:
    case Kind::throw_all:
    case Kind::refused:
    case Kind::lose_turn:
    case Kind::watch:
        return false;
    }
    return false;
}

} // namespace

Attempt::Attempt(LessonStep step, const RuleSet& rules)
    : step_(std::make_shared<const LessonStep>(std::move(step))),
      match_(step_->position, rules, step_->pieces) {
    if (step_->thrown && !step_->throws.empty() && !match_.result())
        apply_throw();
    if (step_->goal.kind == Kind::read)
        verdict_ = Verdict::met;
    miss_if_hopeless();
}

std::optional<int> Attempt::next_throw() const {
    if (verdict_ != Verdict::open || step_->goal.kind == Kind::touch || match_.pending() || match_.result() ||
        throws_made_ == step_->throws.size())
        return std::nullopt;
    return step_->throws[throws_made_];
}

bool Attempt::rivals_turn() const {
    return verdict_ == Verdict::open && step_->goal.kind != Kind::touch &&
           match_.position().turn == Side::spools;
}

Events Attempt::perform(const LessonAction& lesson_action) {
    if (!possible(lesson_action))
        throw std::logic_error("the lesson step cannot take that action now");
    Events events = apply(lesson_action);
    miss_if_hopeless();
    return events;
}

std::optional<std::vector<LessonAction>> Attempt::solution() const {
    if (verdict_ == Verdict::met)
        return std::vector<LessonAction>{};

    struct Route {
        Attempt reached;
        std::vector<LessonAction> lesson_actions;
    };
    const auto key_of = [](const Attempt& attempt) {
        const Position& position = attempt.match_.position();
        return std::tuple(position.pieces, position.turn, attempt.match_.pending(), attempt.throws_made_,
                          attempt.rival_moves_made_);
    };
    std::set seen{key_of(*this)};
    // The limit is tested between depths only, so that a solution is found again after each of its actions.
    for (std::vector<Route> routes{{*this, {}}}; !routes.empty() && seen.size() <= search_limit;) {
        std::vector<Route> longer;
        for (const Route& route : routes)
            for (const LessonAction& lesson_action : route.reached.choices()) {
                Route next = route;
                next.reached.apply(lesson_action);
                next.lesson_actions.push_back(lesson_action);
                if (next.reached.verdict_ == Verdict::met)
                    return next.lesson_actions;
                if (next.reached.verdict_ == Verdict::open && seen.insert(key_of(next.reached)).second)
                    longer.push_back(std::move(next));
            }
        routes = std::move(longer);
    }
    return std::nullopt;
}

std::vector<LessonAction> Attempt::choices() const {
    if (verdict_ != Verdict::open)
        return {};
    if (next_throw())
        return {{LessonAction::Kind::throw_next}};
    if (rivals_turn() && match_.pending())
        return {{LessonAction::Kind::move, rivals_move()}};

    std::vector<LessonAction> lesson_actions;
    for (Square square = first_square; square <= last_square; ++square) {
        if (step_->goal.kind == Kind::touch)
            lesson_actions.push_back({LessonAction::Kind::touch, square});
        else if (holds(match_.movable(), square))
            lesson_actions.push_back({LessonAction::Kind::move, square});
        else if (wanted_refusal(square))
            lesson_actions.push_back({LessonAction::Kind::try_refused, square});
    }
    return lesson_actions;
}

bool Attempt::possible(const LessonAction& lesson_action) const {
    if (verdict_ != Verdict::open)
        return false;
    if (lesson_action.kind == LessonAction::Kind::throw_next)
        return next_throw().has_value();
    if (lesson_action.square < first_square || lesson_action.square > last_square)
        return false;
    if (lesson_action.kind == LessonAction::Kind::touch)
        return step_->goal.kind == Kind::touch;
    return match_.pending() &&
           holds(match_.movable(), lesson_action.square) == (lesson_action.kind == LessonAction::Kind::move);
}

bool Attempt::wanted_refusal(Square from) const {
    const Goal& goal = step_->goal;
    if (goal.kind != Kind::refused || !match_.pending() || match_.position().turn != Side::cones ||
        match_.position().at(from) != Side::cones || !allows(goal.from, from))
        return false;
    const auto refusal = match_.refusal(from);
    return refusal && goal.reason.value_or(refusal->reason) == refusal->reason;
}

Square Attempt::rivals_move() const {
    // The visitor's own choices may have made the scripted move impossible.
    const auto& script = step_->rival_moves;
    if (rival_moves_made_ < script.size() && holds(match_.movable(), script[rival_moves_made_]))
        return script[rival_moves_made_];
    return lowest(match_.movable());
}

Events Attempt::apply(const LessonAction& lesson_action) {
    switch (lesson_action.kind) {
    case LessonAction::Kind::throw_next:
        return apply_throw();
    case LessonAction::Kind::move:
        return apply_move(lesson_action.square);
    case LessonAction::Kind::try_refused:
        if (wanted_refusal(lesson_action.square))
            verdict_ = Verdict::met;
        break;
    case LessonAction::Kind::touch:
        verdict_ = allows(step_->goal.squares, lesson_action.square) ? Verdict::met : Verdict::missed;
        break;
    }
    return {};
}

Events Attempt::apply_throw() {
    const int face = step_->throws[throws_made_++];
    if (step_->goal.kind == Kind::throw_all) {
        if (throws_made_ == step_->throws.size())
            verdict_ = Verdict::met;
        return {};
    }
    if (!match_.rules().throws.has(face))
        return {};
    Events events = match_.take_throw(face);
    const Event* lost = find(events, Event::Kind::turn_lost);
    if (step_->goal.kind == Kind::lose_turn && lost != nullptr && lost->side == Side::cones)
        verdict_ = Verdict::met;
    return events;
}

Events Attempt::apply_move(Square from) {
    if (match_.position().turn == Side::spools) {
        ++rival_moves_made_;
        if (step_->goal.kind == Kind::watch)
            verdict_ = Verdict::met;
        return match_.play(from);
    }
    const auto cones = listed(match_.position().of(Side::cones));
    const bool shunned_refusal =
        std::any_of(cones.begin(), cones.end(), [this](Square cone) { return wanted_refusal(cone); });
    Events events = match_.play(from);
    const bool soaked = step_->goal.kind == Kind::stay_dry && find(events, Event::Kind::sank) != nullptr;
    if (meets(step_->goal, match_.record().back()))
        verdict_ = Verdict::met;
    else if (shunned_refusal || soaked)
        verdict_ = Verdict::missed;
    return events;
}

void Attempt::miss_if_hopeless() {
    if (verdict_ == Verdict::open && !solution())
        verdict_ = Verdict::missed;
}

} // namespace senet
