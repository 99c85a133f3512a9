#include "kiosk/exhibit/ui/layout/flow.hpp"

#include <algorithm>
#include <numeric>

namespace senet {
namespace {

using Lengths = std::vector<float>;

float sum_of(const Lengths& lengths) {
    return std::accumulate(lengths.begin(), lengths.end(), 0.F);
}

float gaps_between(std::size_t boxes, float gap) {
    return boxes > 1 ? gap * static_cast<float>(boxes - 1) : 0;
}

Boxes required_among(Boxes boxes) {
    std::erase_if(boxes, [](const Box& box) { return box.is_optional(); });
    return boxes;
}

/// Leaves out optional boxes, from the last, until `fit` accepts the rest.
template <typename Fit>
Boxes those_that_fit(Boxes boxes, Fit fit) {
    for (std::size_t index = boxes.size(); index-- > 0;)
        if (boxes[index].is_optional() && !fit(boxes))
            boxes.erase(boxes.begin() + static_cast<std::ptrdiff_t>(index));
    return boxes;
}

/// Shares all of `room` that the others leave among the boxes that grow. None gets less than it has.
void grow(const Boxes& boxes, Lengths& lengths, float room) {
    std::vector<bool> open;
    for (const Box& box : boxes)
        open.push_back(box.share() > 0);
    for (bool settled = false; !settled;) {
        float shares = 0;
        float left = room;
        for (std::size_t index = 0; index < boxes.size(); ++index) {
            shares += open[index] ? boxes[index].share() : 0;
            left -= open[index] ? 0 : lengths[index];
        }
        settled = true;
        for (std::size_t index = 0; index < boxes.size(); ++index)
            if (open[index] && left * boxes[index].share() / shares < lengths[index])
                open[index] = settled = false;
        for (std::size_t index = 0; settled && index < boxes.size(); ++index)
            if (open[index])
                lengths[index] = left * boxes[index].share() / shares;
    }
}

/// With too little room, all give up the same part. The layout audit reports what that spoils.
void squeeze(Lengths& lengths, float room) {
    if (const float needed = sum_of(lengths); needed > room && needed > 0)
        for (float& length : lengths)
            length *= std::max(room, 0.F) / needed;
}

/// One box over another. The other kinds of group change how it measures and places them.
class Group : public Layout {
public:
    Group(Boxes members, float spacing) : boxes(std::move(members)), gap(spacing) {}

    /// A tree is measured many times over before it is placed, so the answers are kept.
    Widths widths(const Canvas& canvas) const final {
        if (!widths_)
            widths_ = measure_widths(canvas);
        return *widths_;
    }
    float height(const Canvas& canvas, float width) const final {
        for (const Size known : measured_)
            if (known.w == width)
                return known.h;
        const float measured = measure_height(canvas, width);
        constexpr std::size_t most_kept = 32;
        if (measured_.size() == most_kept)
            measured_.clear();
        return measured_.emplace_back(Size{width, measured}).h;
    }

    void place(Canvas& canvas, Rect rect) const override {
        for (const Box& box : boxes)
            box.place(canvas, rect);
    }

protected:
    virtual float measure_height(const Canvas& canvas, float width) const {
        float most = 0;
        for (const Box& box : boxes)
            most = std::max(most, box.height(canvas, width));
        return most;
    }
    virtual Widths measure_widths(const Canvas& canvas) const {
        Widths widest;
        for (const Box& box : boxes) {
            const Widths own = box.widths(canvas);
            widest = {std::max(widest.least, box.is_optional() ? 0 : own.least),
                      std::max(widest.natural, own.natural)};
        }
        return widest;
    }

    Boxes boxes;
    float gap;

private:
    mutable std::optional<Widths> widths_;
    mutable std::vector<Size> measured_;
};

class Row : public Group {
public:
    using Group::Group;

    void place(Canvas& canvas, Rect rect) const override {
        const Boxes shown = shown_in(canvas, rect.w, rect.h);
        const Lengths lengths = share_out(canvas, shown, rect.w);
        float along = (rect.w - sum_of(lengths) - gaps_between(shown.size(), gap)) / 2;
        for (std::size_t index = 0; index < shown.size(); ++index) {
            const float x = canvas.right_to_left ? rect.w - along - lengths[index] : along;
            shown[index].place(canvas, rect.part(x, 0, lengths[index], rect.h));
            along += lengths[index] + gap;
        }
    }

private:
    Widths measure_widths(const Canvas& canvas) const override {
        Widths total{gaps_between(required_among(boxes).size(), gap), gaps_between(boxes.size(), gap)};
        for (const Box& box : boxes) {
            total.least += box.is_optional() ? 0 : box.widths(canvas).least;
            total.natural += box.widths(canvas).natural;
        }
        return total;
    }

    float measure_height(const Canvas& canvas, float width) const override {
        return tallest(canvas, required_among(boxes), width);
    }

    float tallest(const Canvas& canvas, const Boxes& shown, float width) const {
        const Lengths lengths = share_out(canvas, shown, width);
        float most = 0;
        for (std::size_t index = 0; index < shown.size(); ++index)
            most = std::max(most, shown[index].height(canvas, lengths[index]));
        return most;
    }

    Boxes shown_in(const Canvas& canvas, float width, float room_down) const {
        return those_that_fit(boxes, [&](const Boxes& tried) {
            float least = gaps_between(tried.size(), gap);
            for (const Box& box : tried)
                least += box.widths(canvas).least;
            return least <= width && tallest(canvas, tried, width) <= room_down + 0.01F;
        });
    }

    Lengths share_out(const Canvas& canvas, const Boxes& shown, float width) const {
        const float room = width - gaps_between(shown.size(), gap);
        Lengths least;
        Lengths natural;
        for (const Box& box : shown) {
            least.push_back(box.widths(canvas).least);
            natural.push_back(box.widths(canvas).natural);
        }
        if (sum_of(natural) <= room + 0.01F) {
            grow(shown, natural, room);
            return natural;
        }
        // Those that grow wrap first, and the others only as far as they must.
        Lengths lengths = least;
        float wanted = 0;
        for (std::size_t index = 0; index < shown.size(); ++index)
            wanted += shown[index].share() > 0 ? 0 : natural[index] - least[index];
        const float granted = wanted > 0 ? std::clamp((room - sum_of(least)) / wanted, 0.F, 1.F) : 0;
        for (std::size_t index = 0; index < shown.size(); ++index)
            lengths[index] += shown[index].share() > 0 ? 0 : (natural[index] - least[index]) * granted;
        grow(shown, lengths, room);
        squeeze(lengths, room);
        return lengths;
    }
};

class Column : public Group {
public:
    using Group::Group;

    void place(Canvas& canvas, Rect rect) const override {
        const Boxes shown = those_that_fit(boxes, [&](const Boxes& tried) {
            return total_height(canvas, tried, rect.w) <= rect.h &&
                   std::all_of(tried.begin(), tried.end(),
                               [&](const Box& box) { return box.widths(canvas).least <= rect.w + 0.01F; });
        });
        const float room = rect.h - gaps_between(shown.size(), gap);
        Lengths lengths;
        for (const Box& box : shown)
            lengths.push_back(box.height(canvas, rect.w));
        grow(shown, lengths, room);
        squeeze(lengths, room);
        float y = (room - sum_of(lengths)) / 2;
        for (std::size_t index = 0; index < shown.size(); ++index) {
            shown[index].place(canvas, rect.part(0, y, rect.w, lengths[index]));
            y += lengths[index] + gap;
        }
    }

private:
    float measure_height(const Canvas& canvas, float width) const override {
        return total_height(canvas, required_among(boxes), width);
    }

    float total_height(const Canvas& canvas, const Boxes& shown, float width) const {
        float total = gaps_between(shown.size(), gap);
        for (const Box& box : shown)
            total += box.height(canvas, width);
        return total;
    }
};

class Grid : public Group {
public:
    Grid(Boxes cells, ByShape<int> columns, float spacing)
        : Group(std::move(cells), spacing), columns_(columns) {}

    void place(Canvas& canvas, Rect rect) const override {
        const int columns = columns_.on(canvas.sizes);
        for (int index = 0; index < static_cast<int>(boxes.size()); ++index) {
            const int across = index % columns;
            const int mirrored = index - across + columns - 1 - across;
            boxes[index].place(
                canvas, rect.cell(canvas.right_to_left ? mirrored : index, columns, rows_of(columns), gap));
        }
    }

private:
    int rows_of(int columns) const { return (static_cast<int>(boxes.size()) + columns - 1) / columns; }

    Widths measure_widths(const Canvas& canvas) const override {
        const int columns = columns_.on(canvas.sizes);
        const Widths cell = Group::measure_widths(canvas);
        return {(cell.least + gap) * columns - gap, (cell.natural + gap) * columns - gap};
    }

    float measure_height(const Canvas& canvas, float width) const override {
        const int columns = columns_.on(canvas.sizes);
        return (Group::measure_height(canvas, (width + gap) / columns - gap) + gap) * rows_of(columns) - gap;
    }

    ByShape<int> columns_;
};

/// One of two boxes, by a fact about the screen.
class Either : public Layout {
public:
    Either(bool Sizes::* fact, Box unless, Box when)
        : fact_(fact), unless_(std::move(unless)), when_(std::move(when)) {}
    Widths widths(const Canvas& canvas) const override { return on(canvas).widths(canvas); }
    float height(const Canvas& canvas, float width) const override {
        return on(canvas).height(canvas, width);
    }
    void place(Canvas& canvas, Rect rect) const override { on(canvas).place(canvas, rect); }

private:
    const Box& on(const Canvas& canvas) const { return canvas.sizes.*fact_ ? when_ : unless_; }

    bool Sizes::* fact_;
    Box unless_;
    Box when_;
};

Box either_box(bool Sizes::* fact, Box unless, Box when) {
    return unless.empty() && when.empty()
               ? Box()
               : Box(std::make_shared<Either>(fact, std::move(unless), std::move(when)));
}

class FirstThatFits : public Group {
public:
    using Group::Group;

    void place(Canvas& canvas, Rect rect) const override {
        const auto fitting = std::find_if(boxes.begin(), boxes.end(),
                                          [&](const Box& box) { return box.fits(canvas, rect.size()); });
        (fitting != boxes.end() ? *fitting : least_demanding(canvas, rect.w)).place(canvas, rect);
    }

private:
    Widths measure_widths(const Canvas& canvas) const override {
        Widths own = boxes.front().widths(canvas);
        for (const Box& box : boxes)
            own.least = std::min(own.least, box.widths(canvas).least);
        return own;
    }

    float measure_height(const Canvas& canvas, float width) const override {
        return least_demanding(canvas, width).height(canvas, width);
    }

    /// The lowest of those that are narrow enough, or else the narrowest.
    const Box& least_demanding(const Canvas& canvas, float width) const {
        const auto demand = [&](const Box& box) {
            return std::pair{std::max(0.F, box.widths(canvas).least - width - 0.01F),
                             box.height(canvas, width)};
        };
        return *std::min_element(boxes.begin(), boxes.end(),
                                 [&](const Box& a, const Box& b) { return demand(a) < demand(b); });
    }
};

template <typename Kind, typename... Arguments>
Box group_of(Boxes boxes, Arguments... arguments) {
    std::erase_if(boxes, [](const Box& box) { return box.empty(); });
    return boxes.empty() ? Box() : Box(std::make_shared<Kind>(std::move(boxes), arguments...));
}

} // namespace

Box row(Boxes boxes, float gap) {
    return group_of<Row>(std::move(boxes), gap);
}

Box even_row(Boxes boxes, float gap) {
    for (Box& box : boxes)
        box = box.growing();
    return row(std::move(boxes), gap);
}

Box column(Boxes boxes, float gap) {
    return group_of<Column>(std::move(boxes), gap);
}

Box grid(const Boxes& cells, ByShape<int> columns, float gap) {
    return group_of<Grid>(cells, columns, gap);
}

Boxes joined(const std::vector<Boxes>& lists) {
    Boxes all;
    for (const Boxes& list : lists)
        all.insert(all.end(), list.begin(), list.end());
    return all;
}

Box stack(Boxes boxes) {
    return group_of<Group>(std::move(boxes), 0.F);
}

Box first_that_fits(Boxes boxes) {
    return group_of<FirstThatFits>(std::move(boxes), 0.F);
}

Box wide_or_narrow(Box wide, Box narrow) {
    return either_box(&Sizes::portrait, std::move(wide), std::move(narrow));
}

Box full_or_brief(Box full, Box brief) {
    return either_box(&Sizes::phone, std::move(full), std::move(brief));
}

} // namespace senet
