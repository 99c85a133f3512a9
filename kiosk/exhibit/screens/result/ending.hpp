// What the ending of a game says and offers, chosen from how it went.
#pragma once

#include "kiosk/exhibit/app/visit.hpp"
#include "kiosk/exhibit/board/line.hpp"
#include "kiosk/exhibit/board/rivals.hpp"

namespace senet {

struct Ending {
    Ending(const Match& match, const MatchPlan& plan, const Exhibit& exhibit);

    Phrase reason(const Words& words) const;

    Result result;
    Line title;
    /// The title is short enough to be as large as the exhibit's name.
    bool has_short_title = false;
    /// A visitor has won, so there is something to celebrate.
    bool happy = false;
    /// The rival's last words, if there is a rival.
    const Rival* rival = nullptr;
    Line farewell;

    /// The key of the words on Play again.
    const char* again = "result.again";
    struct Challenge {
        const char* key;
        MatchPlan plan;
    };
    /// It is the thing to do after a win against the computer. Otherwise playing again is.
    std::optional<Challenge> challenge;
    bool challenge_is_gold = false;

private:
    const char* reason_ = nullptr;
    /// What was compared at the time limit: the winner's figure, then the loser's.
    std::array<int, 2> figures_{};
};

struct CardOffer {
    /// The card's id.
    std::string card;
    /// The key of why it was chosen.
    const char* because;
};

/// The card that goes best with what happened, among those not yet `offered` if there are any.
std::optional<CardOffer> card_for(const Match& match, const MatchPlan& plan, const Exhibit& exhibit,
                                  const std::set<std::string>& offered);

} // namespace senet
