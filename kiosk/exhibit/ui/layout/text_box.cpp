#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include "kiosk/exhibit/ui/layout/flow.hpp"

#include <algorithm>
#include <limits>

namespace senet {
namespace {

constexpr float endless = std::numeric_limits<float>::max();

/// A phrase in the font and at the size that a canvas gives it.
struct Measured {
    Measured(const Canvas& canvas, const Phrase& phrase, const TextStyle& style)
        : font(font_for(canvas.exhibit, phrase, style)) {
        font.sans_serif = canvas.aids.high_contrast;
        font.italic = font.italic && !font.sans_serif;
        // Staff must be able to take back a font that nobody can read.
        if (canvas.theme() == Theme::staff)
            font.family = font.files = "";
        metrics = canvas.measurer.measure(phrase.with_italics(), font);
        size = canvas.sizes.type(style.size, metrics->capital);
    }

    Font font;
    std::shared_ptr<const TextMetrics> metrics;
    float size;
};

class TextBox : public Layout {
public:
    TextBox(Phrase phrase, const TextStyle& style) : phrase_(std::move(phrase)), style_(style) {}

    Widths widths(const Canvas& canvas) const override {
        if (!widths_) {
            const Measured& own = measured(canvas);
            // A word longer than any in a language is a path or a mistake, and is cut before it spoils the
            // rest.
            constexpr float longest_word = 14;
            widths_ = {std::min(widest_word(*own.metrics), longest_word) * own.size,
                       wrap(*own.metrics, endless).width * own.size};
        }
        return *widths_;
    }

    float height(const Canvas& canvas, float width) const override {
        const Measured& own = measured(canvas);
        return static_cast<float>(wrap(*own.metrics, width / own.size).ends.size()) * own.metrics->pitch *
               own.size;
    }

    void place(Canvas& canvas, Rect rect) const override {
        const Measured& own = measured(canvas);
        const TextMetrics& metrics = *own.metrics;
        const float least = canvas.sizes.smallest_type(style_.size, metrics.capital);
        float size = own.size;
        while (size > least && part_that_fits(metrics, size, rect.size()) < 1)
            size = std::max(least, size - 2);

        // A paragraph reads best in full lines, and anything shorter in even ones.
        Wrapping wrapping = wrap(metrics, rect.w / size);
        if (style_.align == Align::centre || wrapping.ends.size() == 2)
            wrapping = wrap_evenly(metrics, rect.w / size);
        const Size block{wrapping.width * size,
                         static_cast<float>(wrapping.ends.size()) * metrics.pitch * size};
        const bool to_left = (style_.align == Align::start) != canvas.right_to_left;
        const float before = style_.align == Align::centre ? 0.5F : to_left ? 0.F : 1.F;

        Look& look =
            canvas.add(rect.part((rect.w - block.w) * before, (rect.h - block.h) / 2, block.w, block.h)).look;
        look.text = phrase_;
        look.block = {.lines = lines_of(metrics, wrapping),
                      .font = own.font,
                      .size = size,
                      .ink = style_.ink,
                      .align = style_.align,
                      .capital = metrics.capital * size,
                      .pitch = metrics.pitch * size,
                      .baseline = metrics.baseline * size,
                      .room = part_that_fits(metrics, own.size, rect.size()),
                      .box = rect.size()};
        look.block.font.right_to_left = metrics.right_to_left;
    }

private:
    const Measured& measured(const Canvas& canvas) const {
        if (!measured_)
            measured_.emplace(canvas, phrase_, style_);
        return *measured_;
    }

    Phrase phrase_;
    TextStyle style_;
    mutable std::optional<Measured> measured_;
    mutable std::optional<Widths> widths_;
};

} // namespace

float part_that_fits(const TextMetrics& metrics, float size, Size room) {
    const Wrapping wrapping = wrap(metrics, room.w / size);
    const float lines = std::floor((room.h + 0.1F) / (metrics.pitch * size));
    const float down =
        wrapping.ends.empty() ? 1 : std::max(lines, 0.5F) / static_cast<float>(wrapping.ends.size());
    const float across = wrapping.whole_words ? 1 : std::min(0.99F, room.w / size / widest_word(metrics));
    return std::min({1.F, down, across});
}

Box text(Phrase phrase, const TextStyle& style) {
    return phrase.shown.empty() ? Box() : Box(std::make_shared<TextBox>(std::move(phrase), style));
}

Box text_with_room_for(Phrase phrase, const std::vector<Phrase>& others, const TextStyle& style) {
    Boxes boxes{text(std::move(phrase), style)};
    for (const Phrase& other : others)
        boxes.push_back(text(other, style).hidden());
    return stack(std::move(boxes));
}

std::vector<Phrase> in_parts(const Canvas& canvas, const Phrase& phrase, const TextStyle& style, Size room) {
    const Measured own(canvas, phrase, style);
    const std::vector<std::size_t> ends = wrap(*own.metrics, room.w / own.size).ends;
    const auto most = static_cast<std::size_t>(std::max(1.F, room.h / (own.metrics->pitch * own.size)));
    if (ends.size() <= most)
        return {phrase};
    // Parts of one length, so that the last is not a single line.
    const std::size_t count = (ends.size() + most - 1) / most;
    const std::size_t each = (ends.size() + count - 1) / count;
    std::vector<Phrase> parts;
    const auto lines_between = [&](std::size_t first, std::size_t end) {
        return text_between(*own.metrics, first == 0 ? 0 : ends[first - 1], ends[end - 1]);
    };
    // The empty line between two paragraphs never starts or ends a part.
    const auto is_gap = [&](std::size_t line) {
        return line < ends.size() && lines_between(line, line + 1).empty();
    };
    for (std::size_t line = 0; line < ends.size();) {
        std::size_t end = std::min(line + each, ends.size());
        end -= end > line + 1 && is_gap(end - 1) ? 1 : 0;
        Phrase& part = parts.emplace_back(Phrase{.language = phrase.language, .key = phrase.key});
        part.show(lines_between(line, end));
        part.spoken = part.shown;
        line = is_gap(end) ? end + 1 : end;
    }
    // A recording cannot be cut, so it plays whole on the first page.
    parts.front().recording = phrase.recording;
    return parts;
}

float type_size(const Canvas& canvas, TypeSize size) {
    return canvas.sizes.type(size, usual_capital);
}

} // namespace senet
