// What a sentence claims, as a question that can be put to the record of a game.
#pragma once

#include "kiosk/exhibit/app/visit.hpp"

#include <functional>
#include <map>

namespace senet::test {

/// A sentence that was shown or spoken, in English.
struct Said {
    std::string key;
    std::string text;
    /// Every number in it, in order, whether it was filled in or is part of the wording.
    std::vector<int> numbers;
    /// The id of the item that it belongs to, or empty if it was spoken.
    std::string item;
};

/// How things stood when it was said.
struct Moment {
    /// The game on the board or, failing that, the last one.
    Match match;
    MatchPlan plan;
    const ai::Advisor* advisor = nullptr;
    /// The square that the visitor touched last.
    int touched = 0;
    /// No move has been made since an Undo.
    bool undone = false;
    /// Since the match began.
    double seconds = 0;
};

using Claim = std::function<bool(const Said&, const Moment&)>;
using ClaimsByKey = std::map<std::string, Claim>;

class Witness;

/// Each of these at namespace scope adds its claims to the test of the games.
struct Claims {
    /// Every English text whose key starts with one of the `families` must have a claim. `after_game` runs on
    /// the result screen.
    Claims(std::vector<std::string> key_families, ClaimsByKey claims,
           std::function<void(Witness&)> after = {})
        : families(std::move(key_families)), by_key(std::move(claims)), after_game(std::move(after)) {
        all().push_back(this);
    }
    Claims(const Claims&) = delete;
    Claims& operator=(const Claims&) = delete;
    ~Claims() { std::erase(all(), this); }

    static std::vector<const Claims*>& all() {
        static std::vector<const Claims*> registered;
        return registered;
    }

    std::vector<std::string> families;
    ClaimsByKey by_key;
    std::function<void(Witness&)> after_game;
};

} // namespace senet::test
