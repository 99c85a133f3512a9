#include "kiosk/exhibit/ui/page.hpp"

#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include <algorithm>
#include <utility>

namespace senet {
namespace {

constexpr Size frieze{240, 50};

struct Areas {
    Rect panel;
    Rect header;
    Rect body;
    Rect footer;
};

Areas areas_of(const Canvas& canvas, const Page& page, const Box& bar) {
    const Sizes& sizes = canvas.sizes;
    const float bottom = sizes.stage.h - bar.height(canvas, sizes.stage.w) - space::gap;
    Areas areas{.panel = {sizes.stage.x + space::margin, space::gap, sizes.stage.w - 2 * space::margin,
                          bottom - space::gap}};
    const Rect inner =
        page.ground == Page::Ground::paper ? areas.panel.inset(space::wide, space::gap) : areas.panel;

    const float footer = page.footer.height(canvas, inner.w);
    areas.footer = {inner.x, inner.bottom() - footer, inner.w, footer};
    // No target is smaller than `target`, so the first row's centres are within reach.
    const float under_frieze = sizes.phone && sizes.portrait ? frieze.h + space::tight : 0;
    const float top =
        page.header.empty()
            ? inner.y
            : std::max(sizes.reach - sizes.target / 2,
                       inner.y + under_frieze + page.header.height(canvas, inner.w) + space::tight);
    areas.header = {inner.x, inner.y, inner.w, top - space::tight - inner.y};
    areas.body = {inner.x, top, inner.w, areas.footer.y - (page.footer.empty() ? 0 : space::gap) - top};
    return areas;
}

void add_pager(const Words& words, Page& page, int pages) {
    const int shown = std::min(page.page, pages - 1);
    const auto turn_to = [pages](int wanted) { return action::TurnToPage{(wanted + pages) % pages}; };
    Action previous = turn_to(shown - 1);
    Action next = turn_to(shown + 1);
    if (page.series && shown == 0)
        previous = page.series->previous;
    if (page.series && shown == pages - 1)
        next = page.series->next;
    page.bar.pager = {{"previous", words("bar.previous"), "icons/back", previous},
                      {"next", words("bar.next"), "icons/next", next}};
    page.bar.page_number =
        page.series ? words("bar.page", {{"page", page.series->number}, {"pages", page.series->count}})
                    : words("bar.page", {{"page", shown + 1}, {"pages", pages}});
}

int page_with_suggestion(const Canvas& canvas, const Boxes& pages, Rect body) {
    for (std::size_t index = 0; index < pages.size(); ++index) {
        Canvas trial = canvas;
        pages[index].place(trial, body);
        if (!std::move(trial).finish().suggested.empty())
            return static_cast<int>(index);
    }
    return 0;
}

Box lotus(bool flipped) {
    return drawing({230, 150}, [flipped](Canvas& canvas, Rect rect) {
        const float height = std::min(rect.h, 250.F);
        for (const auto& [inwards, tall] : {std::pair{-0.14F, height}, std::pair{0.26F, height * 0.68F}}) {
            const float x = canvas.along(rect, rect.w / 2 + (flipped ? -inwards : inwards) * height).x;
            canvas.add({x - tall / 3, rect.bottom() - tall, tall * 2 / 3, tall}).showing("ornament/lotus");
        }
    });
}

Box titled(const Phrase& title, const Phrase& line, Ink title_ink, Ink line_ink, const char* line_id) {
    const auto sized = [&](TypeSize title_size, TypeSize line_size) {
        return column({text(title, {.size = title_size, .ink = title_ink, .bold = true}).announced("title"),
                       text(line, {.size = line_size, .ink = line_ink}).announced(line_id)},
                      space::tight);
    };
    return full_or_brief(sized(TypeSize::heading, TypeSize::instruction),
                         sized(TypeSize::title, TypeSize::small));
}

} // namespace

Rect draw_sky(Canvas& canvas, const Box& header, Rect area, float drift) {
    const Rect screen = canvas.sizes.screen;
    canvas.add(screen).shaped(Shape::fill, Ink::sky);
    const float top = frieze.h + space::tight;
    const Rect below{area.x, top, area.w, area.bottom() - top};
    if (!header.fits(canvas, below.size()))
        return area;
    canvas.add({std::fmod(drift, frieze.w) - frieze.w, 0, screen.w + frieze.w, frieze.h})
        .showing("ornament/frieze", Fit::repeat)
        .look.repeat = frieze;
    return below;
}

void draw_bar(Canvas& canvas, const Box& bar) {
    const Sizes& sizes = canvas.sizes;
    const float height = bar.height(canvas, sizes.stage.w);
    if (bar.empty())
        return;
    canvas.add({0, sizes.screen.h - height, sizes.screen.w, height}).shaped(Shape::fill, Ink::night);
    canvas.add({0, sizes.screen.h - height - 2, sizes.screen.w, 2}).shaped(Shape::fill, Ink::star);
    bar.place(canvas, {sizes.stage.x, sizes.screen.h - height, sizes.stage.w, height});
}

void draw_page(Canvas& canvas, Page page) {
    Box bar = bar_box(canvas, page.bar);
    Areas areas = areas_of(canvas, page, bar);
    Boxes pages = page.body(canvas, areas.body.size());
    // On a phone the header gives way to a body that would not fit under it.
    Box unseen;
    if (canvas.sizes.phone && !page.header.empty() &&
        !std::ranges::all_of(pages, [&](const Box& each) { return each.fits(canvas, areas.body.size()); })) {
        unseen = std::exchange(page.header, {}).unseen();
        areas = areas_of(canvas, page, bar);
        pages = page.body(canvas, areas.body.size());
    }
    const int wanted = std::exchange(page.page, std::max(page.page, 0));
    // The pager can make the bar taller, and so the pages more.
    for (int pass = 0; pass < 2 && (pages.size() > 1 || page.series); ++pass) {
        page.page = wanted == suggested_page ? page_with_suggestion(canvas, pages, areas.body) : wanted;
        add_pager(canvas.words, page, static_cast<int>(pages.size()));
        bar = bar_box(canvas, page.bar);
        const Areas paged = areas_of(canvas, page, bar);
        if (std::exchange(areas, paged).body == paged.body)
            break;
        pages = page.body(canvas, areas.body.size());
    }

    if (page.ground == Page::Ground::paper)
        canvas.add(areas.panel).shaped(Shape::paper);
    else if (page.ground == Page::Ground::sky && !page.header.empty())
        areas.header = draw_sky(canvas, page.header, areas.header);
    else if (page.ground != Page::Ground::none)
        canvas.add(canvas.sizes.screen).shaped(Shape::fill, Ink::sky);
    page.header.place(canvas, areas.header);
    unseen.place(canvas, areas.panel);
    pages.at(std::min<std::size_t>(page.page, pages.size() - 1)).place(canvas, areas.body);
    page.footer.place(canvas, areas.footer);
    draw_bar(canvas, bar);
}

void draw_dialog(Canvas& canvas, const Box& contents, const Bar& bar) {
    const Sizes& sizes = canvas.sizes;
    const Box buttons = bar_box(canvas, bar);
    const Box panel = contents.padded(space::wide * 1.5F, space::wide * 1.25F).on(Shape::paper);
    const Rect room =
        Rect{sizes.stage.x, 0, sizes.stage.w, sizes.stage.h - buttons.height(canvas, sizes.stage.w)}.inset(
            space::margin, space::gap);
    const float width =
        panel.fits(canvas, {extent::paragraph, room.h}) ? std::min(extent::paragraph, room.w) : room.w;
    panel.place(canvas, around(room.centre(), width, std::min(room.h, panel.height(canvas, width))));
    draw_bar(canvas, buttons);
}

void draw_sheet(Canvas& canvas, const Box& contents) {
    const Rect screen = canvas.sizes.screen;
    const Box sheet = contents.padded(space::margin, space::margin);
    const float height = std::min(screen.h, sheet.height(canvas, screen.w));
    const Rect rect{0, screen.h - height, screen.w, height};
    canvas.add(rect).shaped(Shape::fill, Ink::sky);
    canvas.add({0, rect.y, screen.w, 4}).shaped(Shape::fill, Ink::muted);
    sheet.place(canvas, rect);
}

Boxes labelled_options(const Canvas& canvas, const Box& label, Boxes options) {
    std::erase_if(options, [](const Box& option) { return option.empty(); });
    constexpr std::size_t most_in_a_row = 4;
    constexpr float gap = space::tight * 1.5F;
    const bool above = canvas.sizes.portrait;
    const Box beside = label.at_most(340);
    const float room =
        canvas.sizes.stage.w - 2 * space::margin - (above ? 0 : beside.widths(canvas).natural + space::gap);
    std::size_t each = std::min(options.size(), most_in_a_row);
    while (each > 1 && grid(options, static_cast<int>(each), gap).widths(canvas).least > room)
        --each;

    // A phone's last page may have a single row, which must not fill it.
    const Size tallest{canvas.sizes.stage.w, canvas.sizes.target * (above ? 3 : 2)};
    Boxes rows;
    for (auto first = options.begin(); first != options.end();) {
        Boxes cells(first, first + std::min<std::ptrdiff_t>(each, options.end() - first));
        first += std::ssize(cells);
        const Box line = grid(cells, static_cast<int>(each), gap).growing();
        const Box labelled = above ? column({rows.empty() ? label : Box(), line}, space::tight)
                                   : row({rows.empty() ? beside : beside.hidden(), line});
        rows.push_back(full_or_brief(labelled, labelled.shrunk(Align::centre, Align::centre, tallest)));
    }
    return rows;
}

Box between_lotuses(const Box& box) {
    return first_that_fits({row({lotus(false), box.growing(), lotus(true)}), box});
}

Box heading(const Phrase& title, const Phrase& line) {
    const Box words = titled(title, line, Ink::text, Ink::text, "subtitle");
    return full_or_brief(
        first_that_fits(
            {row({lotus(false), words.unwrapped().growing(), lotus(true)}),
             column({words, row({lotus(false), blank().growing(), lotus(true)}).optional()}, space::wide)}),
        wide_or_narrow(stack({titled(title, {}, Ink::text, Ink::text, ""), words.unseen()}),
                       words.padded(0, space::tight)));
}

Box heading_on_paper(const Phrase& title, const Phrase& line) {
    return titled(title, line, Ink::heading, Ink::ebony, "narration");
}

Box note_line(Phrase note) {
    return text(std::move(note), {.size = TypeSize::small, .ink = Ink::muted, .italic = true}).named("note");
}

Box exhibit_name(const Words& words) {
    return text(words("title.name"),
                {.size = TypeSize::display, .ink = Ink::name, .bold = true, .spaced = true});
}

} // namespace senet
