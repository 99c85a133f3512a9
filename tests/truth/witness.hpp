// Drives the exhibit with speech on, and puts every sentence that is shown or spoken to its claim.
#pragma once

#include "kiosk/exhibit/app/app.hpp"
#include "tests/truth/claims.hpp"

#include <ostream>
#include <set>

namespace senet::test {

std::shared_ptr<const Exhibit> shipped_exhibit();

class Witness {
public:
    explicit Witness(std::vector<const Claims*> claims = Claims::all(),
                     std::shared_ptr<const Exhibit> exhibit = shipped_exhibit());

    /// Ends any visit and begins another, on the menu.
    void begin_visit(bool brief = false);
    /// Starts a match, from `position` if one is given.
    void start(const MatchPlan& plan, const std::optional<Position>& position = std::nullopt);

    /// Each of these then lets time pass until the exhibit waits for a visitor.
    void perform(const Action& action);
    /// The test fails if there is no such item.
    void tap(const std::string& id);
    void wait(double seconds);

    App& app() { return app_; }
    const Moment& now() const { return now_; }

    /// For each key that was untrue, the first case of it.
    const std::map<std::string, std::string>& faults() const { return faults_; }
    /// The keys that have a claim and were never said.
    std::vector<std::string> unmet() const;
    /// The English keys of a watched family that have no claim, whether or not they were said.
    std::vector<std::string> unclaimed() const;
    int games() const { return games_; }
    long judged() const { return judged_; }

    /// If not null, each new sentence is written there.
    std::ostream* transcript = nullptr;

private:
    void settle();
    /// Judges what has been said since the last look. Time that has passed may have brought on a new throw or
    /// move, so a sentence may be about the moment before it.
    void look(bool time_has_passed);
    void catch_up();
    const Claim* claim_of(const std::string& key) const;
    void judge(const Phrase& phrase, const std::string& item, const Moment* earlier);

    std::vector<const Claims*> claims_;
    App app_;
    Moment now_;
    /// By item, the sentence that it had at the last look.
    std::map<std::string, std::string> standing_;
    std::set<std::string> met_;
    std::map<std::string, std::string> faults_;
    int games_ = 0;
    long judged_ = 0;
};

} // namespace senet::test
