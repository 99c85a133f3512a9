#include "kiosk/exhibit/screens/result/card_offer.hpp"

#include "kiosk/exhibit/screens/result/ending.hpp"

#include <algorithm>

namespace senet {
namespace {

/// The draw is among at least so many cards, so that none follows most games.
constexpr std::size_t least_candidates = 5;

struct Link {
    bool happened;
    const char* card;
    const char* because;
};

std::vector<Link> links_of(const Match& match, const MatchPlan& plan) {
    using Kind = Event::Kind;
    const auto has = [&match](Kind kind) {
        return std::ranges::any_of(match.record(), [kind](const Move& move) { return move.has(kind); });
    };
    const RuleSet& rules = match.rules();
    const bool all_dark = rules.thrower == Thrower::sticks &&
                          std::ranges::count(match.record(), rules.throws.of_sticks(0), &Move::value) > 0;
    const bool computer = plan.opponent == Opponent::computer;
    return {{computer && plan.level == ai::Level::pharaoh, "tutankhamun", "result.because.pharaoh"},
            {has(Kind::sank), "houses", "result.because.water"},
            {has(Kind::advanced), "houses", "result.because.happiness"},
            {has(Kind::made_barrier), "pieces", "result.because.barrier"},
            {all_dark, "sticks", "result.because.all-dark"},
            {has(Kind::captured), "animals", "result.because.capture"},
            {!computer, "nefertari", "result.because.friends"},
            {has(Kind::borne_off), "afterlife", "result.because.gate"},
            {has(Kind::borne_off), "name", "result.because.gate"}};
}

} // namespace

std::optional<CardOffer> offer_card(const Match& match, const MatchPlan& plan, const Exhibit& exhibit,
                                    std::set<std::string>& offered) {
    if (std::ranges::all_of(exhibit.cards, [&](const Card& card) { return offered.contains(card.id); }))
        offered.clear();
    const std::vector<Link> links = links_of(match, plan);
    std::vector<CardOffer> candidates;
    std::vector<CardOffer> unlinked;
    for (const Card& card : exhibit.cards) {
        if (offered.contains(card.id))
            continue;
        const auto link = std::ranges::find_if(
            links, [&](const Link& each) { return each.happened && card.id == each.card; });
        if (link != links.end())
            candidates.push_back({card.id, link->because});
        else
            unlinked.push_back({card.id, "result.because.played"});
    }

    // The rest, a museum's own among them, always have one place in the draw.
    Random random(stream_seed(chance_of(match).next(), offered.size()));
    const std::size_t wanted = std::max(least_candidates, candidates.size() + 1);
    while (!unlinked.empty() && candidates.size() < wanted) {
        const auto drawn = unlinked.begin() + random.below(static_cast<int>(unlinked.size()));
        candidates.push_back(*drawn);
        unlinked.erase(drawn);
    }
    if (candidates.empty())
        return std::nullopt;
    const CardOffer& offer = candidates.at(random.below(static_cast<int>(candidates.size())));
    offered.insert(offer.card);
    return offer;
}

} // namespace senet
