#include "kiosk/exhibit/screens/staff/editions.hpp"

#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include <algorithm>

namespace senet {
namespace {

std::string shown_date(std::string date) {
    std::ranges::replace(date, 'T', ' ');
    return date;
}

std::string name_in(const Words& words, const Change& change) {
    switch (change.what) {
    case Change::What::settings:
        return words("staff.change.settings").shown;
    case Change::What::theme:
        return words("staff.change.theme").shown;
    case Change::What::order:
        return words("staff.change.order").shown;
    case Change::What::puzzle:
        return words("staff.change.puzzle").shown;
    case Change::What::translation:
        return words("staff.change.translation", {{"value", change.title}}).shown;
    default:
        return words("staff.change.named", {{"value", change.title.empty() ? change.id : change.title}})
            .shown;
    }
}

std::string what_changed(const Words& words, const Edition& edition) {
    if (edition.origin == Edition::Origin::original)
        return words("staff.edition.original").shown;
    if (edition.origin == Edition::Origin::back)
        return words("staff.edition.back", {{"value", shown_date(edition.restores)}}).shown;
    constexpr std::array verbs{"staff.change.added", "staff.change.changed", "staff.change.removed"};
    std::string line;
    for (const Change& change : edition.changes.first)
        line.append(line.empty() ? "" : " ")
            .append(words(verbs.at(static_cast<std::size_t>(change.how)), {{"value", name_in(words, change)}})
                        .shown);
    if (const int more = edition.changes.count - static_cast<int>(edition.changes.first.size()); more > 0)
        line.append(" ").append(words("staff.change.more", {{"count", more}}).shown);
    return line.empty() ? words("staff.edition.unknown").shown : line;
}

} // namespace

Boxes edition_rows(const Canvas& canvas, const std::vector<Edition>& editions, std::optional<int> asked) {
    const Words& words = canvas.words;
    Boxes rows;
    for (const Edition& edition : editions) {
        const std::string id = "edition:" + std::to_string(edition.number);
        const bool is_asked = asked == edition.number;
        const Phrase label = is_asked ? words("staff.sure")
                             : edition.is_current
                                 ? words("staff.edition.current", {{"value", shown_date(edition.date)}})
                             : edition.number == 0 ? words("staff.edition.first")
                                                   : words.literal(shown_date(edition.date));
        rows.push_back(grid({wide_button(canvas,
                                         {id, label, edition.is_current ? "icons/tick" : "icons/undo",
                                          action::ChooseEdition{edition.number},
                                          edition.is_current ? Tone::off
                                          : is_asked         ? Tone::gold
                                                             : Tone::plain},
                                         TypeSize::label),
                             text(words.literal(what_changed(words, edition)),
                                  {.size = TypeSize::small, .align = Align::start})
                                 .named(id + ":changes")},
                            2));
    }
    return rows;
}

std::vector<std::string> waiting_lines(const Words& words) {
    std::vector<std::string> lines;
    for (const auto& [what, key] : {std::pair{Change::What::lesson, "staff.waiting.lessons"},
                                    {Change::What::puzzle, "staff.waiting.puzzles"},
                                    {Change::What::card, "staff.waiting.cards"},
                                    {Change::What::language, "staff.waiting.languages"}}) {
        std::string titles;
        int count = 0;
        for (const Change& change : words.exhibit().waiting)
            if (change.what == what)
                titles.append(count++ == 0 ? "" : " · ").append(change.title);
        if (count > 0)
            lines.push_back(
                words(key, {{"value", what == Change::What::puzzle ? std::to_string(count) : titles}}).shown);
    }
    return lines;
}

} // namespace senet
