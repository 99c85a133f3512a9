#include "kiosk/exhibit/ui/bar.hpp"

#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include <algorithm>

namespace senet {
namespace {

Boxes boxes_of(const Canvas& canvas, std::vector<Button> buttons, IconPlace place,
               const std::string& id_suffix) {
    Boxes boxes;
    for (Button& button : buttons) {
        button.id += id_suffix;
        boxes.push_back(quiet_button(canvas, button, place).unwrapped());
    }
    return boxes;
}

Box pager_box(const Canvas& canvas, const Bar& bar, IconPlace place, float gap) {
    const Boxes turns = boxes_of(canvas, bar.pager, place, bar.id_suffix);
    const Box number = text(bar.page_number, {.size = TypeSize::small}).padded(space::tight, 0).unwrapped();
    return turns.empty() ? Box() : row({turns.front(), number.named("page"), turns.back()}, gap);
}

Box note_box(const Bar& bar) {
    return text(bar.note, {.size = TypeSize::small, .ink = Ink::muted, .italic = true})
        .padded(space::gap, 0)
        .unwrapped()
        .named("note" + bar.id_suffix);
}

Box one_row(const Canvas& canvas, const Bar& bar, IconPlace place, bool noted, float gap = 0) {
    const Box middle = noted ? note_box(bar) : pager_box(canvas, bar, place, 0);
    const Boxes boxes = joined({boxes_of(canvas, bar.leading, place, bar.id_suffix),
                                {(middle.empty() ? blank() : middle).growing()},
                                boxes_of(canvas, bar.trailing, place, bar.id_suffix)});
    return row(boxes, gap).padded(space::tight, 0);
}

/// The same boxes in one row, two, three and four.
Box in_fewest_rows(const Boxes& boxes) {
    constexpr std::size_t most_rows = 4;
    Boxes ways;
    for (std::size_t rows = 1; rows <= std::min(most_rows, boxes.size()); ++rows) {
        Boxes lines;
        for (std::size_t line = 0; line < rows; ++line) {
            const auto start = [&](std::size_t of) {
                return boxes.begin() + static_cast<std::ptrdiff_t>((boxes.size() * of + rows - 1) / rows);
            };
            lines.push_back(even_row(Boxes(start(line), start(line + 1)), 0));
        }
        ways.push_back(column(std::move(lines), 0));
    }
    return first_that_fits(std::move(ways));
}

Box phone_bar(const Canvas& canvas, const Bar& bar) {
    std::vector<Button> buttons = buttons_in_view(canvas.words, bar, true);
    // Back leaves all the pages, and beside Next it must not pass for Previous.
    for (Button& button : buttons)
        if (button.id == "back" && !bar.pager.empty())
            button.art = "icons/close";
    const auto next = std::ranges::find(buttons, "next", &Button::id);
    const Box number =
        text(bar.page_number, {.size = TypeSize::small}).padded(space::tight, 0).unwrapped().named("page");
    Boxes ways;
    for (const IconPlace place : {IconPlace::beside, IconPlace::above}) {
        Boxes boxes = boxes_of(canvas, buttons, place, bar.id_suffix);
        if (next != buttons.end()) {
            Box& turn = boxes.at(next - buttons.begin());
            turn = row({turn, number}, 0);
        }
        ways.push_back(even_row(std::move(boxes), 0).padded(space::tight, 0));
    }
    return first_that_fits(std::move(ways));
}

} // namespace

Button menu_button(const Words& words) {
    return {"home", words("bar.home"), "icons/home", action::GoHome{}};
}
Button languages_button(const Words& words) {
    return {"language", words("bar.language"), "icons/language", action::OpenLanguages{}};
}
Button access_button(const Words& words) {
    return {"access", words("bar.access"), "icons/accessibility", action::OpenAccess{}};
}
Button rules_button(const Words& words) {
    return {"rules", words("bar.rules"), "icons/rules", action::OpenRules{}};
}
Button describe_button(const Words& words, const Action& action) {
    return {"describe",  words("bar.describe"),   "icons/describe", action,
            Tone::plain, {words("say.describe")}, Rank::early};
}
Button back_button(const Words& words, Tone tone) {
    return {"back", words("bar.back"), "icons/back", action::GoBack{}, tone};
}

Bar usual_bar(const Words& words, std::vector<Button> trailing, std::vector<Button> more_leading) {
    more_leading.insert(more_leading.begin(),
                        {menu_button(words), languages_button(words), access_button(words)});
    return {std::move(more_leading), std::move(trailing)};
}

std::vector<Button> buttons_in_view(const Words& words, const Bar& bar, bool back_first) {
    constexpr std::size_t most = 3;
    std::vector<Button> all;
    for (const std::vector<Button>* group : {&bar.pager, &bar.trailing, &bar.leading})
        all.insert(all.end(), group->begin(), group->end());
    const auto goes_home = [](const Button& button) { return button.id == "home"; };
    std::stable_partition(all.begin(), all.end(), std::not_fn(goes_home));
    if (all.size() <= most)
        return all;

    // Next goes round to the first page, so Back is needed more than Previous. What is on every screen waits
    // in the sheet.
    const auto need = [&](const Button& button) {
        const bool is_back = button.id == "back";
        if (button.tone == Tone::gold || (is_back && back_first) ||
            (button.id == "next" && !bar.pager.empty()))
            return 3;
        if (goes_home(button) || button.id == "language" || button.id == "access")
            return 0;
        return is_back ? 1 : 2;
    };
    std::vector<Button> shown;
    for (int wanted = 3; wanted > 0; --wanted)
        for (const Button& button : all)
            if (need(button) == wanted && shown.size() + 1 < most)
                shown.push_back(button);
    std::stable_partition(shown.begin(), shown.end(), [](const Button& button) {
        return button.id == "back" || button.id == "previous";
    });

    Bar rest{.note = bar.note};
    for (const Button& button : all)
        if (std::ranges::find(shown, button.id, &Button::id) == shown.end())
            rest.leading.push_back(goes_home(button)
                                       ? Button{button.id, words("menu.home"), "icons/house", button.action}
                                       : button);
    Button menu = menu_button(words);
    menu.id = "menu";
    menu.action = action::OpenMenu{std::make_shared<const Bar>(std::move(rest))};
    shown.push_back(std::move(menu));
    return shown;
}

bool shows_note(const Canvas& canvas, const Bar& bar) {
    return bar.pager.empty() && !bar.note.shown.empty() &&
           one_row(canvas, bar, IconPlace::above, true).widths(canvas).least <= canvas.sizes.stage.w;
}

Box bar_in_one_row(const Canvas& canvas, const Bar& bar) {
    const bool noted = shows_note(canvas, bar);
    // Labels that nearly touch read as one phrase, so they stand apart where there is room.
    for (const auto& [place, gap] :
         {std::pair{IconPlace::beside, 0.F}, std::pair{IconPlace::above, space::gap}})
        if (Box box = one_row(canvas, bar, place, noted, gap);
            box.widths(canvas).least <= canvas.sizes.stage.w)
            return box;
    return one_row(canvas, bar, IconPlace::above, noted);
}

Box bar_box(const Canvas& canvas, const Bar& bar) {
    if (bar.leading.empty() && bar.trailing.empty() && bar.pager.empty())
        return {};
    if (canvas.sizes.phone)
        return phone_bar(canvas, bar);
    Box single = bar_in_one_row(canvas, bar);
    if (single.widths(canvas).least <= canvas.sizes.stage.w)
        return single;
    std::vector<Button> buttons = bar.leading;
    buttons.insert(buttons.end(), bar.trailing.begin(), bar.trailing.end());
    return column(
        {pager_box(canvas, bar, IconPlace::beside, space::gap), button_rows(canvas, buttons, bar.id_suffix)},
        0);
}

Box button_rows(const Canvas& canvas, const std::vector<Button>& buttons, const std::string& id_suffix) {
    return in_fewest_rows(boxes_of(canvas, buttons, IconPlace::above, id_suffix));
}

} // namespace senet
