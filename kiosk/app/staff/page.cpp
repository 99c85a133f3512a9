#include "kiosk/app/staff/page.hpp"

namespace senet {

Rect staff_notice_area(const Canvas& canvas) {
    return canvas.pick({98, 170, 1724, 180}, {30, 220, 1020, 400});
}

Rect staff_row(Canvas& canvas, int row, const std::string& key, int rows) {
    const Rect whole = body(canvas).cell(row, 1, rows, 16);
    canvas.add(canvas.pick(whole.part(0, 0, 480, whole.h), whole.part(0, 0, whole.w, 56)))
        .saying(canvas.words(key), {.size = 40, .align = Align::start});
    return canvas.pick(whole.part(500, 0, whole.w - 500, whole.h), whole.part(0, 60, whole.w, whole.h - 60));
}

void staff_stepper(Canvas& canvas, Rect area, const std::string& name, Phrase value, Stepping stepping) {
    const bool amount = stepping == Stepping::amount;
    for (const auto& [by, id, key, icon] :
         {std::tuple{-1, ":less", amount ? "staff.less" : "bar.previous",
                     amount ? "icons/minus" : "icons/back"},
          std::tuple{1, ":more", amount ? "staff.more" : "bar.next", amount ? "icons/plus" : "icons/next"}}) {
        const Phrase text = canvas.words(key);
        wide_button(canvas, area.cell(1 + by, 3, 1, 14), {name + id, text, icon, {Verb::choose, by, name}})
            .labelled({text, value});
    }
    canvas.add(area.cell(1, 3, 1, 14))
        .named(name)
        .shaped(Shape::plaque)
        .saying(std::move(value), {.size = 48, .ink = "gold", .bold = true});
}

void staff_lines(Canvas& canvas, Rect area, const std::vector<std::string>& lines, int first, int rows) {
    canvas.add(area).shaped(Shape::paper);
    // A path or a parser's message can be any length. The log has it whole.
    constexpr std::size_t longest = 300;
    const Words english(canvas.exhibit, "en");
    for (int row = 0; row < rows && first + row < static_cast<int>(lines.size()); ++row) {
        const std::string& line = lines[first + row];
        canvas.add(area.inset(24, 12).cell(row, 1, rows, 0))
            .named("line:" + std::to_string(first + row + 1))
            .saying(english.literal(line.size() > longest ? "…" + line.substr(line.size() - longest) : line),
                    {.size = 30, .ink = "ebony", .align = Align::start, .grows = false});
    }
}

void save_settings(const Context& context, Settings settings) {
    context.effects.emplace_back(SaveSettings{std::move(settings)});
}

} // namespace senet
