// The journey: lessons in chapters along a river, all open, with their stars and the next one in gold.
#include "kiosk/exhibit/screens/lesson/lesson_view.hpp"
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"
#include "kiosk/exhibit/ui/page.hpp"

#include <algorithm>

namespace senet {
namespace {

struct Chapter {
    /// The key of its title. Empty for lessons that are in none, which come in chapters of this many.
    std::string key;
    std::vector<const Lesson*> lessons;
    static constexpr std::size_t usual_length = 5;
};

std::vector<Chapter> chapters_of(const std::vector<Lesson>& lessons) {
    std::vector<Chapter> chapters;
    for (const Lesson& lesson : lessons) {
        auto chapter = std::find_if(chapters.begin(), chapters.end(), [&](const Chapter& each) {
            return each.key == lesson.chapter &&
                   (!each.key.empty() || each.lessons.size() < Chapter::usual_length);
        });
        if (chapter == chapters.end())
            chapter = chapters.insert(chapter, {lesson.chapter});
        chapter->lessons.push_back(&lesson);
    }
    return chapters;
}

constexpr float medallion_side = 90;
constexpr float phone_medallion_side = 126;

Box entry(const std::string& art, const Box& words) {
    const auto with_medallion = [&](float side) {
        const Box medallion =
            picture(art, {side - 22, side - 22}).padded(11, 11).on(Shape::disc, Ink::ivory).shrunk();
        return row({medallion, words.growing()}, space::tight).padded(6, 2);
    };
    const Box large = with_medallion(phone_medallion_side);
    return full_or_brief(with_medallion(medallion_side),
                         wide_or_narrow(large, large.at_least({0, extent::tile})));
}

Box lesson_row(const Canvas& canvas, const Lesson& lesson, const Visit& visit, bool next) {
    const Words& words = canvas.words;
    const Ink ink = next ? Ink::ebony : Ink::text;
    Identity identity{.id = "lesson:" + lesson.id,
                      .action = action::OpenLesson{lesson.id},
                      .label = {words(lesson.title)},
                      .suggested = next};
    const auto tried = visit.stars.find(lesson.id);
    if (tried != visit.stars.end())
        identity.label.push_back(words("lessons.stars", {{"done", tried->second}, {"total", most_stars}}));
    const Box name = text(words(lesson.short_title.empty() ? lesson.title : lesson.short_title),
                          {.size = TypeSize::label, .ink = ink, .align = Align::start});
    // Stars never take the room of a name, so that no lesson moves to another page during a visit.
    const Box earned =
        tried == visit.stars.end() ? Box() : star_row(tried->second, 32, ink).shrunk(Align::start);
    const Box shown = entry(
        lesson.picture, first_that_fits({column({name, earned}, 0), row({name.growing(), earned}, 0), name}));
    return (next ? shown.on(Shape::gold) : shown).known_as(std::move(identity));
}

/// Joins a chapter's medallions, from behind.
Box thread(float side) {
    return drawing({}, [inset = side / 2 + 6](Canvas& on, Rect rect) {
        on.add({on.along(rect, inset).x - 4, rect.y + inset, 8, std::max(0.F, rect.h - 2 * inset)})
            .shaped(Shape::fill, Ink::faience);
    });
}

struct ChapterBoxes {
    Box heading;
    Boxes rows;
};

/// Each chapter is a column, or several on a screen too small for it. As many stand side by side as keep
/// the chapters whole.
Pages journey_pages(std::vector<ChapterBoxes> chapters) {
    static const ByShape<std::size_t> most_across{5, 3};
    return [chapters = std::move(chapters)](const Canvas& canvas, Size room) {
        Boxes headings;
        for (const ChapterBoxes& chapter : chapters)
            headings.push_back(chapter.heading.hidden());
        const Box tallest_heading = stack(headings);
        Boxes columns;
        std::size_t across = std::min(chapters.size(), most_across.on(canvas.sizes)) + 1;
        for (bool whole = false; !whole && across > 1;) {
            const float width = (room.w + space::tight) / static_cast<float>(--across) - space::tight;
            const Size below{width, room.h - tallest_heading.height(canvas, width) - space::gap};
            columns.clear();
            for (const ChapterBoxes& chapter : chapters)
                for (const Box& rows : list_pages(chapter.rows, space::tight)(canvas, below))
                    columns.push_back(column(
                        {stack({tallest_heading, chapter.heading}),
                         stack({full_or_brief(thread(medallion_side), thread(phone_medallion_side)), rows}),
                         blank().growing()},
                        space::tight));
            whole = stack(columns).widths(canvas).least <= width &&
                    (columns.size() == chapters.size() || across <= 3);
        }
        Boxes bands;
        for (auto first = columns.begin(); first != columns.end();) {
            Boxes band(first, first + std::min<std::ptrdiff_t>(across, columns.end() - first));
            first += std::ssize(band);
            bands.push_back(grid(band, static_cast<int>(across), space::tight).growing());
        }
        return list_pages(std::move(bands))(canvas, room);
    };
}

/// The river, with the boat as far along it as the visitor has come, 0 to 1.
Box river(const Canvas& canvas, const Phrase& count, float along) {
    const auto plate = [](const Box& words) {
        return words.padded(space::gap, 4).on(Shape::paper).shrunk(Align::centre, Align::start);
    };
    const Box title = plate(
        text(canvas.words("lessons.title"), {.size = TypeSize::title, .ink = Ink::heading, .bold = true})
            .announced("title"));
    const Box total =
        plate(row({icon("icons/star", 44, Ink::heading),
                   text(count, {.size = TypeSize::label, .ink = Ink::heading}).announced("subtitle")},
                  space::tight));
    const Box scene = drawing({0, 170}, [along](Canvas& on, Rect rect) {
        constexpr float aspect = 1920.F / 332;
        // It runs from edge to edge where that costs no more than the frieze along its top.
        const Rect& screen = on.sizes.screen;
        const Rect across{0, rect.bottom() - screen.w / aspect, screen.w, screen.w / aspect};
        const Rect whole = across.y > -60 ? across : largest_within(rect, aspect);
        on.add(whole).showing("scenes/journey", Fit::stretch).look.flipped = on.right_to_left;
        // The first stop is clear of the figure on the bank.
        const float x = on.along(whole, whole.w * (0.13F + 0.84F * along)).x;
        const Rect boat = around({x, whole.y + whole.h * 0.83F}, whole.h * 0.92F, whole.h * 0.2F);
        on.add(around({x, boat.centre().y - boat.h * 0.85F}, boat.h * 2.1F, boat.h * 2.1F))
            .showing("pieces/cone-body");
        on.add(boat).showing("scenes/boat");
    });
    const Box words = row({title, blank().growing(), total});
    return wide_or_narrow(
        full_or_brief(stack({scene, words.padded(space::wide * 3, space::tight)}), words),
        column({first_that_fits({words.unwrapped(), column({title, total})}), scene.at_least({0, 200})},
               space::wide));
}

class Lessons : public Screen {
public:
    ScreenId id() const override { return ScreenId::lessons; }
    void enter(const Context& context) override { turn_to_page(suggested_page, context); }
    void back(const Context& context) override { context.go(home_screen()); }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const Words& words = canvas.words;
        const Exhibit& exhibit = canvas.exhibit;
        const Lesson* next = suggested_lesson(exhibit, facts.visit);
        const std::vector<Chapter> chapters = chapters_of(exhibit.lessons);
        std::vector<ChapterBoxes> boxes;
        std::size_t reached = chapters.size() - 1;
        for (const Chapter& chapter : chapters) {
            const bool current =
                std::find(chapter.lessons.begin(), chapter.lessons.end(), next) != chapter.lessons.end();
            reached = current ? boxes.size() : reached;
            const int number = static_cast<int>(boxes.size()) + 1;
            const Phrase name =
                chapter.key.empty() ? words("lessons.chapter", {{"number", number}}) : words(chapter.key);
            ChapterBoxes& shown = boxes.emplace_back();
            shown.heading =
                text(name, {.size = TypeSize::label, .ink = current ? Ink::ebony : Ink::text, .bold = true})
                    .padded(space::tight, space::tight)
                    .on(current ? Shape::paper : Shape::bubble);
            for (const Lesson* lesson : chapter.lessons)
                shown.rows.push_back(lesson_row(canvas, *lesson, facts.visit, lesson == next));
        }

        int earned = 0;
        for (const auto& [lesson, stars] : facts.visit.stars)
            earned += with_id(exhibit.lessons, lesson) != nullptr ? stars : 0;
        const Phrase count =
            words("lessons.stars",
                  {{"done", earned}, {"total", most_stars * static_cast<int>(exhibit.lessons.size())}});
        Bar bar = usual_bar(words,
                            {{"play", words("home.play"), "icons/play", action::OpenSetup{},
                              next == nullptr ? Tone::gold : Tone::plain},
                             back_button(words)},
                            {{"say", words("say.listen"), "icons/listen",
                              action::ReadAloud{{words("lessons.title"), words("lessons.line")}}}});
        if (!exhibit.puzzles.empty())
            bar.leading.push_back({"puzzles", words("puzzles.title"), "icons/hint", action::OpenPuzzles{}});
        bar.note = words("lessons.line");
        draw_page(canvas, {.header = river(canvas, count,
                                           (static_cast<float>(reached) + 0.5F) /
                                               static_cast<float>(chapters.size())),
                           .body = journey_pages(std::move(boxes)),
                           .bar = std::move(bar),
                           .page = page(),
                           .ground = Page::Ground::plain_sky});
    }
};

} // namespace

ScreenPtr lessons_screen() {
    return std::make_unique<Lessons>();
}

const Lesson* suggested_lesson(const Exhibit& exhibit, const Visit& visit, std::string_view after) {
    return first_not_done(exhibit.lessons, visit.lessons_done, after);
}

} // namespace senet
