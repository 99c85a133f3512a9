#include "tools/sounds/score.hpp"

#include <array>
#include <cmath>
#include <initializer_list>

namespace senet::sounds {
namespace {

using Notes = std::vector<Note>;

/// The pitch of a step of the major pentatonic scale, counted up from the D above middle C.
/// No two of its notes are a semitone apart, so sounds that overlap still agree.
double step(unsigned degree) {
    constexpr std::array semitones{0, 2, 4, 7, 9};
    const unsigned octave = degree / semitones.size();
    return 293.66 * std::exp2(octave + semitones[degree % semitones.size()] / 12.0);
}

/// Harp notes, `gap` seconds apart.
Notes run(double start, double gap, std::initializer_list<unsigned> degrees) {
    Notes notes;
    for (const unsigned degree : degrees) {
        notes.push_back({start, 1, harp(step(degree))});
        start += gap;
    }
    return notes;
}

/// A piece of wood that falls and bounces, each time sooner, softer and on another edge.
Notes bounces(double start, double gap, double pitch) {
    Notes notes;
    double gain = 1;
    for (const double edge : {1.0, 1.09, 0.96, 1.05, 0.99, 1.02}) {
        notes.push_back({start, gain, wood(pitch * edge)});
        start += gap;
        gap *= 0.68;
        gain *= 0.62;
    }
    return notes;
}

Notes together(std::initializer_list<Notes> parts) {
    Notes notes;
    for (const Notes& part : parts)
        notes.insert(notes.end(), part.begin(), part.end());
    return notes;
}

Notes sticks() {
    return together({bounces(0, 0.131, 930), bounces(0.034, 0.149, 1210), bounces(0.079, 0.118, 790),
                     bounces(0.112, 0.137, 1070)});
}

Notes water() {
    return {{0, 2.2, wash(0.85, 1500, 450, 27)},
            {0.02, 1, bubble(330)},
            {0.15, 0.6, bubble(560)},
            {0.24, 0.5, bubble(440)},
            {0.37, 0.4, bubble(720)},
            {0.46, 0.3, bubble(510)},
            {0.58, 0.2, bubble(860)}};
}

Notes victory() {
    return together({run(0, 0.11, {0, 2, 3, 5}),
                     run(0.55, 0.16, {4, 5, 6}),
                     run(1.1, 0.035, {0, 3, 5, 7}),
                     {{1.24, 0.5, chime(step(10))}}});
}

} // namespace

// The more often a sound is heard, the shorter and quieter it is.
std::vector<Sound> all_sounds() {
    return {
        {"tap", mix(0.08, -20, {{0, 1, wood(880)}})},
        {"hop", mix(0.12, -17, {{0, 1, wood(520)}})},
        {"sticks", mix(0.55, -12, sticks())},
        {"die", mix(0.5, -13, together({bounces(0, 0.14, 1480), {{0, 0.6, wood(410)}}}))},
        {"capture",
         mix(0.6, -12, together({{{0, 1.4, wood(700)}, {0.08, 1.4, wood(470)}}, run(0.08, 0.11, {3, 1})}))},
        {"water", mix(0.9, -13, water())},
        {"rebirth", mix(1.3, -13, together({run(0, 0.12, {0, 3, 5}), {{0.36, 0.6, chime(step(8))}}}))},
        {"advance", mix(0.9, -13, run(0, 0.06, {3, 4, 5, 6, 7, 8}))},
        {"off",
         mix(1, -12, together({{{0, 1, wood(590)}, {0.2, 0.7, chime(step(10))}}, run(0.02, 0.09, {5, 7})}))},
        {"refusal", mix(0.3, -17, {{0, 1, wood(step(1))}, {0.13, 0.8, wood(step(0))}})},
        {"success", mix(0.8, -14, run(0, 0.12, {5, 8}))},
        {"victory", mix(2.6, -10, victory())},
        {"warning", mix(1.4, -15, {{0, 1, chime(step(8))}, {0.32, 0.9, chime(step(5))}})},
    };
}

} // namespace senet::sounds
