// The menu: a shrine for each thing to do, and the languages.
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"
#include "kiosk/exhibit/ui/page.hpp"

namespace senet {
namespace {

struct Door {
    const char* id;
    const char* title;
    const char* line;
    const char* art;
    Action action;
    bool suggested = false;
};

Shape door_shape(const Door& door) {
    return door.suggested ? Shape::gold : Shape::button;
}

Box shrine_door(const Door& door, const Box& words) {
    const Box within = column(
        {blank({0, 44}), picture(door.art, {240, 70}).growing(), words.on(door_shape(door))}, space::tight);
    return stack({picture("ornament/shrine", {}, Fit::stretch), within.padded(42, 20)});
}

Box banner_door(const Door& door, const Box& words, bool large) {
    return row({picture(door.art, large ? Size{380, extent::thumbnail} : Size{220, 0}), words.growing()})
        .padded(space::gap, large ? space::gap : 0)
        .on(door_shape(door));
}

/// For a phone that lies across: the shrine, or failing that a plain tile.
Box narrow_door(const Door& door, const Box& words) {
    const Box tile = column({picture(door.art, {}).growing(), words}, 0).padded(0, space::tight);
    return first_that_fits({shrine_door(door, words), tile.on(door_shape(door))});
}

/// For a phone that stands upright.
Box low_door(const Door& door, const Box& words) {
    const Box leaf = words.on(door_shape(door));
    const Box leaves =
        first_that_fits({grid({picture(door.art, {240, 70}, Fit::cover), leaf}, 2),
                         row({picture(door.art, {200, 70}, Fit::cover), leaf.growing()}), leaf});
    const Box cornice = drawing({0, 30}, [](Canvas& on, Rect rect) {
        on.add(rect).showing("ornament/frieze", Fit::repeat).look.repeat = {rect.h * 4.8F, rect.h};
    });
    return column(
        {cornice.optional(), leaves.padded(space::gap, space::gap).on(Shape::tile, Ink::ebony).growing()}, 0);
}

/// Side by side, in two rows, or one above another. If one door still has too little room, all are set
/// smaller.
Box doors_box(const Canvas& canvas, const std::vector<Door>& doors) {
    const int count = static_cast<int>(doors.size());
    Boxes full;
    Boxes brief;
    for (const TypeSize size : {TypeSize::title, TypeSize::instruction}) {
        Boxes shrines;
        Boxes banners;
        Boxes narrow;
        Boxes low;
        for (const Door& door : doors) {
            const Phrase title = canvas.words(door.title);
            const Phrase line = canvas.words(door.line);
            const Ink ink = door.suggested ? Ink::ebony : Ink::text;
            const Box words = column({text(title, {.size = size, .ink = ink, .bold = true}),
                                      text(line, {.size = TypeSize::label, .ink = ink})},
                                     0)
                                  .padded(space::tight, space::tight);
            const Identity identity{
                .id = door.id, .action = door.action, .label = {title, line}, .suggested = door.suggested};
            shrines.push_back(shrine_door(door, words).known_as(identity));
            banners.push_back(banner_door(door, words, size == TypeSize::title).known_as(identity));
            narrow.push_back(narrow_door(door, words).known_as(identity));
            low.push_back(low_door(door, words).known_as(identity));
        }
        const auto in_a_line = [&](const Boxes& across, const Boxes& upright) {
            return wide_or_narrow(grid(across, count).at_most(620.F * count),
                                  grid(upright, 1, size == TypeSize::title ? space::wide : space::gap));
        };
        full.push_back(in_a_line(shrines, banners));
        full.push_back(wide_or_narrow(grid(banners, 2), full.back()));
        brief.push_back(in_a_line(narrow, low));
    }
    return full_or_brief(first_that_fits(std::move(full)), first_that_fits(std::move(brief)));
}

/// The museum's logo on a plaque of its own shape. A pale logo's is ebony, which is dark in a light theme
/// too.
Box logo_box(const Exhibit& exhibit) {
    if (exhibit.logo.empty())
        return {};
    const auto known = exhibit.picture_facts.find(exhibit.logo);
    const PictureFacts facts = known != exhibit.picture_facts.end() ? known->second : PictureFacts{};
    const Size size = largest_within({0, 0, 360, 150}, facts.aspect).size();
    return picture(exhibit.logo, size)
        .padded(space::gap + 4, space::gap)
        .on(facts.light ? Shape::tile : Shape::paper, facts.light ? Ink::ebony : Ink::none)
        .named("logo")
        .shrunk();
}

Box masthead(const Canvas& canvas) {
    const Exhibit& exhibit = canvas.exhibit;
    const Box name = column({picture("ornament/winged-sun", {560, 66}).optional(),
                             exhibit_name(canvas.words).announced("home"),
                             text(canvas.words("title.line"), {}).named("subtitle")},
                            0);
    const Box logo = logo_box(exhibit);
    const Box museum = text(canvas.words.literal(exhibit.museum), {.bold = true}).named("museum");
    if (logo.empty() && museum.empty())
        return between_lotuses(name);
    return wide_or_narrow(
        row({stack({blank(), logo}).growing(), name.growing(2.2F), stack({blank(), museum}).growing()}),
        column({name.growing(), row({logo, museum}, space::wide)}));
}

/// The row keeps its order in every language, so that a name does not jump from under the finger. If the
/// visit's language is not among the first few, it takes the last place, so that it is seen to be ticked.
Box language_row(const Canvas& canvas) {
    const Words& words = canvas.words;
    const std::vector<Language>& languages = canvas.exhibit.languages;
    const Box access = quiet_button(canvas, access_button(words), IconPlace::above).unwrapped();
    const auto current = static_cast<std::size_t>(&words.language() - languages.data());
    Boxes ways;
    for (std::size_t shown = languages_in_front(canvas.exhibit); shown > 0; --shown) {
        Boxes names;
        for (std::size_t index = 0; index + 1 < shown; ++index)
            names.push_back(language_button(canvas, languages[index]).unwrapped());
        names.push_back(language_button(canvas, languages[std::max(shown - 1, current)]).unwrapped());
        const Box globe =
            shown < languages.size()
                ? quiet_button(canvas, languages_button(words), IconPlace::above).unwrapped()
                : icon("icons/language", 80, Ink::muted).at_least({canvas.sizes.target, 0}).named("language");
        const Box in_a_row = even_row(names);
        ways.push_back(wide_or_narrow(row({globe, in_a_row.unmirrored().growing(), access}),
                                      column({first_that_fits({in_a_row, grid(names, 2)}).unmirrored(),
                                              row({globe, blank().growing(), access})})));
    }
    return *std::find_if(ways.begin(), ways.end() - 1, [&](const Box& way) {
        return way.widths(canvas).least <= canvas.sizes.stage.w - 2 * space::margin;
    });
}

class Home : public Screen {
public:
    ScreenId id() const override { return ScreenId::home; }
    void back(const Context&) override {}

    void draw(Canvas& canvas, const Facts& facts) const override {
        const std::string& tour = canvas.exhibit.lessons.front().id;
        const bool has_learnt = !facts.visit.lessons_done.empty();
        const Action learn = facts.visit.lessons_done.contains(tour) ? Action(action::OpenLessons{})
                                                                     : Action(action::OpenLesson{tour});
        std::vector<Door> doors{
            {"learn", "home.learn", "home.learn.line", "ornament/card-learn", learn, !has_learnt},
            {"play", "home.play", "home.play.line", "ornament/card-play", action::OpenSetup{}, has_learnt}};
        if (!canvas.exhibit.puzzles.empty())
            doors.push_back({"puzzles", "puzzles.title", "home.puzzles.line", "ornament/card-puzzles",
                             action::OpenPuzzles{}});
        if (!canvas.exhibit.cards.empty())
            doors.push_back({"explore", "home.explore", "home.explore.line", "ornament/card-explore",
                             action::OpenExplore{}});
        const Box shrines = doors_box(canvas, doors);
        const Box buttons = even_row({quiet_button(canvas, languages_button(canvas.words), IconPlace::beside),
                                      quiet_button(canvas, access_button(canvas.words), IconPlace::beside)});
        const Box note = note_line(canvas.words("title.note"));
        draw_page(canvas,
                  {.header = masthead(canvas),
                   .body = one_page(column({shrines.growing(), note}, space::tight)),
                   .footer = full_or_brief(language_row(canvas), buttons.on(Shape::tile, Ink::night))});
    }
};

} // namespace

ScreenPtr home_screen() {
    return std::make_unique<Home>();
}

} // namespace senet
