#include "kiosk/exhibit/screens/ways/table.hpp"

#include "kiosk/exhibit/screens/ways/vignette.hpp"
#include "kiosk/exhibit/ui/buttons.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

namespace senet {
namespace {

constexpr float cell_gap = space::tight / 2;

/// The museum's own first.
std::vector<RuleSet> compared_sets(const Exhibit& exhibit) {
    std::vector<RuleSet> sets{exhibit.rules};
    for (const Lesson& way : exhibit.ways)
        sets.push_back(exhibit.rules_of(way.rule_set));
    return sets;
}

Phrase ways_title(const Words& words) {
    return words(words.exhibit().ways.size() == 2 ? "ways.title" : "ways.open");
}

std::vector<Phrase> cell_in_words(const Words& words, const ComparedPoint& point, const RuleSet& rules) {
    return {words(words.exhibit().rule_book(rules).short_name), point.under(rules).line.in(words)};
}

class ComparisonTable {
public:
    ComparisonTable(const Canvas& canvas, const Lesson* suggested, Size room)
        : canvas_(canvas), words_(canvas.words), sets_(compared_sets(canvas.exhibit)), suggested_(suggested),
          room_(room) {}

    /// The arrangement that needs fewest pages.
    Boxes pages() const {
        Boxes best;
        for (const Arrangement arrangement :
             {Arrangement{true, true, TypeSize::label}, {true, true}, {false, true}, {false, false}})
            if (Boxes tried = in_columns(arrangement);
                !tried.empty() && (best.empty() || tried.size() < best.size()))
                best = std::move(tried);
        return best.empty() ? point_by_point() : best;
    }

private:
    struct Arrangement {
        /// Each stands above its neighbour if not beside it.
        bool point_beside_cells;
        bool picture_beside_words;
        TypeSize words = TypeSize::small;
    };

    Box introduction() const {
        return column({text(ways_title(words_), {.size = TypeSize::title, .bold = true}).announced("title"),
                       text(words_("ways.line"), {.size = TypeSize::label}).announced("subtitle")},
                      0);
    }

    Box legend() const {
        const float side = type_size(canvas_, TypeSize::small);
        return row({blank({side, side}).on(Shape::tile, Ink::water).shrunk(),
                    text(words_("ways.differs"),
                         {.size = TypeSize::small, .italic = true, .align = Align::start})},
                   space::gap)
            .named("legend");
    }

    Box name_of_point(const ComparedPoint& point, Align align) const {
        return text(words_(point.key), {.size = TypeSize::label, .bold = true, .align = align})
            .announced(std::string("point:") + point.id);
    }

    /// `name` may be empty.
    Box cell(const ComparedPoint& point, const RuleSet& rules, Arrangement arrangement,
             const Box& name = {}) const {
        const bool beside = arrangement.picture_beside_words;
        const Ruling ruling = point.under(rules);
        const bool differs = !ruling.reads_like(point.under(sets_.front()));
        const Box says = text(ruling.line.in(words_), {.size = arrangement.words,
                                                       .ink = Ink::ebony,
                                                       .bold = differs,
                                                       .align = beside ? Align::start : Align::centre});
        const Box art = vignette(canvas_, ruling);
        return (beside ? row({art, column({says, name}, 0).growing()})
                       : column({art.growing(), says.growing()}, cell_gap))
            .padded(space::tight * 1.5F, cell_gap)
            .on(Shape::tile, differs ? Ink::water : Ink::ivory)
            .known_as({.id = std::string("point:") + point.id + ":" + std::string(rules.name),
                       .label = cell_in_words(words_, point, rules),
                       .announced = true});
    }

    Box try_button(const Lesson& way, bool named) const {
        const RuleBook& book = canvas_.exhibit.rule_books.at(way.rule_set);
        return wide_button(canvas_,
                           {"way:" + way.rule_set,
                            words_(named ? book.short_name : "ways.try"),
                            named ? "" : "icons/play",
                            action::OpenLesson{way.id},
                            &way == suggested_ ? Tone::gold : Tone::plain,
                            {words_(book.name), words_("ways.try")}},
                           named ? TypeSize::small : TypeSize::body);
    }

    /// Nothing if the room is too small for it.
    Boxes in_columns(Arrangement arrangement) const {
        float margin = 0;
        if (arrangement.point_beside_cells)
            for (const ComparedPoint& point : compared_points)
                margin =
                    std::max({margin, room_.w / 8, name_of_point(point, Align::end).widths(canvas_).least});
        const auto count = static_cast<float>(sets_.size());
        const float width =
            (room_.w - (margin > 0 ? margin + space::gap : 0) + space::tight) / count - space::tight;
        bool fits = true;
        const auto line_of = [&](const Box& label, Boxes cells) {
            fits = fits && std::ranges::all_of(
                               cells, [&](const Box& box) { return box.widths(canvas_).least <= width; });
            for (Box& box : cells)
                box = box.at_most(width);
            const Box even = even_row(std::move(cells), space::tight).growing();
            return margin > 0 ? row({stack({blank({margin, 0}), label}).at_most(margin), even})
                              : column({label.padded(0, cell_gap), even}, 0);
        };

        Boxes names;
        Boxes buttons{legend()};
        for (const RuleSet& rules : sets_)
            names.push_back(
                text(words_(canvas_.exhibit.rule_book(rules).name), {.size = TypeSize::label, .bold = true})
                    .padded(space::tight, space::tight)
                    .on(Shape::tile, Ink::lapis)
                    .named("name:" + std::string(rules.name)));
        for (const Lesson& way : canvas_.exhibit.ways)
            buttons.push_back(try_button(way, false).padded(space::tight, 0));
        const Box top = column({introduction(), line_of({}, names)});
        const Box bottom = line_of({}, buttons);
        const auto frame = [&](const Box& rows) {
            return column({column({top, rows.growing()}, cell_gap).growing(), bottom});
        };
        Boxes rows;
        for (const ComparedPoint& point : compared_points) {
            Boxes cells;
            for (const RuleSet& rules : sets_)
                cells.push_back(cell(point, rules, arrangement));
            // A last page may have a single row, which must not fill it.
            rows.push_back(line_of(name_of_point(point, margin > 0 ? Align::end : Align::centre), cells)
                               .shrunk(Align::centre, Align::start, {room_.w, room_.h / 4})
                               .growing());
            fits = fits && frame(rows.back()).fits(canvas_, room_);
        }
        return fits ? framed_pages(list_pages(std::move(rows), cell_gap), frame)(canvas_, room_) : Boxes{};
    }

    Boxes point_by_point() const {
        Boxes buttons;
        for (const Lesson& way : canvas_.exhibit.ways)
            buttons.push_back(try_button(way, true));
        const Box bottom = first_that_fits({even_row(buttons), column(buttons)});
        const Size above{room_.w, room_.h - bottom.height(canvas_, room_.w) - space::gap};
        Boxes parts{introduction(), legend()};
        for (const ComparedPoint& point : compared_points) {
            Boxes cells;
            for (const RuleSet& rules : sets_)
                cells.push_back(
                    cell(point, rules, {false, true},
                         text(words_(canvas_.exhibit.rule_book(rules).name), {.size = TypeSize::small,
                                                                              .ink = Ink::ebony,
                                                                              .italic = true,
                                                                              .align = Align::start})));
            const auto titled = [&](const Box& page) {
                return column({name_of_point(point, Align::centre), page});
            };
            parts = joined(
                {parts, framed_pages(list_pages(std::move(cells), space::tight), titled)(canvas_, above)});
        }
        Boxes pages = list_pages(std::move(parts), space::wide)(canvas_, above);
        for (Box& page : pages)
            page = column({page.growing(), bottom});
        return pages;
    }

    const Canvas& canvas_;
    const Words& words_;
    std::vector<RuleSet> sets_;
    const Lesson* suggested_;
    Size room_;
};

} // namespace

Pages comparison_pages(const Lesson* suggested) {
    return [suggested](const Canvas& canvas, Size room) {
        return ComparisonTable(canvas, suggested, room).pages();
    };
}

std::vector<Phrase> comparison_in_words(const Words& words) {
    std::vector<Phrase> phrases{ways_title(words), words("ways.line")};
    for (const ComparedPoint& point : compared_points) {
        phrases.push_back(words(point.key));
        for (const RuleSet& rules : compared_sets(words.exhibit()))
            std::ranges::move(cell_in_words(words, point, rules), std::back_inserter(phrases));
    }
    return phrases;
}

} // namespace senet
