#include "kiosk/exhibit/ui/text.hpp"
#include "kiosk/exhibit/content/markup.hpp"

#include <algorithm>

namespace senet {
namespace {

/// So that a box that was measured for a text is not too narrow for it by a rounding error.
constexpr float tolerance = 0.002F;

float width_ending_with(const TextMetrics& metrics, const Segment& segment, float before) {
    return before + segment.width + (segment.after == Break::hyphen ? metrics.hyphen_width : 0);
}

} // namespace

Wrapping wrap(const TextMetrics& metrics, float width) {
    const std::vector<Segment>& segments = metrics.segments;
    Wrapping wrapping;
    for (std::size_t first = 0; first < segments.size(); first = wrapping.ends.back()) {
        // The last break that fits, among the most willing kind.
        std::size_t best = first;
        float best_width = width_ending_with(metrics, segments[first], 0);
        const auto reluctance = [&](std::size_t index) {
            return std::max(segments[index].after, Break::hyphen);
        };
        float used = 0;
        for (std::size_t index = first; index < segments.size(); ++index) {
            const Segment& segment = segments[index];
            if (used + segment.width > width + tolerance)
                break;
            if (const float line = width_ending_with(metrics, segment, used);
                line <= width + tolerance && reluctance(index) <= reluctance(best)) {
                best = index;
                best_width = line;
            }
            if (segment.after == Break::forced)
                break;
            used += segment.width + segment.space;
        }
        wrapping.ends.push_back(best + 1);
        wrapping.width = std::max(wrapping.width, best_width);
        if (segments[best].after == Break::inside_word || best_width > width + tolerance)
            wrapping.whole_words = false;
    }
    return wrapping;
}

Wrapping wrap_evenly(const TextMetrics& metrics, float width) {
    Wrapping best = wrap(metrics, width);
    if (best.ends.size() < 2 || !best.whole_words)
        return best;
    float too_narrow = std::max(best.width / 2, widest_word(metrics));
    for (int halving = 0; halving < 6 && too_narrow < best.width; ++halving) {
        const float tried = (too_narrow + best.width) / 2;
        if (Wrapping narrower = wrap(metrics, tried); narrower.ends.size() == best.ends.size())
            best = std::move(narrower);
        else
            too_narrow = tried;
    }
    return best;
}

float widest_word(const TextMetrics& metrics) {
    // Past this, words joined by no-break spaces are taken to be joined by accident.
    constexpr float longest_joined = 10;
    float widest = 0;
    float used = 0;
    for (const Segment& segment : metrics.segments) {
        widest = std::max(widest, width_ending_with(metrics, segment, used));
        const bool joined = segment.after == Break::inside_word ||
                            (segment.after == Break::no_break_space && used + segment.width < longest_joined);
        used = joined ? used + segment.width + segment.space : 0;
    }
    return widest;
}

std::string text_between(const TextMetrics& metrics, std::size_t first, std::size_t end) {
    const std::size_t start = first == 0 ? 0 : metrics.segments[first - 1].next;
    return markup::part_of(metrics.text, start, metrics.segments[end - 1].end);
}

std::vector<std::string> lines_of(const TextMetrics& metrics, const Wrapping& wrapping) {
    std::vector<std::string> lines;
    std::size_t first = 0;
    for (const std::size_t end : wrapping.ends) {
        lines.push_back(text_between(metrics, first, end));
        if (metrics.segments[end - 1].after == Break::hyphen)
            lines.back() += '-';
        first = end;
    }
    return lines;
}

} // namespace senet
