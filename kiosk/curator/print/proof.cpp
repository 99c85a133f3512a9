// The proof: each scene as the kiosk paints it, beside its texts and their keys.
#include "kiosk/curator/print/table.hpp"
#include "kiosk/exhibit/content/other_ways.hpp"
#include "kiosk/exhibit/content/placeholders.hpp"
#include "kiosk/museum/check/survey.hpp"
#include "kiosk/paint/painter.hpp"
#include "kiosk/paint/text.hpp"

#include <deque>

namespace senet {
namespace {

constexpr float proof_gutter = 50;
/// Enough for the picture's size on paper, at 200 dots to the inch.
constexpr float picture_pixels = 1280;

/// Whether the museum's switches keep a text from ever being met.
bool is_withheld(const std::string& key, const Exhibit& exhibit) {
    const Offer& offer = exhibit.offer;
    const auto starts = [&](std::initializer_list<std::string_view> starts_of_keys) {
        return std::ranges::any_of(starts_of_keys,
                                   [&](std::string_view start) { return key.starts_with(start); });
    };
    return starts({"staff.", "lesson.", "card."}) || (exhibit.ways.empty() && is_only_for_other_ways(key)) ||
           (!offer.explore && starts({"explore.", "home.explore", "result.because.", "bar.card"})) ||
           (!offer.puzzles && starts({"puzzles.", "puzzle.theme.", "puzzle.task", "puzzle.title",
                                      "puzzle.number", "puzzle.own"})) ||
           (!offer.pairs &&
            (key == "rule.1" || starts({"setup.pairs", "first.pairs", "match.partner", "rule.1.reading"}))) ||
           (!offer.real_throws && starts({"setup.real", "cue.enter"})) ||
           (!offer.hints && starts({"bar.hint", "hint.throw-first"})) ||
           (!offer.undo && starts({"bar.undo", "tell.undo"}));
}

class Proof {
public:
    Proof(const Exhibit& exhibit, std::string_view language, PaperSize paper)
        : exhibit_(exhibit), booklet_(exhibit, language, paper), words_(booklet_.words),
          screen_{exhibit.display.width, exhibit.display.height},
          scale_(picture_pixels / static_cast<float>(std::max(screen_.width, screen_.height))),
          painter_(exhibit,
                   {static_cast<int>(screen_.width * scale_), static_cast<int>(screen_.height * scale_)}) {
        booklet_.credits_rules = false;
    }

    std::string make(const std::function<void(int, int)>& progress) {
        std::vector<Scene> scenes;
        visit_scenes(
            text_measurer(), exhibit_, {screen_, words_.language().tag},
            [&](const Scene& scene) {
                if (scene.place != ScreenId::staff && scene.place != ScreenId::pin)
                    scenes.push_back(scene);
            },
            Depth::everything);
        add_cover();
        for (std::size_t index = 0; index < scenes.size(); ++index) {
            if (progress)
                progress(static_cast<int>(index), static_cast<int>(scenes.size()));
            add_scene(scenes[index]);
        }
        add_other_texts();
        return booklet_.finish();
    }

private:
    void add_cover() {
        booklet_.start_part(words_("proof.title"), Orientation::landscape);
        booklet_.add(Paragraph{words_.literal(words_.language().name), {.size = 60, .bold = true}});
        booklet_.skip(60);
        booklet_.add(Paragraph{words_("proof.line"), {.size = 46}});
        booklet_.skip(300);
        for (const char* key : {"proof.name", "proof.date"}) {
            add_blank(booklet_, words_(key));
            booklet_.skip(80);
        }
    }

    Rect start_page() {
        booklet_.start_page(heading_.shown, Orientation::landscape);
        booklet_.pen.squeeze({heading_, {.size = 44, .bold = true, .align = Align::start}, inks::lapis},
                             booklet_.take(80));
        columns_.clear();
        return booklet_.room();
    }

    void add_columns(Rect area, int count) {
        for (int column = 0; column < count; ++column)
            columns_.push_back(booklet_.in_reading_order(area.cell(column, count, 1, proof_gutter), area));
    }

    /// From the first column that has the room, on a further page if none has.
    Rect take(float height, float least_width = 0) {
        while (!columns_.empty() && (columns_.front().h < height || columns_.front().w < least_width))
            columns_.pop_front();
        if (columns_.empty())
            add_columns(start_page(), 3);
        Rect& column = columns_.front();
        const Rect taken = column.part(0, 0, column.w, height);
        column = column.part(0, height, column.w, column.h - height);
        return taken;
    }

    /// A text stays in one column unless it is longer than any.
    void add_text(const std::string& name, const Phrase& phrase, bool repeated = false) {
        Pen& pen = booklet_.pen;
        const Paragraph key{words_.literal(name), {.size = 24, .align = Align::start}, inks::grey};
        const Paragraph text = repeated ? Paragraph{phrase, {.size = 26, .align = Align::start}, inks::grey}
                                        : Paragraph{phrase, {.size = 36, .align = Align::start}};
        const auto height_in = [&](float width) {
            return pen.height_of(key, width) + pen.height_of(text, width);
        };
        while (!columns_.empty() && columns_.front().h < std::min(height_in(columns_.front().w), 600.F))
            columns_.pop_front();
        const float width = take(0).w;
        for (const Paragraph& paragraph : {key, text}) {
            const SetText set = pen.set(paragraph, width);
            for (int line = 0; line < line_count(set); ++line) {
                const Rect strip = take(set.pitch, width - 1);
                pen.text_line(set, line, {strip.x, strip.y}, paragraph.colour);
            }
        }
        take(std::min(14.F, columns_.front().h));
    }

    void add_phrase(const Phrase& phrase) {
        listed_.insert(std::string(base_key(phrase.key)));
        add_text(phrase.key, phrase);
    }

    void add_scene(Scene& scene) {
        heading_ = words_.literal(scene.name);
        const Rect page = start_page();
        const float aspect = static_cast<float>(screen_.width) / static_cast<float>(screen_.height);
        const Size size = largest_within({0, 0, page.w * 0.66F, page.h}, aspect).size();
        const Rect picture = booklet_.in_reading_order(page.part(0, 0, size.w, size.h), page);
        scene.view.scale *= scale_;
        painter_.paint_whole(scene.view);
        booklet_.pen.screenshot(painter_.pixels(), picture);
        const Rect beside = page.part(size.w + proof_gutter, 0, page.w - size.w - proof_gutter, page.h);
        add_columns(booklet_.in_reading_order(beside, page), beside.w > page.w / 2 ? 2 : 1);
        add_columns(picture.part(0, size.h + 24, size.w, page.h - size.h - 24), 3);
        // What a reader has not yet met comes first, so that the bar and the squares do not bury it.
        std::vector<Phrase> repeated;
        for (const Phrase& phrase : texts_of(exhibit_, scene))
            if (listed_.contains(std::string(base_key(phrase.key))))
                repeated.push_back(phrase);
            else
                add_phrase(phrase);
        for (const Phrase& phrase : repeated)
            add_text(phrase.key, phrase, true);
    }

    /// With their placeholders unfilled, and every plural form.
    void add_other_texts() {
        std::set<std::string> keys;
        for (const auto& [key, text] : find_language(*exhibit_.shipped_languages, catalogue_tag)->texts)
            if (base_key(key) == key && !listed_.contains(key) && !is_withheld(key, exhibit_))
                keys.insert(key);
        heading_ = words_("proof.other-texts");
        columns_.clear();
        for (const std::string& key : keys) {
            const Phrase phrase = words_(key);
            const auto own = words_.language().texts.find(phrase.key);
            if (own == words_.language().texts.end() || own->second.forms.size() == 1) {
                add_phrase(phrase);
                continue;
            }
            for (const auto& [category, wording] : own->second.forms) {
                Phrase form = phrase;
                form.show(wording);
                add_text(phrase.key + " (" + category + ")", form);
            }
        }
    }

    const Exhibit& exhibit_;
    Booklet booklet_;
    const Words& words_;
    PixelSize screen_;
    float scale_;
    Painter painter_;
    Phrase heading_;
    /// What is still free for texts on this page, in the order of reading.
    std::deque<Rect> columns_;
    std::set<std::string> listed_;
};

} // namespace

std::string proof(const Exhibit& exhibit, std::string_view language, PaperSize paper,
                  const std::function<void(int, int)>& progress) {
    return Proof(exhibit, language, paper).make(progress);
}

} // namespace senet
