#include "engine/play/playout.hpp"
#include "engine/play/toss.hpp"
#include "engine/rules/notation.hpp"
#include "kiosk/museum/load/locations.hpp"
#include "kiosk/programs/bench/figures.hpp"
#include "kiosk/session/session.hpp"

namespace senet {
namespace {

using Clock = std::chrono::steady_clock;

double million_throws_a_second(Random& random) {
    constexpr int games = 200'000;
    const Clock::time_point start = Clock::now();
    const std::uint64_t throws = play_at_random(full_start, museum_rules, random, games);
    return static_cast<double>(throws) /
           std::chrono::duration<double, std::micro>(Clock::now() - start).count();
}

/// The pharaoh's time over choices that arise in random games, with all the pieces still on the board.
Times decision_times(const ai::Advisor& advisor, const Position& start, Random& random) {
    constexpr std::size_t decisions = 300;
    Times times;
    for (Position position = start; times.size() < decisions;) {
        const Throw value = toss(museum_rules, random).value;
        const Squares moves = movable(position, value, museum_rules);
        if (count(moves) > 1) {
            const Clock::time_point asked = Clock::now();
            advisor.choose(position, value, museum_rules, ai::Level::pharaoh, 0);
            times.add(Clock::now() - asked);
        }
        position = after(position, random_move(moves, random), value, museum_rules);
        if (count(position.occupied()) < count(start.occupied()))
            position = start;
    }
    return times;
}

} // namespace

void measure_engine(const Flags& flags, const FigureSink& report) {
    Random random(flags.seed);
    report("random_play", million_throws_a_second(random), "Mthrows/s");

    const ai::Advisor advisor = shipped_advisor();
    for (const auto& [name, start] :
         {std::pair{"decision_3_pieces_p99", "....SCSCSC/........../.......... C -"},
          std::pair{"decision_4_pieces_p99", "..SCSCSCSC/........../.......... C -"},
          std::pair{"decision_5_pieces_p99", "SCSCSCSCSC/........../.......... C -"}})
        report(name, decision_times(advisor, parse_position(start), random).percentile(99), "ms");

    const Locations shipped = shipped_locations();
    Times loads;
    for (int load = 0; load < 5; ++load) {
        const Clock::time_point start = Clock::now();
        load_exhibit({flags.content.value_or(shipped.content), shipped.assets});
        loads.add(Clock::now() - start);
    }
    report("content_load", loads.percentile(50), "ms");
}

} // namespace senet
