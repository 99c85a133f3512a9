// The map of lessons: all open, ticked when done, with the next one in gold.
#include "kiosk/app/screens.hpp"
#include "kiosk/ui/layout/flow.hpp"
#include "kiosk/ui/layout/text_box.hpp"
#include "kiosk/ui/page.hpp"

namespace senet {
namespace {

Box tile_of(const Canvas& canvas, const Lesson& lesson, bool done, bool next) {
    const Words& words = canvas.words;
    Identity identity{.id = "lesson:" + lesson.id,
                      .action = action::OpenLesson{lesson.id},
                      .label = {words(lesson.title)},
                      .suggested = next};
    if (done)
        identity.label.push_back(words("say.done"));
    const Box name = text(words(lesson.short_title.empty() ? lesson.title : lesson.short_title),
                          {.size = TypeSize::label, .ink = Ink::ebony, .bold = true});
    const Box tile = row({picture(lesson.picture, {84, 84}).optional(), name.growing()}, space::tight)
                         .padded(space::tight * 1.5F, space::tight)
                         .on(next ? Shape::gold : Shape::paper)
                         .known_as(std::move(identity));
    return done ? ticked(tile) : tile;
}

class Lessons : public Screen {
public:
    ScreenId id() const override { return ScreenId::lessons; }
    void back(const Context& context) override { context.go(home_screen()); }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const Words& words = canvas.words;
        const std::vector<Lesson>& lessons = canvas.exhibit.lessons;
        const std::set<std::string>& done = facts.visit.lessons_done;
        const Lesson* next = suggested_lesson(canvas.exhibit, facts.visit);
        Boxes tiles;
        for (const Lesson& lesson : lessons)
            tiles.push_back(tile_of(canvas, lesson, done.contains(lesson.id), &lesson == next));
        const Phrase line = done.empty()
                                ? words("lessons.line")
                                : words("lessons.progress", {{"done", static_cast<int>(done.size())},
                                                             {"total", static_cast<int>(lessons.size())}});
        const Button play{"play", words("home.play"), "icons/play", action::OpenSetup{},
                          next == nullptr ? Tone::gold : Tone::plain};
        draw_page(canvas, {.header = heading(words("lessons.title"), line),
                           .body = grid_pages(std::move(tiles), {.columns = canvas.sizes.portrait ? 3 : 5}),
                           .bar = usual_bar(words, {play, back_button(words)}),
                           .page = page()});
    }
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
