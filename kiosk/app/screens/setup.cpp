// Choosing a match. Everything is preselected, so Start is enough.
#include "kiosk/app/screens.hpp"
#include "kiosk/ui/widgets.hpp"

namespace senet {
namespace {

constexpr std::array<const char*, 3> opponents{"computer", "friend", "pairs"};
constexpr std::array<const char*, 2> throwers{"sticks", "die"};
constexpr int formats_in_a_row = 4;

Tone tone_if(bool chosen) {
    return chosen ? Tone::chosen : Tone::plain;
}

class Setup : public Screen {
public:
    std::string_view name() const override { return "setup"; }

    void act(const Action& action, const Context& context) override {
        MatchPlan& plan = context.visit.plan;
        if (action.verb == Verb::back)
            context.go(home_screen());
        else if (action.verb == Verb::start)
            context.go(match_screen(plan, context.exhibit));
        else if (action.verb == Verb::page)
            ++format_page_;
        else if (action.name == "format")
            plan.format = context.exhibit.formats.at(action.number).id;
        else if (action.name == "opponent")
            plan.opponent = static_cast<Opponent>(action.number);
        else if (action.name == "level")
            plan.level = static_cast<ai::Level>(action.number);
        else if (action.name == "thrower")
            plan.thrower = static_cast<Thrower>(action.number);
        else if (action.name == "real")
            plan.real_throws = !plan.real_throws;
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const MatchPlan& plan = facts.visit.plan;
        draw_sky(canvas);
        draw_heading(canvas, canvas.words("setup.title"), canvas.words("setup.line"));
        draw_formats(canvas, row(canvas, 0, "format"), plan);
        draw_options(canvas, row(canvas, 1, "opponent"), "opponent", opponents,
                     static_cast<int>(plan.opponent));
        if (plan.opponent == Opponent::computer)
            draw_options(canvas, row(canvas, 2, "level"), "level", level_names, static_cast<int>(plan.level));

        const Rect last = row(canvas, 3, "thrower");
        draw_options(canvas, last, "thrower", throwers, static_cast<int>(plan.thrower));
        option_button(canvas, last.cell(2, 3, 1, 14),
                      {"real-throws",
                       canvas.words("setup.real"),
                       "choices/real-throw",
                       {Verb::choose, 0, "real"},
                       tone_if(plan.real_throws)},
                      canvas.words("setup.real.line"));

        wide_button(canvas, middle_slot(canvas),
                    {"start", canvas.words("setup.start"), "icons/play", {Verb::start}, Tone::gold}, 60);
        draw_back_button(canvas, trail_slot(canvas, 2));
        draw_bar(canvas);
    }

private:
    /// Draws a row's heading, and returns the room for its options.
    static Rect row(Canvas& canvas, int index, const std::string& group) {
        const Rect whole = body(canvas).cell(index, 1, 4, 12);
        canvas.add(canvas.pick(whole.part(0, 0, 250, whole.h), whole.part(50, 0, whole.w - 50, 52)))
            .saying(canvas.words("setup.ask." + group),
                    {.size = 38, .ink = "gold", .bold = true, .align = Align::start});
        return canvas.pick(whole.part(264, 0, whole.w - 264, whole.h),
                           whole.part(0, 54, whole.w, whole.h - 54));
    }

    template <std::size_t N>
    static void draw_options(Canvas& canvas, Rect area, const std::string& group,
                             const std::array<const char*, N>& names, int chosen) {
        for (int index = 0; index < static_cast<int>(N); ++index) {
            const std::string option = names.at(index);
            const std::string key = "setup." + option;
            option_button(canvas, area.cell(index, 3, 1, 14),
                          {(group + ":").append(option),
                           canvas.words(key),
                           "choices/" + option,
                           {Verb::choose, index, group},
                           tone_if(index == chosen)},
                          canvas.words.has(key + ".line") ? canvas.words(key + ".line") : Phrase{});
        }
    }

    void draw_formats(Canvas& canvas, Rect area, const MatchPlan& plan) const {
        const std::vector<Format>& formats = canvas.exhibit.formats;
        const int total = static_cast<int>(formats.size());
        const bool paged = total > formats_in_a_row;
        const int per_page = paged ? formats_in_a_row - 1 : total;
        const int columns = std::clamp(total, 3, formats_in_a_row);
        const int first = format_page_ % pages_for(formats.size(), per_page) * per_page;
        for (int index = first; index < std::min(first + per_page, total); ++index) {
            const Format& format = formats[index];
            option_button(canvas, area.cell(index - first, columns, 1, 14),
                          {"format:" + format.id,
                           canvas.words("format." + format.id),
                           format.picture,
                           {Verb::choose, index, "format"},
                           tone_if(&format == &format_of(plan, canvas.exhibit))},
                          canvas.words("setup.minutes", {{"count", format.minutes}}));
        }
        if (paged)
            wide_button(canvas, area.cell(columns - 1, columns, 1, 14),
                        {"next", canvas.words("bar.next"), "icons/next", {Verb::page, 1}});
    }

    int format_page_ = 0;
};

} // namespace

ScreenPtr setup_screen() {
    return std::make_unique<Setup>();
}

} // namespace senet
