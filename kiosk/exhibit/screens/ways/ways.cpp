// The rule sets side by side, with the way into the lesson of each.
#include "kiosk/exhibit/screens/ways/ways.hpp"

#include "kiosk/exhibit/screens/card/card_view.hpp"
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/screens/ways/table.hpp"
#include "kiosk/exhibit/ui/page.hpp"

namespace senet {
namespace {

std::vector<std::string> sources_of_ways(const Exhibit& exhibit) {
    std::vector<std::string> sources = exhibit.rule_book().sources;
    for (const Lesson& way : exhibit.ways)
        for (const std::string& source : exhibit.rule_books.at(way.rule_set).sources)
            if (std::ranges::count(sources, source) == 0)
                sources.push_back(source);
    return sources;
}

class Ways : public Screen {
public:
    ScreenId id() const override { return ScreenId::ways; }
    /// It is a long read.
    IdleLimit idle_limit() const override { return IdleLimit::playing; }

    void back(const Context& context) override {
        if (showing_sources_)
            show_sources(false, context);
        else
            context.go(context.exhibit.cards.empty() ? home_screen() : explore_screen());
    }

    void reload(const Context& context) override {
        if (context.exhibit.ways.empty())
            context.go(home_screen());
    }

    void act(const Action& action, const Context& context) override {
        if (action_as<action::OnCard, action::ShowSources>(&action) != nullptr)
            show_sources(true, context);
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const Words& words = canvas.words;
        const Exhibit& exhibit = canvas.exhibit;
        if (showing_sources_)
            return draw_page(canvas, {.body = source_pages(sources_of_ways(exhibit)),
                                      .bar = usual_bar(words, {back_button(words)}),
                                      .page = page()});
        const Button listen{"say", words("ways.listen"), "icons/listen",
                            action::ReadAloud{comparison_in_words(words)}};
        const Button sources{"sources", words("explore.sources"), "icons/rules", action::ShowSources{}};
        draw_page(canvas,
                  {.body = comparison_pages(first_not_done(exhibit.ways, facts.visit.lessons_done, {})),
                   .bar = usual_bar(words, {back_button(words)}, {listen, sources}),
                   .page = page()});
    }

private:
    void show_sources(bool shown, const Context& context) {
        showing_sources_ = shown;
        turn_to_page(0, context);
        context.sweep();
    }

    bool showing_sources_ = false;
};

} // namespace

ScreenPtr ways_screen() {
    return std::make_unique<Ways>();
}

Box ways_button(const Canvas& canvas) {
    return canvas.exhibit.ways.empty()
               ? Box()
               : wide_button(canvas, {"ways", canvas.words("ways.open"), "icons/map", action::OpenWays{}},
                             TypeSize::label)
                     .shrunk();
}

} // namespace senet
