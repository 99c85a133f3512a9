// What the opponent's tests share.
#pragma once

#include "engine/play/playout.hpp"
#include "engine/play/toss.hpp"
#include "tests/engine/diagram.hpp"
#include "tools/opponent/measures.hpp"
#include "tools/opponent/starts.hpp"

namespace senet {

#ifdef SENET_WITHOUT_TABLE
inline const doctest::skip needs_table(true);
#else
inline const doctest::skip needs_table(false);
#endif

/// Has the table if the build made one.
inline const ai::Advisor& advisor() {
    static const ai::Advisor loaded(SENET_TABLE_FILE);
    return loaded;
}

/// The first `cases` of a file in tests/data.
inline std::vector<opponent::GradedCase> graded(const std::string& name, std::size_t cases,
                                                const RuleSet& rules = {}) {
    auto all = opponent::read_graded(SENET_SOURCE_DIR "/tests/data/" + name, rules);
    all.resize(std::min(cases, all.size()));
    return all;
}

/// A finished match in which `choose(position, throw)` makes every move.
template <class Choose>
Match finished_match(const Position& start, const RuleSet& rules, Random& random, const Choose& choose) {
    Match match(start, rules);
    while (!match.result()) {
        match.take_throw(toss(rules, random).value);
        if (const auto value = match.pending())
            match.play(choose(match.position(), *value));
    }
    return match;
}

inline Match random_match(const Position& start, const RuleSet& rules, Random& random) {
    return finished_match(start, rules, random, [&](const Position& position, Throw value) {
        return random_move(movable(position, value, rules), random);
    });
}

/// A file in the build folder that is removed afterwards.
struct ScratchFile {
    const std::filesystem::path path = SENET_BINARY_DIR "/test-ai.scratch";

    ~ScratchFile() {
        std::error_code ignored;
        std::filesystem::remove(path, ignored);
    }
};

} // namespace senet
