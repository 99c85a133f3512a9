#include "kiosk/web/questions.hpp"

#include "engine/ai/trained_weights.hpp"
#include "kiosk/exhibit/content/packing.hpp"
#include "kiosk/web/replay.hpp"

#include <cstring>

namespace senet::web {
namespace {

struct PlainQuestion {
    std::uint64_t ticket = 0;
    Think::About about{};
    ai::Level level{};
    std::uint64_t seed = 0;
    RuleSet rules;
    Position start;
    int pieces = 0;
    std::vector<int> plays;
    bool timed_out = false;
};

template <typename Value>
Value unpacked(std::string_view bytes) {
    Value value;
    if (!unpack(bytes, value))
        std::abort();
    return value;
}

std::vector<std::int16_t> fetched_weights;

/// It plays by search alone: the solved table is too large to download.
const ai::Advisor& advisor() {
    static const ai::Advisor by_search;
    return by_search;
}

} // namespace

void take_weights(std::string_view bytes) {
    fetched_weights.resize(bytes.size() / sizeof(std::int16_t));
    std::memcpy(fetched_weights.data(), bytes.data(), std::span(fetched_weights).size_bytes());
    advisor();
}

std::string pack_question(const Think& question) {
    const Match& match = question.match;
    return pack(PlainQuestion{question.ticket, question.about, question.level, question.seed, match.rules(),
                              match.start(), match.pieces(), plays_of(match),
                              match.time_called() && match.result()});
}

std::string answer(std::string_view question) {
    const auto plain = unpacked<PlainQuestion>(question);
    const Match match =
        replayed(Match(plain.start, plain.rules, plain.pieces), plain.plays, plain.timed_out).value();
    return pack(think(advisor(), {plain.ticket, plain.about, match, plain.level, plain.seed}));
}

Thought unpack_answer(std::string_view bytes) {
    return unpacked<Thought>(bytes);
}

} // namespace senet::web

std::vector<std::int16_t> senet::ai::trained_weights() {
    return std::move(web::fetched_weights);
}
