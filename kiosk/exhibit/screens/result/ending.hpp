// What the ending of a game says and offers, chosen from how it went.
#pragma once

#include "engine/play/random.hpp"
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
    /// Between friends, by side: a word for each.
    std::array<Line, 2> to_friends;
    /// They face each other across a table.
    bool across_table = false;

    /// The key of the words on Play again.
    const char* again = "result.again";
    struct Challenge {
        const char* key;
        MatchPlan plan;
    };
    /// It is the thing to do after a win against the computer. Otherwise playing again is.
    std::optional<Challenge> challenge;
    bool challenge_is_gold = false;
    /// After a game under other rules: the key of their name. It is otherwise empty.
    std::string rules_name;
    /// It points out that there are other ways to play.
    bool offers_ways = false;

private:
    const char* reason_ = nullptr;
    /// What was compared at the time limit: the winner's figure, then the loser's.
    std::array<int, 2> figures_{};
};

/// The same for the same game, and unrelated from one game to the next.
Random chance_of(const Match& match);

} // namespace senet
