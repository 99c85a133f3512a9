#include "kiosk/exhibit/ui/segments.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace senet {
namespace {

/// A word wider than this many ems is also given breaks between its letters, as a last resort.
constexpr float longest_whole_word = 6;

struct Segmenter {
    const std::string& text;
    const ShapedText& shaped;
    std::vector<Segment> segments;

    void add_unbreakable(std::size_t start, std::size_t next) {
        constexpr std::string_view no_break_space = "\u00A0";
        constexpr std::string_view soft_hyphen = "\u00AD";
        const std::string_view whole = std::string_view(text).substr(0, next);
        const std::size_t last = whole.find_last_not_of(" \t\r\n");
        std::size_t end = last == std::string_view::npos || last < start ? start : last + 1;
        Break after = next == text.size() || whole.ends_with('\n') ? Break::forced : Break::usual;
        if (after == Break::usual && whole.ends_with(soft_hyphen)) {
            after = Break::hyphen;
            end -= soft_hyphen.size();
        }
        for (auto joint = whole.find(no_break_space, start); joint < end;
             joint = whole.find(no_break_space, start)) {
            add_word(start, joint, joint + no_break_space.size(), Break::no_break_space);
            start = joint + no_break_space.size();
        }
        add_word(start, end, next, after);
    }

    void add_word(std::size_t start, std::size_t end, std::size_t next, Break after) {
        const float whole = shaped.width_of(start, end);
        // Each letter is measured with those before it, which it may join or tuck under.
        float used = 0;
        if (whole > longest_whole_word)
            for (const std::size_t cut : shaped.letter_ends(start, end))
                if (cut < end) {
                    const float reached = shaped.width_of(start, cut);
                    segments.push_back({cut, cut, reached - used, 0, Break::inside_word});
                    used = reached;
                }
        segments.push_back({end, next, whole - used, shaped.width_of(end, next), after});
    }
};

} // namespace

TextMetrics metrics_of(std::string text, bool right_to_left, const ShapedText& shaped) {
    TextMetrics metrics{.text = std::move(text), .right_to_left = right_to_left};
    Segmenter segmenter{metrics.text, shaped};
    std::size_t start = 0;
    for (const std::size_t next : shaped.line_ends)
        segmenter.add_unbreakable(std::exchange(start, next), next);
    metrics.segments = std::move(segmenter.segments);

    // A museum's font may have a blank or a giant in the place of the letter.
    metrics.capital = std::clamp(shaped.capital, 0.4F, 1.2F);
    // Fonts ask for more room between lines than a screen can spare, so they get most of it, and the
    // letters that are really there get all that they need.
    metrics.pitch = std::max({1.2F, 0.78F * shaped.line_height, shaped.above + shaped.below + 0.04F});
    // Centring the capitals lines words up whatever their descenders.
    const float centred = (metrics.pitch + (right_to_left ? 0.45F : metrics.capital)) / 2;
    metrics.baseline = std::max(std::min(centred, metrics.pitch - shaped.below), shaped.above);
    return metrics;
}

std::string measuring_key(const std::string& text, const Font& font) {
    std::string key = text;
    key.append(1, '\0')
        .append(font.family)
        .append(std::to_string(std::hash<std::string>{}(font.files)))
        .append(1, '\0')
        .append(font.language);
    for (const bool flag :
         {font.right_to_left, font.own_direction, font.bold, font.italic, font.sans_serif, font.spaced})
        key += flag ? '1' : '0';
    return key;
}

} // namespace senet
