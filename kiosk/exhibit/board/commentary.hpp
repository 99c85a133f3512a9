// What goes on beside a match and never holds it up: the rival's face and remarks, and the meaning of
// each house that a piece reaches.
#pragma once

#include "kiosk/exhibit/board/game.hpp"
#include "kiosk/exhibit/board/houses.hpp"
#include "kiosk/exhibit/board/rivals.hpp"

#include <map>

namespace senet {

class Commentary {
public:
    /// `rival` is null between people.
    explicit Commentary(const Rival* rival = nullptr) : rival_(rival) {}

    void greet(const Context& context) { remark_on(Occasion::greeting, Mood::pleased, context); }
    /// Reacts to each move once its piece has landed.
    void follow(const Game& game, const Context& context);
    void advance(double seconds);

    Mood mood(const Game& game) const;
    /// Empty while the rival has nothing to say.
    Line remark() const { return remark_seconds_ > 0 ? remark_ : Line{}; }
    /// The house whose meaning is shown, or null.
    const House* meaning() const { return meaning_seconds_ > 0 ? meaning_ : nullptr; }

private:
    void react_to(const Move& move, const Context& context);
    void remark_on(Occasion occasion, Mood mood, const Context& context);

    const Rival* rival_;
    std::size_t plies_seen_ = 0;
    /// No line is said twice in a game, unless its move is taken back. Each has the plies seen by then.
    std::map<Occasion, std::size_t> said_;
    Mood mood_ = Mood::calm;
    double mood_seconds_ = 0;
    Line remark_;
    double remark_seconds_ = 0;
    const House* meaning_ = nullptr;
    double meaning_seconds_ = 0;
};

} // namespace senet
