#include "kiosk/paint/text.hpp"

#include "kiosk/exhibit/ui/segments.hpp"
#include "kiosk/paint/fonts.hpp"
#include "kiosk/paint/line_breaks.hpp"

#include <pango/pangocairo.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <mutex>
#include <numeric>
#include <optional>
#include <queue>
#include <unordered_map>

namespace senet {
namespace {

/// In bytes: above the longest that the loader accepts, with its placeholders filled. Pango would take
/// seconds over a text of megabytes.
constexpr std::size_t longest_text = 20'000;
/// Without hinting, widths scale exactly, so a text measured at this size is known at every size.
constexpr float measuring_size = 64;

Object<PangoContext> make_context(PangoFontMap* fonts, PangoDirection direction) {
    Object<PangoContext> context(pango_font_map_create_context(fonts));
    pango_context_set_base_dir(context.get(), direction);
    pango_context_set_round_glyph_positions(context.get(), FALSE);
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context.get(), options);
    cairo_font_options_destroy(options);
    return context;
}

float in_ems(int pango_units) {
    return static_cast<float>(pango_units) / PANGO_SCALE / measuring_size;
}

/// File names and the like may hold any bytes.
std::string valid_utf8(const std::string& text) {
    g_autofree const char* valid =
        g_utf8_make_valid(text.data(), static_cast<gssize>(std::min(text.size(), longest_text)));
    return valid;
}

/// Whether its first letter with a direction runs from the right, or nothing if it has no such letter.
std::optional<bool> starts_from_right(const std::string& text) {
    for (const char* at = text.c_str(); *at != 0; at = g_utf8_next_char(at))
        if (const UCharDirection direction = u_charDirection(static_cast<UChar32>(g_utf8_get_char(at)));
            direction == U_LEFT_TO_RIGHT || direction == U_RIGHT_TO_LEFT ||
            direction == U_RIGHT_TO_LEFT_ARABIC)
            return direction != U_LEFT_TO_RIGHT;
    return std::nullopt;
}

template <typename Visit>
void for_each_run(PangoLayout* layout, Visit visit) {
    for (GSList* run = pango_layout_get_line_readonly(layout, 0)->runs; run != nullptr; run = run->next)
        visit(static_cast<PangoGlyphItem*>(run->data));
}

std::vector<float> advances_of(PangoLayout* layout, const std::string& text) {
    std::vector<float> advances(text.size());
    for_each_run(layout, [&](PangoGlyphItem* run) {
        std::vector<int> widths(run->item->num_chars);
        pango_glyph_item_get_logical_widths(run, text.c_str(), widths.data());
        const char* letter = text.c_str() + run->item->offset;
        for (const int width : widths) {
            advances.at(letter - text.c_str()) = in_ems(width);
            letter = g_utf8_next_char(letter);
        }
    });
    return advances;
}

class SharedMeasurer : public TextMeasurer {
public:
    std::shared_ptr<const TextMetrics> measure(const std::string& text, const Font& font) const override {
        std::string key = measuring_key(text, font);
        {
            const std::lock_guard guard(mutex_);
            if (const auto found = known_.find(key); found != known_.end())
                return found->second;
        }
        thread_local const Typesetter typesetter{};
        auto metrics = std::make_shared<const TextMetrics>(typesetter.measure(text, font));
        const std::lock_guard guard(mutex_);
        if (known_.emplace(key, metrics).second)
            oldest_first_.push(std::move(key));
        // Sentences with numbers in them would otherwise pile up over a year.
        constexpr std::size_t most_texts = 2000;
        if (known_.size() > most_texts) {
            known_.erase(oldest_first_.front());
            oldest_first_.pop();
        }
        return metrics;
    }

private:
    mutable std::mutex mutex_;
    mutable std::unordered_map<std::string, std::shared_ptr<const TextMetrics>> known_;
    mutable std::queue<std::string> oldest_first_;
};

} // namespace

PangoContext* Typesetter::context_for(const std::string& files, bool right_to_left) const {
    Contexts& contexts = contexts_.at(files.empty() ? 0 : 1);
    if (!contexts.directions[0] || contexts.files != files) {
        const Object<PangoFontMap> fonts = font_map_with(files);
        contexts = {
            files,
            {make_context(fonts.get(), PANGO_DIRECTION_LTR), make_context(fonts.get(), PANGO_DIRECTION_RTL)}};
    }
    return contexts.directions.at(right_to_left ? 1 : 0).get();
}

Object<PangoLayout> Typesetter::shape(const std::string& text, const Font& font) const {
    Object<PangoLayout> layout(pango_layout_new(context_for(font.files, font.right_to_left)));
    const TextRun run = run_of(text, font);
    const float size = measuring_size * run.scale;
    const auto style = [](bool italic) { return italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL; };

    PangoFontDescription* description = pango_font_description_new();
    pango_font_description_set_family(description, run.families.c_str());
    pango_font_description_set_weight(description, static_cast<PangoWeight>(run.weight));
    pango_font_description_set_style(description, style(run.italic));
    pango_font_description_set_absolute_size(description, size * PANGO_SCALE);
    pango_layout_set_font_description(layout.get(), description);
    pango_font_description_free(description);

    PangoAttrList* attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new("lnum"));
    pango_attr_list_insert(attributes, pango_attr_language_new(pango_language_of(font.language)));
    if (run.spacing > 0)
        pango_attr_list_insert(
            attributes, pango_attr_letter_spacing_new(static_cast<int>(size * run.spacing * PANGO_SCALE)));
    for (const auto& [start, end] : run.emphasised) {
        PangoAttribute* emphasis = pango_attr_style_new(style(!run.italic));
        emphasis->start_index = start;
        emphasis->end_index = end;
        pango_attr_list_insert(attributes, emphasis);
    }
    pango_layout_set_attributes(layout.get(), attributes);
    pango_attr_list_unref(attributes);

    // The language sets the direction: an Arabic sentence may well start with a Latin word.
    pango_layout_set_auto_dir(layout.get(), FALSE);
    pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
    pango_layout_set_text(layout.get(), run.letters.c_str(), -1);
    // Pango lines fonts up by the script's own baseline, and guesses one for a font that states none. That
    // lifts a full stop or a figure among Korean or Japanese letters off the line.
    for_each_run(layout.get(), [](PangoGlyphItem* part) { part->y_offset = 0; });
    return layout;
}

TextMetrics Typesetter::measure(const std::string& text, const Font& font) const {
    const std::string valid = valid_utf8(text);
    Font directed = font;
    if (font.own_direction)
        directed.right_to_left = starts_from_right(valid).value_or(false);

    const auto extents_of = [](const Object<PangoLayout>& layout) {
        std::pair<PangoRectangle, PangoRectangle> extents{};
        pango_layout_line_get_extents(pango_layout_get_line_readonly(layout.get(), 0), &extents.first,
                                      &extents.second);
        return extents;
    };
    const Object<PangoLayout> layout = shape(valid, directed);
    const std::vector<float> advances = advances_of(layout.get(), valid);
    const auto [ink, logical] = extents_of(layout);
    return metrics_of(
        valid, directed.right_to_left,
        {.line_ends = line_ends_of(valid, font.language),
         .letter_ends = [&](std::size_t from,
                            std::size_t to) { return letter_ends_of(valid, from, to, font.language); },
         .width_of =
             [&](std::size_t from, std::size_t to) {
                 return std::accumulate(advances.data() + from, advances.data() + to, 0.F);
             },
         .capital = in_ems(-extents_of(shape("I", directed)).first.y),
         .line_height = in_ems(logical.height),
         .above = in_ems(-ink.y),
         .below = in_ems(ink.y + ink.height)});
}

void Typesetter::draw(cairo_t* cairo, const std::string& line, const Font& font, float size, Align align,
                      Point start, float width) const {
    // Scaled, so that every size shares one font and has exactly the widths that were measured.
    const Object<PangoLayout> layout = shape(line, font);
    PangoLayoutLine* shaped = pango_layout_get_line_readonly(layout.get(), 0);
    PangoRectangle logical;
    pango_layout_line_get_extents(shaped, nullptr, &logical);
    const float spare = width - in_ems(logical.width) * size;
    const bool to_left = (align == Align::start) != font.right_to_left;
    cairo_save(cairo);
    cairo_move_to(cairo, start.x + (align == Align::centre ? spare / 2 : to_left ? 0 : spare), start.y);
    cairo_scale(cairo, size / measuring_size, size / measuring_size);
    pango_cairo_show_layout_line(cairo, shaped);
    cairo_restore(cairo);
    cairo_new_path(cairo);
}

std::vector<char32_t> Typesetter::missing_characters(const std::string& text, const Font& font) const {
    std::vector<char32_t> missing;
    for_each_run(shape(valid_utf8(text), font).get(), [&](const PangoGlyphItem* run) {
        for (int index = 0; index < run->glyphs->num_glyphs; ++index)
            if (const PangoGlyph glyph = run->glyphs->glyphs[index].glyph;
                (glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0)
                missing.push_back(glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
    });
    return missing;
}

bool Typesetter::has_family(const std::string& family, const std::string& files) const {
    PangoFontFamily** families = nullptr;
    int count = 0;
    pango_context_list_families(context_for(files, false), &families, &count);
    const bool found = std::any_of(families, families + count, [&](PangoFontFamily* known) {
        return g_ascii_strcasecmp(pango_font_family_get_name(known), family.c_str()) == 0;
    });
    g_free(families);
    return found || has_font_named(family, files);
}

const TextMeasurer& text_measurer() {
    static const SharedMeasurer measurer;
    return measurer;
}

} // namespace senet
