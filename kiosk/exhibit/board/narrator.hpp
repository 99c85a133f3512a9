// Holds the sentence that tells what has happened, and says it.
#pragma once

#include "kiosk/exhibit/app/screen.hpp"
#include "kiosk/exhibit/board/line.hpp"

namespace senet {

/// Where a board is being used.
enum class BoardUse : std::uint8_t {
    match,         ///< each rule is explained the first time that it matters
    lesson,        ///< the lesson does the explaining
    demonstration, ///< silent
};

class Narrator {
public:
    explicit Narrator(BoardUse use) : use_(use) {
        voices_ = {{{use == BoardUse::lesson ? Player::you : Player::cones}, {Player::spools}}};
    }

    /// How a side is spoken of.
    Voice voice(Side side) const { return voices_[index_of(side)]; }
    void set_voice(Side side, Voice voice) { voices_[index_of(side)] = voice; }

    void show(Line line) { news_ = std::move(line); }
    /// Shows and says a sentence now.
    void tell(Line line, const Context& context);
    /// The same with a chime, for a sentence that must not be missed: it outstays the next few throws.
    void warn(Line line, const Context& context);
    /// Whether the sentence with that key is an explanation that this visit has yet to get.
    bool is_new(const std::string& key, const Context& context) const;
    /// The same, and counts it as given.
    bool take_if_new(const std::string& key, const Context& context) const;

    void forget() { news_ = {}; }
    void forget(Line::Kind kind);
    /// Forgets a warning too.
    void clear() {
        forget();
        warning_seconds_ = 0;
    }
    void advance(double seconds) { warning_seconds_ -= seconds; }

    /// The last thing worth telling. It may be empty.
    const Line& news() const { return news_; }
    /// The same, unless a warning is still to be read. Advice goes before all.
    const Line& headline() const;

private:
    BoardUse use_;
    std::array<Voice, 2> voices_;
    Line news_;
    Line warning_;
    double warning_seconds_ = 0;
};

} // namespace senet
