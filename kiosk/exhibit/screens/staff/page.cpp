#include "kiosk/exhibit/screens/staff/page.hpp"

#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

namespace senet {
namespace {

/// Leaves out the middle of a text of more than `most` bytes, between whole characters.
std::string without_middle(const std::string& text, std::size_t most) {
    if (text.size() <= most)
        return text;
    const auto start_of_character = [&](std::size_t place) {
        while (place > 0 && (static_cast<unsigned char>(text[place]) & 0xC0) == 0x80)
            --place;
        return place;
    };
    return text.substr(0, start_of_character(most / 2)) + "…" +
           text.substr(start_of_character(text.size() - most / 2));
}

/// A path or a parser's message can be any length. A problem keeps its file and line, and both ends of its
/// message. The log has it whole.
std::string short_enough_for_staff(const std::string& place, const std::string& words) {
    constexpr std::size_t longest = 360;
    if (place.size() + words.size() <= longest)
        return place + words;
    const std::string short_place = without_middle(place, longest * 2 / 3);
    return short_place + without_middle(words, longest - short_place.size());
}

} // namespace

Boxes staff_rows(const Canvas& canvas, const char* key, const Boxes& controls) {
    constexpr float label_width = 400;
    return labelled_options(
        canvas, text(canvas.words(key), {.align = Align::start}).at_least({label_width, 0}), controls);
}

Boxes stepper(const Canvas& canvas, const std::string& name, const Phrase& value, const Action& less,
              const Action& more, Stepping stepping) {
    const bool amount = stepping == Stepping::amount;
    const auto button = [&](const char* id, const char* key, const char* art, const Action& action) {
        const Phrase word = canvas.words(key);
        return wide_button(canvas, {name + id, word, art, action, Tone::plain, {word, value}},
                           TypeSize::label);
    };
    return {
        button(":less", amount ? "staff.less" : "bar.previous", amount ? "icons/minus" : "icons/back", less),
        text(value, {.bold = true}).padded(space::tight, 0).on(Shape::plaque).named(name),
        button(":more", amount ? "staff.more" : "bar.next", amount ? "icons/plus" : "icons/next", more)};
}

Boxes staff_lines(const Canvas& canvas, const std::vector<StaffLine>& lines) {
    const std::string tag = canvas.words("staff.problems.title").language;
    const bool is_spanish = tag == "es" || tag.starts_with("es-");
    const Words words(canvas.exhibit, is_spanish ? tag : std::string(catalogue_tag));
    Boxes boxes;
    for (const StaffLine& line : lines)
        boxes.push_back(
            text(words.literal(short_enough_for_staff(
                     line.place, is_spanish && !line.spanish.empty() ? line.spanish : line.english)),
                 {.size = TypeSize::small, .ink = Ink::ebony, .align = Align::start})
                .named("line:" + std::to_string(boxes.size() + 1))
                .padded(space::gap, space::tight)
                .on(Shape::tile, Ink::ivory)
                .unmirrored());
    return boxes;
}

void save_settings(const Context& context, Settings settings) {
    context.effects.emplace_back(SaveSettings{std::move(settings)});
}

} // namespace senet
