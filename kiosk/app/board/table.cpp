#include "kiosk/app/board/table.hpp"

namespace senet {
namespace {

constexpr double toss_seconds = 0.6;
constexpr double hop_seconds = 0.14;
/// Time to take in a sentence that has been seen before, and one that is new.
constexpr double glance_seconds = 0.9;
constexpr double reading_seconds = 2.0;
/// The longest that a beat waits for speech to catch up.
constexpr double speech_patience = 8;

std::optional<Beat> beat_for(const Event& event) {
    switch (event.kind) {
    case Event::Kind::advanced:
        return Beat{.kind = Beat::Kind::leap, .seconds = 0.55, .sound = Sound::advance};
    case Event::Kind::captured:
        return Beat{.kind = Beat::Kind::swap, .seconds = 0.45, .sound = Sound::capture};
    case Event::Kind::sank:
        return Beat{.kind = Beat::Kind::water, .seconds = 0.9, .sound = Sound::water};
    case Event::Kind::borne_off:
        return Beat{.kind = Beat::Kind::leave, .seconds = 0.45, .sound = Sound::off};
    default:
        return std::nullopt;
    }
}

} // namespace

bool Table::first_time(const std::string& topic, const Context& context) const {
    return manner_ == Manner::match && context.visit.explained.insert(topic).second;
}

void Table::pause(const Position& position, double seconds) {
    beats_.push_back({.seconds = seconds, .position = position, .side = position.turn});
}

void Table::show_toss(const Position& position, const Toss& shown, const std::string& who, bool tumbled,
                      const Context& context) {
    const Beat rest{.position = position, .side = position.turn};
    const auto add_toss = [&](Toss faces) {
        Beat& beat = beats_.emplace_back(rest);
        beat.kind = Beat::Kind::toss;
        beat.seconds = tumbled ? toss_seconds : 0;
        beat.toss = faces;
        beat.sound = !tumbled ? Sound::tap : thrower == Thrower::die ? Sound::die : Sound::sticks;
    };
    const auto add_five = [&] {
        add_toss({void_face});
        Beat& beat = beats_.emplace_back(rest);
        beat.seconds = glance_seconds * 0.6;
        beat.news = {"tell.five"};
    };
    chosen = shaking = 0;
    marks = 0;
    if (who != "computer" && manner_ != Manner::demonstration)
        news = {};

    for (int five = 0; five < shown.fives; ++five)
        add_five();
    if (shown.value == void_face) {
        add_five();
        return;
    }
    add_toss(shown);
    Beat landed = rest;
    landed.spoken = {"cue.threw." + who, shown.value};
    if (const std::string topic = shown.value == 6 ? "six" : "sticks";
        thrower == Thrower::sticks && first_time(topic, context)) {
        landed.news = {"first." + topic};
        landed.seconds = who == "computer" ? reading_seconds : 0;
    }
    beats_.push_back(std::move(landed));
}

void Table::show_choice(const Position& position, Square from, double seconds) {
    beats_.push_back({.kind = Beat::Kind::consider,
                      .seconds = seconds,
                      .position = position,
                      .side = position.turn,
                      .origin = from});
}

void Table::show_ply(const Ply& ply, const RuleSet& rules, const Context& context) {
    const Side side = ply.before.turn;
    Beat rest{.position = after(ply.before, ply.from, ply.value), .side = side};
    chosen = shaking = 0;
    held.reset();
    marks = 0;

    if (ply.from == no_move) {
        const LostTurn lost = explain_lost_turn(ply.before, ply.value, rules);
        rest.seconds = first_time(lost.line.key, context) ? reading_seconds : glance_seconds;
        rest.sound = Sound::refusal;
        rest.news = lost.line;
        rest.marks = lost.causes;
        rest.firm = true;
        beats_.push_back(std::move(rest));
        return;
    }

    const auto add = [&](Beat beat, Square from, Square to) {
        beat.position = ply.before;
        beat.side = side;
        beat.origin = ply.from;
        beat.from = from;
        beat.to = to;
        beats_.push_back(std::move(beat));
    };
    const Square landing = ply.from + ply.value;
    for (Square square = ply.from; square < landing; ++square) {
        Beat hop{.kind = Beat::Kind::hop, .seconds = hop_seconds, .sound = Sound::hop};
        if (square == ply.from)
            hop.spoken = {(landing == off_board ? "say.left." : "say.moved.") + piece_of(side), 0, ply.from,
                          landing};
        add(std::move(hop), square, square + 1);
    }

    const auto line_for = [&](const Topic& topic, double usual_pause) {
        const bool first = first_time(topic.name, context);
        rest.seconds = std::max(rest.seconds, first ? reading_seconds : usual_pause);
        return Line{(first ? "first." : "tell.") + topic.name, ply.value, ply.from, topic.square};
    };
    const Events events = events_of(ply.before, ply.from, ply.value);
    bool told = false;
    for (const Event& event : events)
        if (auto beat = beat_for(event)) {
            if (const auto topic = topic_of(event))
                beat->news = line_for(*topic, 0.3);
            add(std::move(*beat), event.from, event.to);
            told = true;
        }
    rest.sound = find(events, Event::Kind::sank) != nullptr ? std::optional(Sound::rebirth) : std::nullopt;

    // One sentence a move: something new to explain if there is any, else the most notable.
    const std::vector<Topic> topics = told ? std::vector<Topic>{} : afterthoughts(ply, events, rules);
    auto topic = std::find_if(topics.begin(), topics.end(), [&](const Topic& candidate) {
        return manner_ == Manner::match && !context.visit.explained.contains(candidate.name);
    });
    if (topic == topics.end())
        topic = std::find_if(topics.begin(), topics.end(),
                             [](const Topic& candidate) { return candidate.always; });
    if (topic != topics.end())
        rest.news = line_for(*topic, 0);
    // The sentence stays until a visitor throws, so reading needs a pause only if the computer is next.
    if (!automatic[index_of(rest.position.turn)])
        rest.seconds = 0;
    beats_.push_back(std::move(rest));
    last_move = ply;
}

void Table::start(const Beat& beat, bool audible, const Context& context) {
    started_ = true;
    if (beat.kind == Beat::Kind::hop && beat.from == beat.origin)
        news = {};
    if (beat.kind == Beat::Kind::toss || beat.marks != 0)
        marks = beat.marks;
    if (manner_ == Manner::demonstration) {
        news = beat.news.empty() ? news : beat.news;
        return;
    }
    if (audible && beat.sound)
        context.sound(*beat.sound);
    if (context.visit.aids.speech)
        context.say(beat.spoken.in(context.words()));
    if (!beat.news.empty())
        tell(beat.news, context);
}

void Table::end_beat() {
    if (const Beat& ended = beats_.front(); ended.kind == Beat::Kind::toss) {
        toss = ended.toss;
        // "Roll again" must not stand over the roll that counts.
        if (ended.toss.value != void_face && news.key == "tell.five")
            news = {};
    }
    beats_.pop_front();
    started_ = false;
    waited = 0;
}

void Table::advance(double seconds, const Context& context) {
    warning_seconds_ -= seconds;
    shaken_for += seconds;
    waited += seconds;
    elapsed_ += seconds;
    while (playing()) {
        if (!started_)
            start(beats_.front(), true, context);
        const Beat& beat = beats_.front();
        const bool listening = context.environment.speaking && beat.kind == Beat::Kind::pause;
        if (elapsed_ < beat.seconds + (listening ? speech_patience : 0))
            return;
        // Time spent waiting for speech is not carried into the next beat.
        elapsed_ = std::min(elapsed_ - beat.seconds, seconds);
        end_beat();
    }
    elapsed_ = 0;
}

bool Table::hurry(const Action* action, const Context& context) {
    // Whoever taps at nothing in particular sees the hand beckon again.
    waited = 0;
    if (!playing())
        return false;
    // A lost turn is shown before it can be skipped, and never skipped by a tap meant for the sticks.
    const bool on_sticks =
        action != nullptr && (action->verb == Verb::throw_now || action->verb == Verb::enter_throw);
    while (playing()) {
        const bool unseen = !started_;
        if (!started_)
            start(beats_.front(), beats_.front().firm, context);
        if (beats_.front().firm && (unseen || on_sticks)) {
            elapsed_ = unseen ? 0 : elapsed_;
            return true;
        }
        end_beat();
    }
    elapsed_ = 0;
    return true;
}

void Table::clear() {
    Table fresh(manner_, thrower);
    fresh.automatic = automatic;
    *this = std::move(fresh);
}

float Table::progress() const {
    return playing() && beats_.front().seconds > 0
               ? static_cast<float>(std::min(elapsed_ / beats_.front().seconds, 1.0))
               : 1;
}

bool Table::stirring() const {
    return (shaking != 0 && shaken_for < shake_seconds) || waited < beckon_seconds;
}

void Table::tell(Line line, const Context& context) {
    news = std::move(line);
    if (context.visit.aids.speech)
        context.say(news.in(context.words()));
}

void Table::warn(Line line, const Context& context) {
    context.sound(Sound::warning);
    tell(line, context);
    warning_ = std::move(line);
    warning_seconds_ = 8;
}

bool Table::explain(const std::string& topic, Square square, const Context& context) {
    if (!first_time(topic, context))
        return false;
    tell({"first." + topic, 0, square}, context);
    return true;
}

} // namespace senet
