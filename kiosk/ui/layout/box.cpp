#include "kiosk/ui/layout/box.hpp"

#include <algorithm>
#include <utility>

namespace senet {
namespace {

/// Behaves as the box within it. Each wrapper below changes one thing.
class Wrapper : public Layout {
public:
    explicit Wrapper(Box wrapped) : inner(std::move(wrapped)) {}
    Widths widths(const Canvas& canvas) const override { return inner.widths(canvas); }
    float height(const Canvas& canvas, float width) const override { return inner.height(canvas, width); }
    void place(Canvas& canvas, Rect rect) const override { inner.place(canvas, rect); }

protected:
    Box inner;
};

class AtLeast : public Wrapper {
public:
    AtLeast(Box wrapped, Size size) : Wrapper(std::move(wrapped)), size_(size) {}
    Widths widths(const Canvas& canvas) const override {
        const Widths own = inner.widths(canvas);
        return {std::max(own.least, least(canvas).w), std::max(own.natural, least(canvas).w)};
    }
    float height(const Canvas& canvas, float width) const override {
        return std::max(inner.height(canvas, width), least(canvas).h);
    }

protected:
    virtual Size least(const Canvas&) const { return size_; }

private:
    Size size_;
};

class Known : public AtLeast {
public:
    Known(Box wrapped, Identity identity) : AtLeast(std::move(wrapped), {}), identity_(std::move(identity)) {}
    void place(Canvas& canvas, Rect rect) const override {
        const std::size_t start = canvas.mark();
        inner.place(canvas, rect);
        Contents contents = canvas.contents_since(start);
        Item& item = canvas.add(rect);
        item.id = identity_.id;
        item.contents = std::move(contents);
        item.label = identity_.label;
        item.action = identity_.action;
        item.rank = identity_.rank;
        item.announced = identity_.announced;
        if (identity_.suggested)
            canvas.suggest(identity_.id);
    }

private:
    Size least(const Canvas& canvas) const override {
        return identity_.action ? Size{canvas.sizes.target, canvas.sizes.target} : Size{};
    }

    Identity identity_;
};

class Padded : public Wrapper {
public:
    Padded(Box wrapped, Size padding) : Wrapper(std::move(wrapped)), padding_(padding) {}
    Widths widths(const Canvas& canvas) const override {
        const Widths own = inner.widths(canvas);
        return {own.least + 2 * padding_.w, own.natural + 2 * padding_.w};
    }
    float height(const Canvas& canvas, float width) const override {
        return inner.height(canvas, width - 2 * padding_.w) + 2 * padding_.h;
    }
    void place(Canvas& canvas, Rect rect) const override {
        inner.place(canvas, rect.inset(padding_.w, padding_.h));
    }

private:
    Size padding_;
};

class Unwrapped : public Wrapper {
public:
    using Wrapper::Wrapper;
    Widths widths(const Canvas& canvas) const override {
        const float natural = inner.widths(canvas).natural;
        return {natural, natural};
    }
};

class AtMost : public Wrapper {
public:
    AtMost(Box wrapped, float width) : Wrapper(std::move(wrapped)), width_(width) {}
    Widths widths(const Canvas& canvas) const override {
        const Widths own = inner.widths(canvas);
        return {own.least, std::min(own.natural, most(canvas))};
    }
    float height(const Canvas& canvas, float width) const override {
        return inner.height(canvas, std::min(width, most(canvas)));
    }
    void place(Canvas& canvas, Rect rect) const override {
        inner.place(canvas, around(rect.centre(), std::min(rect.w, most(canvas)), rect.h));
    }

private:
    float most(const Canvas& canvas) const { return std::max(width_, inner.widths(canvas).least); }

    float width_;
};

/// Measures as the box within it, and places it in its own way.
class Placed : public Wrapper {
public:
    using Placing = std::function<void(const Box&, Canvas&, Rect)>;
    Placed(Box wrapped, Placing placing) : Wrapper(std::move(wrapped)), placing_(std::move(placing)) {}
    void place(Canvas& canvas, Rect rect) const override { placing_(inner, canvas, rect); }

private:
    Placing placing_;
};

class Drawing : public Layout {
public:
    Drawing(Size least, std::function<void(Canvas&, Rect)> draw) : least_(least), draw_(std::move(draw)) {}
    Widths widths(const Canvas&) const override { return {least_.w, least_.w}; }
    float height(const Canvas&, float) const override { return least_.h; }
    void place(Canvas& canvas, Rect rect) const override { draw_(canvas, rect); }

private:
    Size least_;
    std::function<void(Canvas&, Rect)> draw_;
};

template <typename Kind, typename... Arguments>
Box wrapped(const Box& box, Arguments&&... arguments) {
    return box.empty() ? box : Box(std::make_shared<Kind>(box, std::forward<Arguments>(arguments)...));
}

float part_before(Align align) {
    return align == Align::start ? 0.F : align == Align::centre ? 0.5F : 1.F;
}

} // namespace

Widths Box::widths(const Canvas& canvas) const {
    return empty() ? Widths{} : layout_->widths(canvas);
}

float Box::height(const Canvas& canvas, float width) const {
    return empty() ? 0 : layout_->height(canvas, width);
}

bool Box::fits(const Canvas& canvas, Size room) const {
    constexpr float rounding = 0.01F;
    return widths(canvas).least <= room.w + rounding && height(canvas, room.w) <= room.h + rounding;
}

void Box::place(Canvas& canvas, Rect rect) const {
    if (!empty())
        layout_->place(canvas, rect);
}

Box Box::known_as(Identity identity) const {
    return wrapped<Known>(*this, std::move(identity));
}
Box Box::padded(float across, float down) const {
    return wrapped<Padded>(*this, Size{across, down});
}
Box Box::at_least(Size size) const {
    return wrapped<AtLeast>(*this, size);
}
Box Box::unwrapped() const {
    return wrapped<Unwrapped>(*this);
}
Box Box::at_most(float width) const {
    return wrapped<AtMost>(*this, width);
}

Box Box::on(Shape shape, Ink colour) const {
    return wrapped<Placed>(*this, [shape, colour](const Box& inner, Canvas& canvas, Rect rect) {
        canvas.add(rect).shaped(shape, colour);
        inner.place(canvas, rect);
    });
}

Box Box::shrunk(Align across, Align down, Size size) const {
    return wrapped<Placed>(*this, [across, down, size](const Box& inner, Canvas& canvas, Rect rect) {
        const float width = std::min(rect.w, std::max(size.w, inner.widths(canvas).natural));
        const float tall = std::min(rect.h, std::max(size.h, inner.height(canvas, width)));
        const float before = canvas.right_to_left ? 1 - part_before(across) : part_before(across);
        inner.place(canvas,
                    rect.part((rect.w - width) * before, (rect.h - tall) * part_before(down), width, tall));
    });
}

Box Box::unmirrored() const {
    return wrapped<Placed>(*this, [](const Box& inner, Canvas& canvas, Rect rect) {
        const bool outside = std::exchange(canvas.right_to_left, false);
        inner.place(canvas, rect);
        canvas.right_to_left = outside;
    });
}

Box Box::hidden() const {
    return wrapped<Placed>(*this, [](const Box&, Canvas&, Rect) {});
}

Box Box::undrawn() const {
    return wrapped<Placed>(*this, [](const Box& inner, Canvas& canvas, Rect rect) {
        const std::size_t start = canvas.mark();
        inner.place(canvas, rect);
        canvas.leave_undrawn(start);
    });
}

Box Box::turned() const {
    return wrapped<Placed>(*this, [](const Box& inner, Canvas& canvas, Rect rect) {
        const std::size_t start = canvas.mark();
        inner.place(canvas, rect);
        canvas.turn_round(start, rect);
    });
}

Box Box::growing(float share) const {
    Box box = *this;
    box.share_ = share;
    return box;
}

Box Box::optional() const {
    Box box = *this;
    box.optional_ = true;
    return box;
}

Box drawing(Size least, std::function<void(Canvas&, Rect)> draw) {
    return Box(std::make_shared<Drawing>(least, std::move(draw)));
}

Box picture(std::string name, Size least, Fit fit) {
    if (name.empty())
        return {};
    return drawing(least, [name = std::move(name), fit](Canvas& canvas, Rect rect) {
        canvas.add(rect).showing(name, fit);
    });
}

Box icon(std::string name, float side, Ink tint) {
    if (name.empty())
        return {};
    return drawing({side, side}, [name = std::move(name), side, tint](Canvas& canvas, Rect rect) {
        const bool arrow = name == "icons/back" || name == "icons/next" || name == "icons/undo";
        canvas.add(around(rect.centre(), side, side)).showing(name).tinted(tint).look.flipped =
            arrow && canvas.right_to_left;
    });
}

Box blank(Size size) {
    return drawing(size, [](Canvas&, Rect) {});
}

} // namespace senet
