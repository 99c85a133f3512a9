#include "kiosk/exhibit/board/beats.hpp"

#include "kiosk/exhibit/board/narration.hpp"
#include "kiosk/exhibit/board/no_move.hpp"

#include <algorithm>

namespace senet {
namespace {

constexpr double toss_seconds = 0.45;
constexpr double hop_seconds = 0.14;
/// How long a throw lies large. The computer's then stays while it shows its choice.
constexpr double landed_seconds = 0.55;
constexpr double computers_landed_seconds = 0.15;
/// A die has no sides to count, and its spare rolls and longer moves take time of their own.
constexpr double roll_seconds = 0.3;
constexpr double rolled_seconds = 0.25;
/// Time to take in a sentence that is new.
constexpr double reading_seconds = 2.0;
/// For a lost turn: a reason that is new or has been seen before, and the sentence that leads to several.
constexpr double new_reason_seconds = 3.0;
constexpr double reason_seconds = 1.8;
constexpr double heading_seconds = 1.2;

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

/// Each sentence has all its time now, since it goes before the next throw.
std::vector<Beat> lost_turn(const Move& move, const RuleSet& rules, const Narrator& narrator,
                            const Context& context) {
    std::vector<Beat> beats;
    for (LostTurnPart& part : explain_lost_turn(move, rules, narrator.voice(move.side)))
        beats.push_back(
            {.seconds = narrator.take_if_new(part.line.key, context) ? new_reason_seconds : reason_seconds,
             .position = move.after,
             .side = move.side,
             .news = std::move(part.line),
             .marks = part.causes,
             .refused = part.piece,
             .must_be_seen = true});
    beats.front().sound = Sound::refusal;
    beats.front().brief = brief_lines(move);
    if (beats.front().marks == 0)
        beats.front().seconds = heading_seconds;
    return beats;
}

} // namespace

std::vector<Beat> motions_of(const Move& move) {
    std::vector<Beat> beats;
    const auto add = [&](Beat beat, Square from, Square to) {
        beat.position = move.before;
        beat.side = move.side;
        beat.origin = move.from;
        beat.from = from;
        beat.to = to;
        beats.push_back(std::move(beat));
    };
    for (const Square square : move.path)
        add({.kind = Beat::Kind::hop, .seconds = hop_seconds, .sound = Sound::hop},
            beats.empty() ? move.from : beats.back().to, square);
    for (const Event& event : move.events)
        if (auto beat = beat_for(event))
            add(std::move(*beat), event.from, event.to);
    return beats;
}

std::vector<Beat> beats_of(const ShownThrow& thrown) {
    const Beat rest{.position = thrown.position, .side = thrown.position.turn};
    const bool die = thrown.thrower == Thrower::die;
    const Sound rattle = die ? Sound::die : Sound::sticks;
    const double in_the_air = die ? roll_seconds : toss_seconds;
    const double lying = die ? rolled_seconds : landed_seconds;
    std::vector<Beat> beats;
    const auto add_toss = [&](Toss faces) {
        Beat& beat = beats.emplace_back(rest);
        beat.kind = Beat::Kind::toss;
        beat.seconds = thrown.tumbled ? in_the_air : 0;
        beat.toss = faces;
        beat.large_throw = thrown.tumbled;
        beat.sound = thrown.tumbled ? rattle : Sound::tap;
    };

    const Throw value = thrown.toss.value;
    const bool counts = thrown.throws.has(value);
    for (int spare = 0; spare < thrown.toss.spares + (counts ? 0 : 1); ++spare) {
        add_toss({thrown.throws.spare_face});
        Beat& beat = beats.emplace_back(rest);
        beat.seconds = landed_seconds;
        beat.large_throw = thrown.tumbled;
        beat.news = spare_line(thrown.throws, false);
        beat.brief = {spare_line(thrown.throws, true)};
    }
    if (!counts)
        return beats;

    add_toss(thrown.toss);
    Beat& landed = beats.emplace_back(rest);
    landed.large_throw = thrown.tumbled;
    if (thrown.tumbled)
        landed.seconds = thrown.voice.player == Player::computer ? computers_landed_seconds : lying;
    landed.spoken = thrown.line;
    landed.brief = {brief_throw_line(thrown.voice.player, value)};
    return beats;
}

std::vector<Beat> beats_of(const Move& move, const RuleSet& rules, bool follows, const Narrator& narrator,
                           const Context& context) {
    if (move.is_lost_turn())
        return lost_turn(move, rules, narrator, context);

    std::vector<Beat> beats = motions_of(move);
    beats.front().spoken = moved_line(move);
    beats.front().brief = brief_lines(move);

    Beat rest{.position = move.after, .side = move.side};
    if (move.has(Event::Kind::sank))
        rest.sound = Sound::rebirth;
    const auto line_for = [&](const Topic& topic, double usual_pause) {
        const bool first = narrator.take_if_new(topic.first, context);
        rest.seconds = std::max(rest.seconds, first ? reading_seconds : usual_pause);
        return Line{first ? topic.first : topic.later, move.value, move.from, topic.square, Line::Kind::event,
                    narrator.voice(move.side).rival};
    };
    std::size_t next = move.path.size();
    for (const Event& event : move.events)
        if (beat_for(event)) {
            Beat& beat = beats.at(next++);
            if (const auto topic = topic_of(event, move, rules))
                beat.news = line_for(*topic, 0.3);
        }

    // One sentence a move: something new to explain if there is any, else the most notable.
    if (beats.size() == move.path.size()) {
        const std::vector<Topic> topics =
            lesser_topics(move, rules, context.exhibit.rule_book(rules), narrator.voice(move.side));
        auto topic = std::find_if(topics.begin(), topics.end(),
                                  [&](const Topic& each) { return narrator.is_new(each.first, context); });
        if (topic == topics.end())
            topic = std::find_if(topics.begin(), topics.end(),
                                 [](const Topic& each) { return each.later != nullptr; });
        if (topic != topics.end())
            rest.news = line_for(*topic, 0);
    }
    // The sentence stays until a visitor throws, so reading needs a pause only if the computer is next.
    if (!follows)
        rest.seconds = 0;
    beats.push_back(std::move(rest));
    return beats;
}

} // namespace senet
