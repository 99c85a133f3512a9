// The parts of the exhibit that a museum can switch off.
#pragma once

#include <array>
#include <string_view>

namespace senet {

struct Offer {
    bool explore = true;
    bool puzzles = true;
    bool pairs = true;
    bool real_throws = true;
    bool hints = true;
    bool undo = true;
    bool ways = true;
};

struct OfferSwitch {
    /// Its attribute of `<offer>`.
    std::string_view name;
    bool Offer::* member;
};

inline constexpr std::array<OfferSwitch, 7> offer_switches{{{"explore", &Offer::explore},
                                                            {"puzzles", &Offer::puzzles},
                                                            {"pairs", &Offer::pairs},
                                                            {"real-throws", &Offer::real_throws},
                                                            {"hints", &Offer::hints},
                                                            {"undo", &Offer::undo},
                                                            {"ways", &Offer::ways}}};

/// The id of the lesson that goes when pairs do.
inline constexpr std::string_view pairs_lesson = "pairs";

} // namespace senet
