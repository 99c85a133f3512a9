// The map of lessons: all open, ticked when done, with the next one in gold.
#include "kiosk/app/screens.hpp"
#include "kiosk/ui/widgets.hpp"

namespace senet {
namespace {

constexpr int per_page = 20;

class Lessons : public Screen {
public:
    std::string_view name() const override { return "lessons"; }

    void enter(const Context& context) override {
        const Lesson* next = suggested_lesson(context.exhibit, context.visit);
        page_ = next != nullptr ? static_cast<int>(next - context.exhibit.lessons.data()) / per_page : 0;
    }
    void reload(const Context& context) override { enter(context); }

    void act(const Action& action, const Context& context) override {
        const std::vector<Lesson>& lessons = context.exhibit.lessons;
        if (action.verb == Verb::choose)
            context.go(lesson_screen(lessons.at(action.number), context.exhibit));
        else if (action.verb == Verb::page)
            page_ = turned(page_, action.number, pages_for(lessons.size(), per_page));
        else if (action.verb == Verb::start)
            context.go(setup_screen());
        else if (action.verb == Verb::back)
            context.go(home_screen());
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const std::vector<Lesson>& lessons = canvas.exhibit.lessons;
        const std::set<std::string>& done = facts.visit.lessons_done;
        const Lesson* next = suggested_lesson(canvas.exhibit, facts.visit);
        const int total = static_cast<int>(lessons.size());
        draw_sky(canvas);
        draw_heading(canvas, canvas.words("lessons.title"),
                     done.empty() ? canvas.words("lessons.line")
                                  : canvas.words("lessons.progress", {{"done", static_cast<int>(done.size())},
                                                                      {"total", total}}));

        for (int index = page_ * per_page; index < std::min(total, (page_ + 1) * per_page); ++index) {
            const Lesson& lesson = lessons[index];
            const Rect rect = body(canvas).cell(index % per_page, canvas.pick(5, 3), canvas.pick(4, 7), 14);
            const bool finished = done.contains(lesson.id);
            const float side =
                canvas.aids.large_text ? canvas.pick(64.F, 56.F) : std::min(rect.h - 24, 100.F);
            Item& tile =
                canvas.add(rect)
                    .named("lesson:" + lesson.id)
                    .shaped(&lesson == next ? Shape::gold : Shape::paper)
                    .showing(lesson.picture, {12, (rect.h - side) / 2, side, side})
                    .saying(canvas.words(lesson.short_title.empty() ? lesson.title : lesson.short_title),
                            {.size = 34, .ink = "ebony", .bold = !canvas.aids.large_text},
                            {side + 16, 4, rect.w - side - 24, rect.h - 8})
                    .labelled({canvas.words(lesson.title)})
                    .doing({Verb::choose, index});
            if (finished) {
                tile.label.push_back(canvas.words("say.done"));
                draw_tick(canvas, rect);
            }
            if (&lesson == next) {
                canvas.add(rect.inset(-3, -3)).shaped(Shape::frame, "gold");
                canvas.suggest("lesson:" + lesson.id);
            }
        }
        draw_pager(canvas, page_, pages_for(lessons.size(), per_page));
        bar_button(canvas, trail_slot(canvas, 1),
                   {"play",
                    canvas.words("home.play"),
                    "icons/play",
                    {Verb::start},
                    next == nullptr ? Tone::gold : Tone::plain});
        draw_back_button(canvas, trail_slot(canvas, 2));
        draw_bar(canvas);
    }

private:
    int page_ = 0;
};

} // namespace

ScreenPtr lessons_screen() {
    return std::make_unique<Lessons>();
}

const Lesson* suggested_lesson(const Exhibit& exhibit, const Visit& visit, std::string_view after) {
    const std::vector<Lesson>& lessons = exhibit.lessons;
    const auto current = std::find_if(lessons.begin(), lessons.end(),
                                      [&](const Lesson& lesson) { return lesson.id == after; });
    const std::size_t start = current == lessons.end() ? 0 : current - lessons.begin() + 1;
    for (std::size_t offset = 0; offset < lessons.size(); ++offset)
        if (const Lesson& lesson = lessons[(start + offset) % lessons.size()];
            !visit.lessons_done.contains(lesson.id))
            return &lesson;
    return nullptr;
}

} // namespace senet
