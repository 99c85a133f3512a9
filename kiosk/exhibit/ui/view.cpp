#include "kiosk/exhibit/ui/view.hpp"

#include <algorithm>

namespace senet {

Item& Item::shaped(Shape shape, Ink colour) {
    look.shape = shape;
    look.colour = colour;
    return *this;
}

Item& Item::showing(std::string art, Fit fit) {
    look.art = std::move(art);
    look.fit = fit;
    return *this;
}

Item& Item::tinted(Ink colour) {
    look.tint = colour;
    return *this;
}

Item& Item::posed(Pose how) {
    pose = how;
    return *this;
}

std::vector<Phrase> Item::spoken() const {
    if (label.empty() && !contents.text.shown.empty())
        return {contents.text};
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
