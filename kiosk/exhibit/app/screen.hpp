// What a screen or an overlay is, and all that it may reach.
#pragma once

#include "engine/play/random.hpp"
#include "kiosk/exhibit/app/effect.hpp"
#include "kiosk/exhibit/app/visit.hpp"
#include "kiosk/exhibit/content/overloaded.hpp"
#include "kiosk/exhibit/ui/contacts.hpp"

#include <deque>
#include <memory>

namespace senet {

/// What outlasts a visit.
struct Environment {
    /// Matches and demonstration games draw their seeds apart, so that the throws of a match do not
    /// depend on how long the attract loop ran.
    Random match_seeds;
    Random demonstration_seeds;
    std::uint64_t tickets = 0;
    /// Faces that a script has ordered for the next throws.
    std::deque<int> ordered_throws;

    /// By language, how many cards the attract loop has shown, so that each language comes to all of them.
    std::map<std::string, std::size_t> cards_attracted;

    bool speaking = false;
    /// Within the opening hours.
    bool open = true;
    StaffReport staff;

    /// Holding the corner asks for the staff's PIN.
    bool has_staff = true;
    /// Strangers take turns at this screen, so a visit ends when it is left alone.
    bool shared = true;
    /// A screen reader may be listening, so with speech off what it would say still goes out, though not
    /// aloud.
    bool captioned = false;
};

/// What a screen may read in order to draw itself.
struct Facts {
    const Visit& visit;
    const Environment& environment;
    const std::vector<Finger>& fingers;
};

class Screen;
using ScreenPtr = std::unique_ptr<Screen>;

/// A change of screen, carried out once the call that asked for it has returned.
struct Navigation {
    ScreenPtr screen;
    ScreenPtr overlay;
    bool close_overlay = false;
    bool end_visit = false;
    /// The same screen looks so different that it should sweep in as a new one does.
    bool sweep = false;
};

/// What a screen may change or ask for while it acts.
struct Context {
    const Exhibit& exhibit;
    Visit& visit;
    Environment& environment;
    Effects& effects;
    Navigation& navigation;

    Words words() const { return {exhibit, visit.language}; }

    void go(ScreenPtr screen) const;
    void open(ScreenPtr overlay) const;
    void close() const { navigation.close_overlay = true; }
    void sweep() const { navigation.sweep = true; }

    int volume() const { return std::min(visit.volume, exhibit.volume.maximum); }
    void sound(Sound which) const;
    /// Whether the visitor has speech on, or a screen reader may be listening.
    bool is_heard() const { return visit.aids.speech || environment.captioned; }
    /// Does nothing unless it is heard.
    void say(Phrase phrase) const;
    void say(const std::vector<Phrase>& phrases) const;
    /// The same for what adds colour, which brief speech leaves out.
    void say_aside(Phrase phrase) const;
    /// Says it even with speech off.
    void read_aloud(Phrase phrase) const;
    void count(Measure measure, std::string detail = {}, std::int64_t amount = 1) const;
    /// Counts the use of an access feature, once a visit.
    void count_access(const std::string& feature) const;
    /// Returns the ticket that the answer will carry.
    std::uint64_t ask(Think::About about, const Match& match, ai::Level level = ai::Level::pharaoh,
                      std::uint64_t seed = 0) const;
};

struct LessonStatus {
    std::string id;
    int step;
    int steps;
    std::vector<int> rules;
    bool done;
};

struct PuzzleStatus {
    std::string id;
    std::string_view theme;
    bool solved;
};

/// All that is needed to carry on with a match later.
struct MatchUnderWay {
    MatchPlan plan;
    Match match;
    std::uint64_t seed = 0;
    double seconds = 0;
};

/// As scripts know it.
std::string_view name_of(ScreenId id);

class Screen {
public:
    /// How long it may be left alone.
    enum class IdleLimit : std::uint8_t { menu, playing, staff, pin, endless };

    virtual ~Screen() = default;

    virtual ScreenId id() const = 0;
    std::string_view name() const { return name_of(id()); }
    virtual void draw(Canvas& canvas, const Facts& facts) const = 0;
    /// Takes the actions of its own group.
    virtual void act(const Action&, const Context&) {}
    /// Back, or the Escape key.
    virtual void back(const Context& context) = 0;
    virtual void turn_to_page(int page, const Context&) { page_ = page; }

    virtual IdleLimit idle_limit() const { return IdleLimit::menu; }
    virtual void enter(const Context&) {}
    virtual void leave(const Context&) {}
    /// The content has been replaced under it.
    virtual void reload(const Context&) {}

    /// Time passes. While `covered` by an overlay, play stands still but clocks run.
    virtual void advance(double /*seconds*/, bool /*covered*/, const Context&) {}
    /// Whether something will happen without a visitor's doing anything.
    virtual bool busy() const { return false; }
    /// A tap or the select key came, on `action` if it met a target. Returns whether there was an
    /// animation for it to finish.
    virtual bool skip_animation(const Action* /*action*/, const Context&) { return false; }
    virtual void hear(const Thought&, const Context&) {}
    /// Returns whether it has taken the key for itself.
    virtual bool take_key(const std::string& /*name*/, const Context&) { return false; }

    /// Whether it is drawn for the far side of a table.
    virtual bool faces_far_side() const { return false; }
    /// Whether leaving would lose a match.
    virtual bool asks_before_leaving() const { return false; }
    /// The game on the board, if any.
    virtual const Match* match() const { return nullptr; }
    /// A match that is not over.
    virtual std::optional<MatchUnderWay> under_way() const { return std::nullopt; }
    /// Restarts that game from a position. Returns false if this screen cannot.
    virtual bool restart(const Position&, const Context&) { return false; }
    virtual std::optional<LessonStatus> lesson() const { return std::nullopt; }
    virtual std::optional<PuzzleStatus> puzzle_status() const { return std::nullopt; }

protected:
    /// The page that is shown, from 0, if there is more than fits.
    int page() const { return page_; }

private:
    int page_ = 0;
};

/// An overlay is a screen that Back closes.
class Overlay : public Screen {
public:
    void back(const Context& context) override { context.close(); }
};

/// If the action is of that group, calls the case for it. A case that is left out fails to compile.
template <typename Group, typename... Cases>
void handle(const Action& action, Cases... cases) {
    if (const auto* own = std::get_if<Group>(&action))
        std::visit(Overloaded{cases...}, *own);
}

} // namespace senet
