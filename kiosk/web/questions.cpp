#include "kiosk/web/questions.hpp"

#include "kiosk/exhibit/content/packing.hpp"
#include "kiosk/web/replay.hpp"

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

} // namespace

const ai::Advisor& advisor() {
    static const ai::Advisor by_search;
    return by_search;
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
