#include "kiosk/web/outline.hpp"

#include "kiosk/session/view_json.hpp"

namespace senet::web {
namespace {

const char* direction_of(const Exhibit& exhibit, const std::string& tag) {
    const Language* language = exhibit.language(tag);
    return language != nullptr && language->right_to_left ? "rtl" : "ltr";
}

} // namespace

Json outline_json(const App& app, const View& view, float pixel_ratio) {
    const std::string& language = app.visit().language;
    Json items = Json::array();
    const auto add = [&](const Item& item) {
        const std::vector<Phrase> spoken = item.spoken();
        const std::string& tag =
            spoken.empty() || spoken.front().language.empty() ? language : spoken.front().language;
        const PixelRect rect = pixels_of(item.rect, view.scale / pixel_ratio);
        // Arrays are several times quicker to build than objects, and this is done in every frame.
        items.push_back(Json::array({item.id, item.action.has_value(), rect.x, rect.y, rect.width,
                                     rect.height, &item - view.items.data(), item.contents.text.shown,
                                     item.label.empty() && !item.action ? "" : label_of(item), tag,
                                     direction_of(app.exhibit(), tag)}));
    };
    for (const Item& item : view.items)
        if (!item.id.empty() && !item.action)
            add(item);
    for (const Item* target : view.focus_order())
        add(*target);
    return {{"language", language},
            {"direction", direction_of(app.exhibit(), language)},
            {"focus", app.focus()},
            {"next", view.next_target()},
            {"items", std::move(items)}};
}

} // namespace senet::web
