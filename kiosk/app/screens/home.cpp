// The menu: three shrines, and the languages.
#include "kiosk/app/screens.hpp"
#include "kiosk/ui/widgets.hpp"

namespace senet {
namespace {

enum Door : std::uint8_t { learn, play, explore };
constexpr std::array<const char*, 3> door_ids{"learn", "play", "explore"};
/// More than these, and the rest are behind the Language button.
constexpr std::size_t languages_in_a_row = 5;

class Home : public Screen {
public:
    std::string_view name() const override { return "home"; }

    void act(const Action& action, const Context& context) override {
        if (action.verb != Verb::choose)
            return;
        const Lesson& tour = context.exhibit.lessons.front();
        if (action.number == learn)
            context.go(context.visit.lessons_done.contains(tour.id) ? lessons_screen()
                                                                    : lesson_screen(tour, context.exhibit));
        else
            context.go(action.number == play ? setup_screen() : explore_screen());
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        draw_sky(canvas);
        draw_crown(canvas);
        const Door suggested = facts.visit.lessons_done.empty() ? learn : play;
        for (const Door door : {learn, play, explore})
            draw_door(canvas, door, door == suggested);
        draw_languages(canvas);
        draw_access_button(canvas, canvas.pick({1602, 924, 220, 140}, {830, 1756, 220, 140}));
    }

private:
    static void draw_crown(Canvas& canvas) {
        const Exhibit& exhibit = canvas.exhibit;
        const float middle = canvas.staging.stage.w / 2;
        const float top = canvas.pick(0.F, 90.F);
        const Rect area = body(canvas);
        if (-canvas.staging.screen.y <= 170)
            canvas.add(around({middle, top + 122}, 820, 95)).showing("ornament/winged-sun");
        draw_title(canvas, around({middle, top + 232}, 760, 118)).named("home").announce();
        canvas.add(around({middle, top + 326}, 900, 72))
            .named("subtitle")
            .saying(canvas.words("title.line"), {.size = 40});

        const Rect logo = canvas.pick({110, 100, 380, 230}, {40, 480, 300, 140});
        const Rect museum = canvas.pick({1420, 90, 400, 260}, {360, 480, 680, 140});
        if (!exhibit.logo.empty())
            canvas.add(logo)
                .named("logo")
                .shaped(Shape::paper)
                .showing(exhibit.logo, {20, 16, logo.w - 40, logo.h - 32});
        if (!exhibit.museum.empty())
            canvas.add(museum).named("museum").saying(canvas.words.literal(exhibit.museum),
                                                      {.size = 40, .ink = "gold", .bold = true});
        if (exhibit.logo.empty() && exhibit.museum.empty())
            draw_garden(canvas, {area.x + 110, area.y + 10}, canvas.pick(260.F, 190.F));
    }

    static void draw_door(Canvas& canvas, Door door, bool suggested) {
        const std::string id = door_ids.at(door);
        const Phrase title = canvas.words("home." + id);
        const Phrase line = canvas.words("home." + id + ".line");
        Rect target;
        Rect plate;
        if (canvas.portrait()) {
            target = Rect{30, 660, 1020, 900}.cell(door, 1, 3, 24);
            canvas.add(target).shaped(suggested ? Shape::gold : Shape::button);
            canvas.add(target.part(20, 20, 416, 244)).showing("ornament/card-" + id);
            plate = target.part(450, 40, 550, 204);
        } else {
            const Rect shrine{100.F + 576 * static_cast<int>(door), 372, 568, 532};
            canvas.add(shrine).showing("ornament/shrine");
            canvas.add(shrine.part(42, 76, 484, 284)).showing("ornament/card-" + id);
            plate = shrine.part(42, 372, 484, 144);
            if (suggested)
                canvas.add(plate).shaped(Shape::gold);
            target = shrine.inset(20, 0);
        }
        canvas.add(plate.part(8, 4, plate.w - 16, plate.h * 0.6F))
            .saying(title, {.size = 64, .ink = suggested ? "ebony" : "gold", .bold = true});
        canvas.add(plate.part(8, plate.h * 0.58F, plate.w - 16, plate.h * 0.38F))
            .saying(line, {.size = 34, .ink = suggested ? "ebony" : "ivory"});
        canvas.add(target).named(id).labelled({title, line}).doing({Verb::choose, door}).titled = true;
        if (suggested)
            canvas.suggest(id);
    }

    // The row keeps its order in every language, so that a name does not jump from under the finger.
    static void draw_languages(Canvas& canvas) {
        const std::vector<Language>& languages = canvas.exhibit.languages;
        const Rect row = canvas.pick({306, 924, 1282, 140}, {30, 1602, 1020, 140});
        const Rect globe = canvas.pick({98, 924, 194, 140}, {30, 1756, 220, 140});
        const std::size_t shown = std::min(languages.size(), languages_in_a_row);
        if (shown < languages.size())
            draw_language_button(canvas, globe);
        else
            canvas.add(globe)
                .named("language")
                .showing("icons/language", around({globe.w / 2, 70}, 96, 96))
                .tinted("gold");

        for (std::size_t index = 0; index < shown; ++index) {
            const int place =
                static_cast<int>(canvas.words.language().right_to_left ? shown - 1 - index : index);
            draw_language_choice(canvas, row.cell(place, static_cast<int>(shown), 1, 14), languages[index]);
        }
    }
};

} // namespace

ScreenPtr home_screen() {
    return std::make_unique<Home>();
}

} // namespace senet
