#include "kiosk/exhibit/screens/result/ending.hpp"

#include <algorithm>

namespace senet {
namespace {

/// The shortest format that is longer than this one, or null.
const Format* longer_than(const Format& played, const Exhibit& exhibit) {
    const Format* next = nullptr;
    for (const Format& format : exhibit.formats)
        if (format.minutes > played.minutes && (next == nullptr || format.minutes < next->minutes))
            next = &format;
    return next;
}

std::optional<Ending::Challenge> challenge_after_a_win(MatchPlan plan, const Exhibit& exhibit) {
    if (plan.level != ai::Level::pharaoh) {
        const bool scribe = plan.level == ai::Level::apprentice;
        plan.level = scribe ? ai::Level::scribe : ai::Level::pharaoh;
        return {{scribe ? "result.challenge.scribe" : "result.challenge.pharaoh", plan}};
    }
    const Format* longer = longer_than(format_of(plan, exhibit), exhibit);
    if (longer == nullptr)
        return std::nullopt;
    plan.format = longer->id;
    return {{"result.challenge.longer", plan}};
}

struct Link {
    bool happened;
    const char* card;
    const char* because;
};

/// The rarest first, so that games differ in what they offer.
std::vector<Link> links_of(const Match& match, const MatchPlan& plan) {
    using Kind = Event::Kind;
    std::set<Kind> events;
    bool all_black = false;
    for (const Move& move : match.record()) {
        all_black = all_black || move.value == match.rules().throws.of_sticks(0);
        for (const Event& event : move.events)
            events.insert(event.kind);
    }
    const bool computer = plan.opponent == Opponent::computer;
    return {{computer && plan.level == ai::Level::pharaoh, "tutankhamun", "result.because.pharaoh"},
            {events.contains(Kind::sank), "houses", "result.because.water"},
            {events.contains(Kind::made_barrier), "pieces", "result.because.barrier"},
            {all_black && match.rules().thrower == Thrower::sticks, "sticks", "result.because.six"},
            {events.contains(Kind::captured), "animals", "result.because.capture"},
            {events.contains(Kind::advanced), "houses", "result.because.happiness"},
            {!computer, "nefertari", "result.because.friends"},
            {events.contains(Kind::borne_off), "afterlife", "result.because.gate"}};
}

} // namespace

Ending::Ending(const Match& match, const MatchPlan& plan, const Exhibit& exhibit)
    : result(match.result().value_or(adjudicate(match.position()))) {
    const bool computer = plan.opponent == Opponent::computer;
    const Side winner = result.winner.value_or(Side::cones);
    const Side loser = rival_of(winner);
    rival = computer ? &rival_at(plan.level) : nullptr;
    happy = result.winner && (!computer || winner == Side::cones);

    if (!result.winner) {
        title = {"result.draw"};
        again = "result.again.draw";
    } else if (!computer) {
        title = {by_side(winner, "result.won.cones", "result.won.spools")};
        again = "result.again.friends";
        MatchPlan alone = plan;
        alone.opponent = Opponent::computer;
        alone.level = ai::Level::apprentice;
        challenge = {"result.challenge.apprentice", alone};
    } else if (!happy) {
        title = {.key = "result.won.computer.named", .name = rival->name};
        again = "result.again.loss";
    } else {
        const bool champion = plan.level == ai::Level::pharaoh;
        title = {champion ? "result.won.you.pharaoh" : "result.won.you"};
        has_short_title = !champion;
        again = champion ? "result.again.champion" : again;
        challenge = challenge_after_a_win(plan, exhibit);
        challenge_is_gold = challenge.has_value();
    }
    if (rival != nullptr)
        farewell = {rival->line(!result.winner ? Occasion::draws : happy ? Occasion::loses : Occasion::wins)};

    switch (result.cause) {
    case Result::Cause::all_off:
        reason_ =
            computer ? by_side(winner, "result.why.all-home.cones.you", "result.why.all-home.spools.computer")
                     : by_side(winner, "result.why.all-home.cones", "result.why.all-home.spools");
        break;
    case Result::Cause::more_off:
        reason_ = "result.why.more-home";
        figures_ = {match.borne_off(winner), match.borne_off(loser)};
        break;
    case Result::Cause::further:
        reason_ = "result.why.further";
        figures_ = {sum_of_squares(match.position(), winner), sum_of_squares(match.position(), loser)};
        break;
    case Result::Cause::level:
        reason_ = "result.why.level";
        break;
    }
}

Phrase Ending::reason(const Words& words) const {
    return words(reason_, {{"winner", figures_[0]}, {"loser", figures_[1]}});
}

std::optional<CardOffer> card_for(const Match& match, const MatchPlan& plan, const Exhibit& exhibit,
                                  const std::set<std::string>& offered) {
    const std::vector<Card>& cards = exhibit.cards;
    std::vector<CardOffer> offers;
    for (const Link& link : links_of(match, plan))
        if (link.happened && with_id(cards, link.card) != nullptr)
            offers.push_back({link.card, link.because});
    // A museum's own cards follow no event, and take their turns.
    for (const Card& card : cards)
        offers.push_back({card.id, "result.because.played"});
    const auto fresh = std::find_if(offers.begin(), offers.end(),
                                    [&](const CardOffer& offer) { return !offered.contains(offer.card); });
    if (offers.empty())
        return std::nullopt;
    return fresh != offers.end() ? *fresh : offers.front();
}

} // namespace senet
