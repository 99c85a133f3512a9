#include "kiosk/web/outline.hpp"

#include "kiosk/exhibit/board/narration.hpp"
#include "kiosk/session/view_json.hpp"

namespace senet::web {
namespace {

const char* direction_of(const Exhibit& exhibit, const std::string& tag) {
    const Language* language = exhibit.language(tag);
    return language != nullptr && language->right_to_left ? "rtl" : "ltr";
}

bool is_square(const Item& item) {
    return item.id.starts_with("square:");
}

/// Stands in for the Board button, which is there only with speech on. A screen reader's user leaves that
/// off.
std::optional<Item> pieces_in_words(const App& app, const View& view) {
    const Match* match = app.screen().match();
    const Item* first_square = view.find("square:1");
    if (match == nullptr || first_square == nullptr || app.attracting() || app.overlay())
        return std::nullopt;
    Item item{.rect = first_square->rect};
    item.id = "pieces";
    item.label = describe_pieces({app.exhibit(), app.visit().language}, match->position(), Player::cones);
    return item;
}

} // namespace

Json outline_json(const App& app, const View& view, float pixel_ratio) {
    const std::string& language = app.visit().language;
    Json items = Json::array();
    const auto add = [&](const Item& item) {
        const std::vector<Phrase> spoken = item.spoken();
        const std::string& tag =
            spoken.empty() || spoken.front().language.empty() ? language : spoken.front().language;
        const auto depth = item.action ? &item - view.items.data() : 0;
        const PixelRect rect = pixels_of(item.rect, view.scale / pixel_ratio);
        // Arrays are several times quicker to build than objects, and this is done in every frame.
        items.push_back(
            Json::array({item.id, item.action.has_value(), rect.x, rect.y, rect.width, rect.height, depth,
                         item.contents.text.shown, item.label.empty() && !item.action ? "" : label_of(item),
                         tag, direction_of(app.exhibit(), tag)}));
    };
    for (const Item& item : view.items)
        if (!item.id.empty() && !item.action && !is_square(item))
            add(item);
    if (const auto pieces = pieces_in_words(app, view))
        add(*pieces);
    for (const Item* target : view.focus_order())
        add(*target);
    // Last, or a screen reader would have to pass some twenty empty squares on its way to the sticks.
    for (const Item& item : view.items)
        if (!item.action && is_square(item))
            add(item);
    return {{"language", language},
            {"direction", direction_of(app.exhibit(), language)},
            {"focus", app.focus()},
            {"next", view.next_target()},
            {"items", std::move(items)}};
}

} // namespace senet::web
