#include "kiosk/audit/presentation.hpp"

#include "kiosk/audit/layout.hpp"
#include "kiosk/audit/placements.hpp"

#include <cstdio>
#include <set>
#include <unordered_set>

namespace senet {
namespace {

constexpr double smallest_target_mm = 20;
constexpr double smallest_capital_mm = 7.5;

std::string to_tenths(double value) {
    const long tenths = std::lround(value * 10);
    return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

std::string code_point(char32_t character) {
    std::array<char, 16> text{};
    return {text.data(), static_cast<std::size_t>(std::snprintf(text.data(), text.size(), "U+%04X",
                                                                static_cast<unsigned>(character)))};
}

class Inspector {
public:
    explicit Inspector(const Exhibit& exhibit)
        : exhibit_(exhibit), settings_file_((exhibit.folder / "exhibit.xml").string()), typesetter_(exhibit),
          rasteriser_(exhibit), size_{exhibit.display.width, exhibit.display.height} {}

    std::vector<Problem> run() && {
        check_fonts();
        for (const Language& language : exhibit_.languages)
            for (const bool large : {false, true})
                visit_placements(
                    exhibit_, {size_, language.tag, {.large_text = large}},
                    [&](const Item& item, const View& view) { check_fit(item, view, language); },
                    [&](const std::string&, const View& view) { measure_targets(view); });
        check_physical_sizes();
        check_colours();
        return std::move(problems_);
    }

private:
    /// The smallest of something so far, in layout units, and what it was.
    struct Smallest {
        float units = 1e9F;
        std::string what;

        void offer(float size, const std::string& name) {
            if (size < units)
                *this = {size, name};
        }
    };

    void warn(const std::string& file, int line, std::string message) {
        problems_.push_back({Problem::Severity::warning, file, line, std::move(message)});
    }

    void check_characters(const std::string& text, const Language& language, const std::string& file,
                          int line, const std::string& subject) {
        // The exhibit's own family has all of ASCII.
        if (std::all_of(text.begin(), text.end(), [](char letter) { return letter >= ' ' && letter <= '~'; }))
            return;
        const std::vector<char32_t> missing =
            typesetter_.missing_characters({.shown = text, .language = language.tag});
        if (!missing.empty())
            warn(file, line,
                 subject + " has the character " + code_point(missing.front()) +
                     ", which no installed font has; replace it, or install a font that has it, such as "
                     "fonts-noto-cjk for East Asian scripts");
    }

    void check_fonts() {
        if (!typesetter_.has_family(Typesetter::house_family))
            warn(settings_file_, 0,
                 "the exhibit's font, Vollkorn, is not installed; install the package fonts-vollkorn");
        check_characters(exhibit_.museum, exhibit_.languages.front(), settings_file_, exhibit_.museum_line,
                         "the museum's name");
        for (const Language& language : exhibit_.languages) {
            if (!language.font.empty() && !typesetter_.has_family(language.font))
                warn(language.file, language.line,
                     "the font \"" + language.font +
                         "\" is not installed; check its spelling, or install it");
            check_characters(language.name, language, language.file, language.line, "the language's name");
            for (const auto& [key, text] : language.texts)
                for (const auto& [category, wording] : text.forms)
                    check_characters(wording, language, language.file, text.line, "the text \"" + key + "\"");
        }
    }

    void check_fit(const Item& item, const View& view, const Language& language) {
        if (!measured_.insert(Rasteriser::key_of(item, view, Layers::all)).second)
            return;
        const Phrase& phrase = item.look.text;
        // A key stands in for a text that is missing, and that has been reported.
        if (phrase.shown == phrase.key)
            return;
        const SetText set = rasteriser_.set_text(item, view);
        capital_.offer(set.size * Typesetter::capital_height, phrase.key.empty() ? item.id : phrase.key);
        const Language* own = exhibit_.language(phrase.language);
        const Language& source = own != nullptr ? *own : language;
        if (set.fits || !too_long_.insert(source.tag + " " + phrase.key + phrase.shown).second)
            return;

        const std::string advice = std::string(" does not fit its box") +
                                   (view.text_scale > 1 ? " with larger text on" : "") + "; shorten it";
        if (const auto text = source.texts.find(phrase.key); text != source.texts.end())
            warn(source.file, text->second.line, "the text \"" + phrase.key + "\"" + advice);
        else if (item.id == "museum")
            warn(settings_file_, exhibit_.museum_line, "the museum's name" + advice);
        else
            warn(source.file, source.line, "\"" + phrase.shown + "\"" + advice);
    }

    void measure_targets(const View& view) {
        for (const Item* target : view.focus_order())
            target_.offer(std::min(target->rect.w, target->rect.h), target->id);
    }

    void check_physical_sizes() {
        const Display& display = exhibit_.display;
        const double unit_mm =
            display.diagonal_inches * 25.4 / std::hypot(display.width, display.height) * Staging(size_).scale;
        const auto check = [&](const Smallest& smallest, double least, const std::string& kind) {
            const double millimetres = smallest.units * unit_mm;
            if (std::round(millimetres * 10) < least * 10)
                warn(settings_file_, display.line,
                     "on a screen of " + to_tenths(display.diagonal_inches) + " inches the smallest " + kind +
                         " (" + smallest.what + ") is " + to_tenths(millimetres) + " mm, under the " +
                         to_tenths(least) +
                         " mm that visitors need; a screen of this shape needs a diagonal of " +
                         std::to_string(
                             std::lround(std::ceil(display.diagonal_inches * (least - 0.05) / millimetres))) +
                         " inches");
        };
        check(target_, smallest_target_mm, "target");
        check(capital_, smallest_capital_mm, "capital letter");
    }

    // Painting every screen takes a second or two, so it is done only for a theme that the museum has
    // changed.
    void check_colours() {
        constexpr PixelSize size{1280, 720};
        for (const auto& [name, high_contrast] :
             {std::pair{"standard.xml", false}, std::pair{"high-contrast.xml", true}}) {
            const std::filesystem::path file = exhibit_.folder / "themes" / name;
            if (std::error_code unreadable; !std::filesystem::exists(file, unreadable))
                continue;
            Painter painter(exhibit_, size);
            Contrast lowest;
            visit_scenes(exhibit_, {size, exhibit_.default_language, {.high_contrast = high_contrast}},
                         [&](const std::string&, const View& view) {
                             if (Contrast found = lowest_contrast(view, painter); found.ratio < lowest.ratio)
                                 lowest = std::move(found);
                         });
            if (lowest.ratio < least_contrast)
                warn(file.string(), 0,
                     "with these colours " + lowest.where + " has a contrast of " + to_tenths(lowest.ratio) +
                         " to 1; it needs 7 to 1, so make the dark colours darker or the light ones lighter");
        }
    }

    const Exhibit& exhibit_;
    std::string settings_file_;
    Typesetter typesetter_;
    Rasteriser rasteriser_;
    PixelSize size_;
    std::unordered_set<std::uint64_t> measured_;
    std::set<std::string> too_long_;
    Smallest target_;
    Smallest capital_;
    std::vector<Problem> problems_;
};

} // namespace

std::vector<Problem> presentation_problems(const Exhibit& exhibit) {
    return Inspector(exhibit).run();
}

} // namespace senet
