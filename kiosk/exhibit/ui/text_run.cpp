#include "kiosk/exhibit/ui/text_run.hpp"

#include "kiosk/exhibit/content/markup.hpp"

#include <algorithm>
#include <array>

namespace senet {
namespace {

/// Latin, Greek and Cyrillic. Other scripts join their letters, or have no tradition of spacing or slanting
/// them.
bool has_separate_letters(std::string_view text) {
    // The blocks of Unicode that hold other scripts' letters. UTF-8 sorts as its code points do.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 9> other_scripts{
        {{"\u0530", "\u1D00"},
         {"\u2C80", "\u2E00"},
         {"\u3040", "\uA720"},
         {"\uA800", "\uE000"},
         {"\uF900", "\uFB00"},
         {"\uFB13", markup::italic_on},
         {"\uFE70", "\uFEFF"},
         {"\U00010000", "\U0001F000"},
         {"\U00020000", "\U000E0000"}}};
    for (; !text.empty(); text.remove_prefix(1))
        for (const auto& [first, end] : other_scripts)
            if (text >= first && text < end)
                return false;
    return true;
}

} // namespace

TextRun run_of(const std::string& text, const Font& font) {
    constexpr std::string_view no_width = "\u2060";
    TextRun run{.letters = markup::with_marks_as(text, no_width, no_width),
                .families = "Noto Sans,Noto Sans Arabic,sans-serif",
                .weight = font.bold ? 700 : 500,
                .spacing = font.spaced && has_separate_letters(text) ? 0.16F : 0};
    std::ranges::replace(run.letters, '\n', ' ');
    // High contrast keeps to one plain face.
    if (font.sans_serif)
        return run;

    run.families = (font.family.empty() ? "" : font.family + ",") + house_family + ",Noto Serif,Noto Sans";
    // Arabic letters look smaller than Latin ones of the same size.
    run.scale = font.right_to_left && !font.own_direction ? 1.1F : 1;
    run.italic = font.italic && !font.right_to_left && has_separate_letters(text.substr(0, text.find(' ')));
    for (std::size_t start = text.find(markup::italic_on); start != text.npos;
         start = text.find(markup::italic_on, start + 1))
        if (const std::size_t end = std::min(text.find(markup::italic_off, start), text.size());
            has_separate_letters(text.substr(start, end - start)))
            run.emphasised.emplace_back(start, end);
    return run;
}

} // namespace senet
