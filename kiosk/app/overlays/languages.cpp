// The installed languages, each under its own name.
#include "kiosk/app/overlays/overlay.hpp"
#include "kiosk/app/screens.hpp"

namespace senet {
namespace {

constexpr int per_page = 12;

class Languages : public Screen {
public:
    std::string_view name() const override { return "language"; }

    void act(const Action& action, const Context& context) override {
        if (action.verb == Verb::page)
            page_ = turned(page_, action.number, pages_for(context.exhibit.languages.size(), per_page));
        else if (action.verb == Verb::back)
            context.close();
    }

    void draw(Canvas& canvas, const Facts&) const override {
        const std::vector<Language>& languages = canvas.exhibit.languages;
        const Rect area = draw_dialog(canvas, canvas.words("bar.language"));
        canvas.add(around({area.centre().x, area.y - 72}, 110, 110))
            .showing("icons/language")
            .tinted("lapis");
        const int pages = pages_for(languages.size(), per_page);
        const int first = page_ % pages * per_page;
        const int shown = std::min(static_cast<int>(languages.size()) - first, per_page);
        const int columns = shown > 6 ? 3 : 2;
        for (int index = 0; index < shown; ++index)
            draw_language_choice(canvas,
                                 area.cell(index, columns, std::max(2, (shown + columns - 1) / columns), 24),
                                 languages[first + index]);
        draw_pager(canvas, page_ % pages, pages);
        draw_back_button(canvas, trail_slot(canvas, 2));
        draw_bar(canvas);
    }

private:
    int page_ = 0;
};

} // namespace

ScreenPtr languages_overlay() {
    return std::make_unique<Languages>();
}

} // namespace senet
