#include "kiosk/museum/check/presentation.hpp"

#include "kiosk/museum/check/layout.hpp"
#include "kiosk/museum/check/placements.hpp"
#include "kiosk/museum/check/proofs.hpp"
#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/paint/text.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <glib.h>
#include <set>
#include <stdexcept>

namespace senet {
namespace {

std::string code_point(char32_t character) {
    g_autofree const char* text = g_strdup_printf("U+%04X", static_cast<unsigned>(character));
    return text;
}

/// What a walk through every scene meets, in one language and one size of text.
struct WalkFindings {
    bool large = false;
    std::vector<Misfit> misfits;
    /// Each with the name of its scene.
    std::vector<std::pair<std::string, std::string>> faults;
    /// Why the walk could not go on, if it could not.
    std::string lost;
};

WalkFindings walk_scenes(const Exhibit& exhibit, const std::string& language, bool large) {
    const PixelSize size{exhibit.display.width, exhibit.display.height};
    WalkFindings found{large};
    try {
        visit_scenes(text_measurer(), exhibit, {size, language, {.large_text = large}},
                     [&](const Scene& scene) {
                         std::ranges::move(misfits_in(exhibit, scene), std::back_inserter(found.misfits));
                         for (std::string& fault : geometry_faults(scene.view, size, exhibit.display))
                             found.faults.emplace_back(std::move(fault), scene.name);
                     });
    } catch (const std::logic_error& lost) {
        found.lost = lost.what();
    }
    return found;
}

/// In the order of the languages. This is most of a check's time, so two threads share it.
std::vector<std::array<WalkFindings, 2>> walk_languages(const Exhibit& exhibit) {
    std::vector<std::array<WalkFindings, 2>> found(exhibit.languages.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < found.size(); index = next++) {
            const std::string& tag = exhibit.languages[index].tag;
            found[index] = {walk_scenes(exhibit, tag, false), walk_scenes(exhibit, tag, true)};
        }
    };
    std::future<void> other = std::async(std::launch::async, work);
    work();
    other.get();
    return found;
}

class Inspector {
public:
    explicit Inspector(const Exhibit& exhibit)
        : exhibit_(exhibit), settings_file_((exhibit.folder / "exhibit.xml").string()),
          size_{exhibit.display.width, exhibit.display.height} {}

    std::vector<Problem> run() && {
        problems_ = puzzle_problems(exhibit_.puzzles);
        check_fonts();
        const auto walks = walk_languages(exhibit_);
        for (std::size_t index = 0; index < walks.size(); ++index)
            for (const WalkFindings& found : walks[index])
                report_walk(found, exhibit_.languages[index]);
        report_crowding();
        check_colours();
        return std::move(problems_);
    }

private:
    /// Too small for two players to face each other.
    bool is_small_table() const {
        return exhibit_.display.face_to_face && exhibit_.display.diagonal_inches < least_kiosk_inches;
    }

    void warn(const std::string& file, int line, Cause cause) {
        problems_.push_back({Problem::Severity::warning, file, line, std::move(cause)});
    }

    void check_characters(const std::string& text, const Language& language, const std::string& file,
                          int line, const std::string& key, bool is_museum = false) {
        // The exhibit's own family has all of ASCII.
        if (std::all_of(text.begin(), text.end(), [](char letter) { return letter >= ' ' && letter <= '~'; }))
            return;
        const std::vector<char32_t> missing = typesetter_.missing_characters(
            text, font_for(exhibit_, {.shown = text, .language = language.tag}, {}));
        if (!missing.empty())
            warn(file, line,
                 because("character-unknown", key, is_museum, code_point(missing.front()),
                         reading::character(missing.front())));
    }

    void check_family(const std::string& family, const std::string& file, int line) {
        if (family.empty() || typesetter_.has_family(family, font_for(exhibit_, {}, {}).files))
            return;
        std::vector<std::string_view> own;
        for (const auto& [name, font] : exhibit_.fonts)
            for (const std::string& each : font.families)
                if (std::ranges::find(own, each) == own.end())
                    own.push_back(each);
        warn(file, line, because("font-missing", family, reading::nearest(family, own), own));
    }

    void check_fonts() {
        if (!typesetter_.has_family(house_family, ""))
            warn(settings_file_, 0, because("house-font-missing"));
        check_family(exhibit_.font, settings_file_, exhibit_.museum_line);
        check_characters(exhibit_.museum, exhibit_.languages.front(), settings_file_, exhibit_.museum_line,
                         "", true);
        for (const Language& language : exhibit_.languages) {
            check_family(language.font, language.file, language.line);
            check_characters(language.name, language, language.file, language.line, "");
            for (const auto& [key, text] : language.texts)
                for (const auto& [category, wording] : text.forms)
                    check_characters(wording, language, language.file, text.line, key);
        }
    }

    void report_walk(const WalkFindings& found, const Language& language) {
        const std::string viewing = language.tag + (found.large ? ", larger text)" : ")");
        // There the fault is the screen's, and naming each text would only bury that.
        if (!is_small_table())
            for (const Misfit& misfit : found.misfits)
                report_misfit(misfit, language, found.large);
        for (const auto& [fault, scene] : found.faults)
            if (crowded_.emplace(fault).second)
                crowding_.push_back((fault + " (").append(scene).append(", ").append(viewing));
        if (found.lost.empty() || !crowded_.emplace(found.lost).second)
            return;
        const std::string where = found.lost + " (" + viewing;
        // On a screen that is far too full, a button can be pushed out of the walk's reach.
        if (is_small_table() || !crowding_.empty())
            crowding_.push_back(where);
        else
            warn(settings_file_, 0, because("screens-untried", where));
    }

    void report_misfit(const Misfit& misfit, const Language& language, bool large) {
        const Phrase& phrase = misfit.text;
        const Language* own = exhibit_.language(phrase.language);
        const Language& source = own != nullptr ? *own : language;
        // A key stands in for a text that is missing, and that has been reported.
        if (phrase.shown == phrase.key ||
            !too_long_.insert(source.tag + " " + (phrase.key.empty() ? phrase.shown : phrase.key)).second)
            return;
        const long length = g_utf8_strlen(phrase.shown.c_str(), std::ssize(phrase.shown));
        const auto text = source.texts.find(phrase.key);
        const bool is_text = text != source.texts.end();
        const bool is_museum = !is_text && phrase.shown == exhibit_.museum;
        const Cause cause = because("misfit", is_museum ? "" : phrase.key, is_museum, phrase.shown, large,
                                    length, std::max(1L, std::lround(length * misfit.room * 0.95)));
        if (is_museum)
            warn(settings_file_, exhibit_.museum_line, cause);
        else
            warn(source.file, is_text ? text->second.line : source.line, cause);
    }

    void report_crowding() {
        if (crowding_.empty())
            return;
        const Limits limits = Sizes(size_, exhibit_.display, false).limits;
        warn(settings_file_, exhibit_.display.line,
             because("crowded", to_tenths(exhibit_.display.diagonal_inches),
                     to_tenths(limits.target.millimetres),
                     to_tenths(std::max(limits.capital_mm, limits.type.millimetres * usual_capital)),
                     crowding_.front(), crowding_.size() > 1 ? std::to_string(crowding_.size() - 1) : ""));
        problems_.back().details = std::move(crowding_);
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
            visit_scenes(
                text_measurer(), exhibit_,
                {size, exhibit_.default_language, {.high_contrast = high_contrast}},
                [&](const Scene& scene) {
                    if (Contrast found = lowest_contrast(scene.view, painter); found.ratio < lowest.ratio)
                        lowest = std::move(found);
                },
                Depth::kinds);
            if (lowest.ratio < least_contrast)
                warn(file.string(), 0, because("low-contrast", lowest.where, to_tenths(lowest.ratio)));
        }
    }

    const Exhibit& exhibit_;
    std::string settings_file_;
    Typesetter typesetter_;
    PixelSize size_;
    std::set<std::string> too_long_;
    std::set<std::string> crowded_;
    std::vector<std::string> crowding_;
    std::vector<Problem> problems_;
};

} // namespace

std::vector<Problem> presentation_problems(const Exhibit& exhibit) {
    return Inspector(exhibit).run();
}

} // namespace senet
