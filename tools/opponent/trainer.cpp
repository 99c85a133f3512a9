#include "tools/opponent/trainer.hpp"

#include "engine/ai/evaluation.hpp"
#include "engine/play/playout.hpp"
#include "engine/play/toss.hpp"
#include "tools/opponent/starts.hpp"

#include <iomanip>
#include <memory>
#include <ostream>

namespace senet::opponent {
namespace {

using ai::Network;

/// How much of the next position's surprise is passed back: the lambda of TD(lambda).
constexpr float trace_decay = 0.8F;
constexpr std::size_t batch_size = 512;
/// Lessons are drawn from the last so many positions, so that a batch is not all of one game.
constexpr std::size_t memory_size = 1 << 17;
constexpr std::size_t uses_of_a_position = 2;
constexpr float first_rate = 2e-3F;
constexpr float last_rate = 5e-6F;
constexpr float largest_weight = 32767 * ai::weight_step;

struct Sample {
    Squares own;
    Squares rival;
    float target;
};

/// A position of a game, with the chances of the side to throw in it.
struct Step {
    Position position;
    float glance;
    /// The average, over all throws, of the glance after the best move.
    float lookahead;
    bool played_best;
};

/// Mostly games with four and five pieces, which no table covers, and some of every other shape.
Position training_start(const RuleSet& rules, Focus focus, Random& random) {
    const int kind = random.below(20);
    const bool needs_short_game = focus == Focus::few_pieces && random.below(8) != 0;
    if (kind < 4 && !needs_short_game)
        return scattered(1 + random.below(most_pieces), 1 + random.below(most_pieces), random, rules);
    const int usual = kind < 10 ? 5 : kind < 17 ? 4 : kind < 19 ? 3 : 2;
    const int pieces = needs_short_game ? std::min(usual, 3) : usual;
    Position start =
        random.below(4) == 0 ? scattered(pieces, pieces, random, rules) : lined_up(pieces, rules);
    start.opening = {};
    return start;
}

std::vector<Step> play_itself(const Network& network, const RuleSet& rules, Focus focus, Random& random) {
    // Visitors do not play well, so the network must also know where poor moves lead.
    constexpr std::array slip_rates{0.02, 0.1, 0.2, 0.6};
    const double slip_rate = slip_rates[random.below(slip_rates.size())];
    const bool is_opening = focus == Focus::openings && random.below(4) != 0;
    // Even a whole game has a limit, since an untrained network could keep it going for ever.
    const std::size_t longest_game = is_opening ? 30 : 1000;

    std::vector<Step> steps;
    for (Position position = is_opening ? rules.start : training_start(rules, focus, random);
         !position.winner() && steps.size() < longest_game;) {
        const Throw thrown = toss(rules, random).value;
        Step step{position, ai::glance(network, position, position.turn), 0, true};
        Square played = no_move;
        for (const Throw value : rules.throws.values) {
            const Squares legal = options(position, value, rules);
            float best = -1;
            for (Squares moves = legal; moves != 0; moves &= moves - 1) {
                const float chance =
                    ai::glance(network, after(position, lowest(moves), value, rules), position.turn);
                played = value == thrown && chance > best ? lowest(moves) : played;
                best = std::max(best, chance);
            }
            step.lookahead += static_cast<float>(rules.probability(value)) * best;
        }
        if (random.fraction() < slip_rate) {
            const Square slip = random_move(movable(position, thrown, rules), random);
            step.played_best = slip == played;
            played = slip;
        }
        steps.push_back(step);
        position = after(position, played, thrown, rules);
    }
    return steps;
}

/// Targets are averages over all throws, corrected by what later positions revealed. The luck of
/// the throws that came is thereby left out, which is most of the noise in a game's result.
std::vector<Sample> samples_of(std::vector<Step> steps) {
    std::reverse(steps.begin(), steps.end());
    std::vector<Sample> samples;
    float cones_surprise = 0;
    for (const Step& step : steps) {
        const Side side = step.position.turn;
        const float sign = side == Side::cones ? 1 : -1;
        const float target = step.lookahead + (step.played_best ? trace_decay * sign * cones_surprise : 0);
        cones_surprise = sign * (target - step.glance);
        samples.push_back({step.position.of(side), step.position.of(rival_of(side)), target});
    }
    return samples;
}

/// The gradient of the cross-entropy, summed over a batch.
SENET_VECTORISED void find_gradient(const Network& network, std::span<const Sample> batch,
                                    Network& gradient) {
    alignas(64) std::array<ai::Wide, std::tuple_size_v<ai::Narrow>> backwards;
    for (std::size_t wide = 0; wide < network.second.size(); ++wide)
        for (std::size_t narrow = 0; narrow < network.second[wide].size(); ++narrow)
            backwards[narrow][wide] = network.second[wide][narrow];

    gradient = {};
    for (const Sample& sample : batch) {
        const ai::Activity activity = ai::activate(network, sample.own, sample.rival);
        const float error = activity.chance - sample.target;
        ai::add_scaled(gradient.output, activity.narrow, error);

        ai::Narrow narrow_error;
        for (std::size_t unit = 0; unit < narrow_error.size(); ++unit)
            narrow_error[unit] = network.output[unit] * (activity.narrow[unit] > 0 ? error : 0);
        ai::add_scaled(gradient.second_bias, narrow_error, 1);
        for (std::size_t unit = 0; unit < activity.wide.size(); ++unit)
            ai::add_scaled(gradient.second[unit], narrow_error, activity.wide[unit]);

        ai::Wide wide_error{};
        for (std::size_t unit = 0; unit < narrow_error.size(); ++unit)
            ai::add_scaled(wide_error, backwards[unit], narrow_error[unit]);
        for (std::size_t unit = 0; unit < wide_error.size(); ++unit)
            wide_error[unit] = activity.wide[unit] > 0 ? wide_error[unit] : 0;
        ai::add_scaled(gradient.first_bias, wide_error, 1);
        ai::for_each_input(sample.own, sample.rival,
                           [&](std::size_t input) { ai::add_scaled(gradient.first[input], wide_error, 1); });
    }
}

/// The running averages of the Adam optimiser.
struct Momentum {
    ai::Weights mean{};
    ai::Weights square{};
};

SENET_VECTORISED void descend(Network& network, const Network& gradient, Momentum& momentum, float rate) {
    auto weights = std::bit_cast<ai::Weights>(network);
    const auto slopes = std::bit_cast<ai::Weights>(gradient);
    for (std::size_t index = 0; index < weights.size(); ++index) {
        // The small terms keep unused weights' averages out of the slow subnormal range.
        const float slope = slopes[index];
        const float mean = momentum.mean[index] = 0.9F * momentum.mean[index] + 0.1F * slope + 1e-20F;
        const float square = momentum.square[index] =
            0.998F * momentum.square[index] + 0.002F * slope * slope + 1e-12F;
        weights[index] =
            std::clamp(weights[index] - rate * mean / std::sqrt(square), -largest_weight, largest_weight);
    }
    network = std::bit_cast<Network>(weights);
}

} // namespace

Network untrained_network(Random& random) {
    ai::Weights weights{};
    for (float& weight : weights)
        weight = static_cast<float>(random.fraction() - 0.5) * 0.2F;
    auto network = std::bit_cast<Network>(weights);
    // Every unit starts out firing: one that never fires never learns.
    network.first_bias.fill(0.1F);
    network.second_bias.fill(0.2F);
    return network;
}

void train(Network& network, const RuleSet& rules, std::uint64_t positions, Random& random, Focus focus) {
    constexpr float warm_up = 0.02F;
    const auto momentum = std::make_unique<Momentum>();
    const auto gradient = std::make_unique<Network>();
    std::vector<Sample> memory(memory_size);
    std::vector<Sample> batch(batch_size);

    for (std::uint64_t seen = 0, taught = 0; seen < positions;) {
        for (const Sample& sample : samples_of(play_itself(network, rules, focus, random)))
            memory[seen++ % memory_size] = sample;
        for (; taught + batch_size <= seen * uses_of_a_position; taught += batch_size) {
            for (Sample& sample : batch)
                sample = memory[random.below(static_cast<int>(std::min<std::uint64_t>(seen, memory_size)))];
            const float done = std::min(1.0F, static_cast<float>(seen) / static_cast<float>(positions));
            const float rate = last_rate + first_rate * std::min(done / warm_up, (1 - done) * (1 - done));
            find_gradient(network, batch, *gradient);
            descend(network, *gradient, *momentum, rate);
        }
    }
}

void write_weights(std::ostream& out, const Network& network) {
    constexpr std::size_t a_line = std::tuple_size_v<ai::Narrow>;
    const auto weights = std::bit_cast<ai::Weights>(network);
    out << "// Written by `senet_opponent train`; see docs/opponent.md.\n" << std::hex << std::setfill('0');
    for (std::size_t index = 0; index < weights.size(); ++index)
        out << (index % a_line == 0 ? "\"" : "") << std::setw(4)
            << static_cast<std::uint16_t>(std::lrint(weights[index] / ai::weight_step))
            << (index % a_line == a_line - 1 ? "\",\n" : "");
}

} // namespace senet::opponent
