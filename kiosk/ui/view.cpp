#include "kiosk/ui/view.hpp"

#include <algorithm>

namespace senet {

Item& Item::named(std::string name) {
    id = std::move(name);
    return *this;
}

Item& Item::shaped(Shape shape, std::string_view colour) {
    look.shape = shape;
    look.colour = colour;
    return *this;
}

Item& Item::showing(std::string art, Fit fit) {
    return showing(std::move(art), {0, 0, rect.w, rect.h}, fit);
}

Item& Item::showing(std::string art, Rect box, Fit fit) {
    look.art = std::move(art);
    look.art_box = box;
    look.fit = fit;
    return *this;
}

Item& Item::tinted(std::string_view colour) {
    look.tint = colour;
    return *this;
}

Item& Item::saying(Phrase text, Type type) {
    return saying(std::move(text), type, {0, 0, rect.w, rect.h});
}

Item& Item::saying(Phrase text, Type type, Rect box) {
    look.text = std::move(text);
    look.type = type;
    look.text_box = box;
    return *this;
}

Item& Item::labelled(std::vector<Phrase> phrases) {
    label = std::move(phrases);
    return *this;
}

Item& Item::doing(Action what, Rank place) {
    action = std::move(what);
    rank = place;
    return *this;
}

Item& Item::posed(Pose how) {
    pose = how;
    return *this;
}

Item& Item::announce() {
    announced = true;
    return *this;
}

std::vector<Phrase> Item::spoken() const {
    if (label.empty() && !look.text.shown.empty())
        return {look.text};
    return label;
}

const Item* View::find(std::string_view id) const {
    for (const Item& item : items)
        if (!id.empty() && item.id == id)
            return &item;
    return nullptr;
}

const Item* View::target_at(Point point) const {
    const auto found = std::find_if(items.rbegin(), items.rend(), [point](const Item& item) {
        return item.action && item.rect.contains(point);
    });
    return found != items.rend() ? &*found : nullptr;
}

std::vector<const Item*> View::focus_order() const {
    std::vector<const Item*> targets;
    for (const Item& item : items)
        if (item.action)
            targets.push_back(&item);
    std::stable_sort(targets.begin(), targets.end(),
                     [](const Item* a, const Item* b) { return a->rank < b->rank; });
    return targets;
}

} // namespace senet
