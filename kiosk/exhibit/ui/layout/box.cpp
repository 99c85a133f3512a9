#include "kiosk/exhibit/ui/layout/box.hpp"

#include "kiosk/exhibit/ui/layout/flow.hpp"

#include <algorithm>
#include <utility>

namespace senet {
namespace {

/// How a wrapper differs from the box within it, which each is given. What is left out stays as it is.
struct Changes {
    std::function<Widths(const Box&, const Canvas&)> widths = &Box::widths;
    std::function<float(const Box&, const Canvas&, float)> height = &Box::height;
    std::function<void(const Box&, Canvas&, Rect)> place = &Box::place;
};

class Wrapper : public Layout {
public:
    Wrapper(Box inner, Changes changes) : inner_(std::move(inner)), changes_(std::move(changes)) {}
    Widths widths(const Canvas& canvas) const override { return changes_.widths(inner_, canvas); }
    float height(const Canvas& canvas, float width) const override {
        return changes_.height(inner_, canvas, width);
    }
    void place(Canvas& canvas, Rect rect) const override { changes_.place(inner_, canvas, rect); }

private:
    Box inner_;
    Changes changes_;
};

Box wrapped(const Box& box, Changes changes) {
    return box.empty() ? box : Box(std::make_shared<Wrapper>(box, std::move(changes)));
}

/// Measures as the box within it, and places it in its own way.
Box placed(const Box& box, std::function<void(const Box&, Canvas&, Rect)> place) {
    return wrapped(box, {.place = std::move(place)});
}

/// No smaller than `size` nor, for a target, than the screen's limit.
Changes no_smaller_than(Size size, bool is_target = false) {
    const auto least = [=](const Canvas& canvas) {
        return is_target ? Size{canvas.sizes.target, canvas.sizes.target} : size;
    };
    const auto widths = [least](const Box& inner, const Canvas& canvas) {
        const Widths own = inner.widths(canvas);
        return Widths{std::max(own.least, least(canvas).w), std::max(own.natural, least(canvas).w)};
    };
    const auto height = [least](const Box& inner, const Canvas& canvas, float width) {
        return std::max(inner.height(canvas, width), least(canvas).h);
    };
    return {widths, height};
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

float Box::width_for(const Canvas& canvas, float room_down, float widest) const {
    float too_narrow = 0;
    while (widest - too_narrow > 0.1F) {
        const float tried = (too_narrow + widest) / 2;
        (fits(canvas, {tried, room_down}) ? widest : too_narrow) = tried;
    }
    return widest;
}

void Box::place(Canvas& canvas, Rect rect) const {
    if (!empty())
        layout_->place(canvas, rect);
}

Box Box::known_as(Identity identity) const {
    Changes changes = no_smaller_than({}, identity.action.has_value());
    changes.place = [identity = std::move(identity)](const Box& inner, Canvas& canvas, Rect rect) {
        const std::size_t start = canvas.mark();
        inner.place(canvas, rect);
        Item item{identity, rect};
        for (const Item& within : canvas.since(start)) {
            if (item.contents.text.shown.empty() && !within.look.text.shown.empty())
                item.contents = {within.look.text, within.look.block, item.contents.art};
            if (item.contents.art.empty())
                item.contents.art = within.look.art;
        }
        canvas.add(rect) = std::move(item);
        if (identity.suggested)
            canvas.suggest(identity.id);
    };
    return wrapped(*this, std::move(changes));
}

Box Box::padded(float across, float down) const {
    const auto wider = [across](const Box& inner, const Canvas& canvas) {
        const Widths own = inner.widths(canvas);
        return Widths{own.least + 2 * across, own.natural + 2 * across};
    };
    const auto taller = [across, down](const Box& inner, const Canvas& canvas, float width) {
        return inner.height(canvas, width - 2 * across) + 2 * down;
    };
    const auto within = [across, down](const Box& inner, Canvas& canvas, Rect rect) {
        inner.place(canvas, rect.inset(across, down));
    };
    return wrapped(*this, {wider, taller, within});
}

Box Box::at_least(Size size) const {
    return wrapped(*this, no_smaller_than(size));
}

Box Box::unwrapped() const {
    const auto on_one_line = [](const Box& inner, const Canvas& canvas) {
        const float natural = inner.widths(canvas).natural;
        return Widths{natural, natural};
    };
    return wrapped(*this, {on_one_line});
}

Box Box::at_most(float most) const {
    const auto held = [most](const Box& inner, const Canvas& canvas, float width) {
        return std::min(width, std::max(most, inner.widths(canvas).least));
    };
    const auto narrower = [held](const Box& inner, const Canvas& canvas) {
        const Widths own = inner.widths(canvas);
        return Widths{own.least, held(inner, canvas, own.natural)};
    };
    const auto taller = [held](const Box& inner, const Canvas& canvas, float width) {
        return inner.height(canvas, held(inner, canvas, width));
    };
    const auto centred = [held](const Box& inner, Canvas& canvas, Rect rect) {
        inner.place(canvas, around(rect.centre(), held(inner, canvas, rect.w), rect.h));
    };
    return wrapped(*this, {narrower, taller, centred});
}

Box Box::on(Shape shape, Ink colour) const {
    return placed(*this, [shape, colour](const Box& inner, Canvas& canvas, Rect rect) {
        canvas.add(rect).shaped(shape, colour);
        inner.place(canvas, rect);
    });
}

Box Box::shrunk(Align across, Align down, Size size) const {
    return placed(*this, [across, down, size](const Box& inner, Canvas& canvas, Rect rect) {
        const float width = std::min(rect.w, std::max(size.w, inner.widths(canvas).natural));
        const float tall = std::min(rect.h, std::max(size.h, inner.height(canvas, width)));
        const float before = canvas.right_to_left ? 1 - part_before(across) : part_before(across);
        inner.place(canvas,
                    rect.part((rect.w - width) * before, (rect.h - tall) * part_before(down), width, tall));
    });
}

Box Box::unmirrored() const {
    return placed(*this, [](const Box& inner, Canvas& canvas, Rect rect) {
        const bool outside = std::exchange(canvas.right_to_left, false);
        inner.place(canvas, rect);
        canvas.right_to_left = outside;
    });
}

Box Box::hidden() const {
    return placed(*this, [](const Box&, Canvas&, Rect) {});
}

Box Box::undrawn() const {
    return placed(*this, [](const Box& inner, Canvas& canvas, Rect rect) {
        const std::size_t start = canvas.mark();
        inner.place(canvas, rect);
        for (Item& item : canvas.since(start))
            item.look.block.lines.clear();
    });
}

Box Box::unseen() const {
    return drawing({}, [inner = *this](Canvas& canvas, Rect rect) {
        const std::size_t start = canvas.mark();
        inner.place(canvas, canvas.sizes.screen);
        canvas.keep_unseen(start);
        for (Item& item : canvas.since(start))
            item.rect = rect;
    });
}

Box Box::turned() const {
    return placed(*this, [](const Box& inner, Canvas& canvas, Rect rect) {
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
    Changes changes = no_smaller_than(least);
    changes.place = [draw = std::move(draw)](const Box&, Canvas& canvas, Rect rect) { draw(canvas, rect); };
    return Box(std::make_shared<Wrapper>(Box(), std::move(changes)));
}

Box picture(std::string name, Size least, Fit fit) {
    if (name.empty())
        return {};
    return drawing(least, [name = std::move(name), fit](Canvas& canvas, Rect rect) {
        canvas.add(rect).showing(name, fit);
    });
}

Box icon(const std::string& name, float side, Ink tint) {
    if (name.empty())
        return {};
    const auto sized = [&](float length) {
        return drawing({length, length}, [name, length, tint](Canvas& canvas, Rect rect) {
            const bool arrow = name == "icons/back" || name == "icons/next" || name == "icons/undo";
            canvas.add(around(rect.centre(), length, length)).showing(name).tinted(tint).look.flipped =
                arrow && canvas.right_to_left;
        });
    };
    return full_or_brief(sized(side), sized(side * phone_enlargement));
}

Box qr_code(std::string link, float side) {
    const Box code = drawing({side, side}, [link = std::move(link)](Canvas& canvas, Rect rect) {
        canvas.add(largest_within(rect, 1)).look.data = link;
    });
    return code.named("qr");
}

Box blank(Size size) {
    return drawing(size, [](Canvas&, Rect) {});
}

} // namespace senet
