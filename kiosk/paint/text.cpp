#include "kiosk/paint/text.hpp"

#include <pango/pangocairo.h>

namespace senet {
namespace {

/// In bytes: above the longest that the loader accepts, with its placeholders filled. Pango would take
/// seconds over a text of megabytes.
constexpr std::size_t longest_text = 20'000;

Object<PangoContext> make_context(PangoDirection direction) {
    Object<PangoContext> context(pango_font_map_create_context(pango_cairo_font_map_get_default()));
    pango_context_set_base_dir(context.get(), direction);
    // Without hinting, widths scale exactly, so one layout serves every screen size.
    pango_context_set_round_glyph_positions(context.get(), FALSE);
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context.get(), options);
    cairo_font_options_destroy(options);
    return context;
}

float from_pango(int units) {
    return static_cast<float>(units) / PANGO_SCALE;
}

/// Whether a word had to be cut in two to wrap.
bool cuts_a_word(PangoLayout* layout) {
    int count = 0;
    const PangoLogAttr* breaks = pango_layout_get_log_attrs_readonly(layout, &count);
    const char* text = pango_layout_get_text(layout);
    for (int line = 1; line < pango_layout_get_line_count(layout); ++line) {
        const int start = pango_layout_get_line_readonly(layout, line)->start_index;
        if (!breaks[g_utf8_pointer_to_offset(text, text + start)].is_line_break)
            return true;
    }
    return false;
}

/// Narrows a layout as far as it can go without another line or a cut word, so that no word is left
/// alone on the last line. Returns its new width.
float even_out(PangoLayout* layout, float width) {
    const int lines = pango_layout_get_line_count(layout);
    float too_narrow = width / 2;
    for (int halving = 0; halving < 3; ++halving) {
        const float tried = (too_narrow + width) / 2;
        pango_layout_set_width(layout, static_cast<int>(tried * PANGO_SCALE));
        (pango_layout_get_line_count(layout) == lines && !cuts_a_word(layout) ? width : too_narrow) = tried;
    }
    pango_layout_set_width(layout, static_cast<int>(width * PANGO_SCALE));
    return width;
}

/// Calls `visit` with each line, its left edge, and its baseline's distance from the first.
template <typename Visit>
void for_each_line(const SetText& text, Visit visit) {
    PangoLayoutIter* line = pango_layout_get_iter(text.layout.get());
    float drop = 0;
    do {
        PangoRectangle logical;
        pango_layout_iter_get_line_extents(line, nullptr, &logical);
        visit(pango_layout_iter_get_line_readonly(line), from_pango(logical.x), drop);
        drop += text.pitch;
    } while (pango_layout_iter_next_line(line));
    pango_layout_iter_free(line);
}

/// Finds the text's width, and its ink from the start of the first baseline.
void measure(SetText& text) {
    Point low{1e9F, 0};
    Point high;
    for_each_line(text, [&](PangoLayoutLine* line, float left, float drop) {
        PangoRectangle ink;
        PangoRectangle logical;
        pango_layout_line_get_extents(line, &ink, &logical);
        text.width = std::max(text.width, from_pango(logical.width));
        low = {std::min(low.x, left + from_pango(ink.x)), std::min(low.y, drop + from_pango(ink.y))};
        high = {std::max(high.x, left + from_pango(ink.x + ink.width)),
                std::max(high.y, drop + from_pango(ink.y + ink.height))};
    });
    text.ink = {low.x, low.y, high.x - low.x, high.y - low.y};
}

} // namespace

Typesetter::Typesetter(const Exhibit& exhibit)
    : exhibit_(&exhibit), left_to_right_(make_context(PANGO_DIRECTION_LTR)),
      right_to_left_(make_context(PANGO_DIRECTION_RTL)) {}

SetText Typesetter::lay_out(const Phrase& text, const Type& type, float size, float width,
                            float height) const {
    const Language* language = exhibit_->language(text.language);
    const bool backwards = language != nullptr && language->right_to_left;
    const std::string own_font = language != nullptr ? language->font : "";

    SetText result{
        Object<PangoLayout>(pango_layout_new((backwards ? right_to_left_ : left_to_right_).get()))};
    PangoLayout* layout = result.layout.get();

    // The house family comes first even for other scripts, so that numerals match the board's.
    const std::string families =
        house_family + (own_font.empty() ? "" : "," + own_font) + ",Noto Serif,Noto Sans";
    PangoFontDescription* font = pango_font_description_new();
    pango_font_description_set_family(font, families.c_str());
    pango_font_description_set_weight(font, type.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_MEDIUM);
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);

    PangoAttrList* attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new("lnum"));
    pango_attr_list_insert(attributes,
                           pango_attr_language_new(pango_language_from_string(text.language.c_str())));
    // Spacing would break the joins of a cursive script.
    if (type.letter_spacing > 0 && !backwards)
        pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(type.letter_spacing * PANGO_SCALE));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);

    // The language sets the direction: an Arabic sentence may well start with a Latin word.
    pango_layout_set_auto_dir(layout, FALSE);
    const bool to_left = (type.align == Align::start) != backwards;
    pango_layout_set_alignment(layout, type.align == Align::centre ? PANGO_ALIGN_CENTER
                                       : to_left                   ? PANGO_ALIGN_LEFT
                                                                   : PANGO_ALIGN_RIGHT);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, static_cast<int>(std::max(width, 1.F) * PANGO_SCALE));
    // File names and the like may hold any bytes.
    char* valid =
        g_utf8_make_valid(text.shown.data(), static_cast<gssize>(std::min(text.shown.size(), longest_text)));
    pango_layout_set_text(layout, valid, -1);
    g_free(valid);

    const int lines = pango_layout_get_line_count(layout);
    const bool whole_words = !cuts_a_word(layout);
    // Lines are spaced here, because the fonts' own line heights are too loose for a touch screen.
    result.pitch = size * (own_font.empty() ? 1.16F : 1.36F);
    const bool centred = type.align == Align::centre;
    if ((centred ? lines > 1 : lines == 2) && whole_words && lines * size <= height)
        result.indent = (width - even_out(layout, width)) * (centred ? 0.5F : to_left ? 0.F : 1.F);
    measure(result);

    // Centre the capitals, so that words line up whatever their descenders; then keep the ink inside.
    const bool numeral = text.shown.find_first_not_of("0123456789") == std::string::npos;
    const float capitals = size * (backwards && !numeral ? 0.5F : capital_height);
    result.baseline = type.at_top ? size : (height - (lines - 1) * result.pitch + capitals) / 2;
    result.baseline = std::max(std::min(result.baseline, height - result.ink.bottom()), -result.ink.y);
    result.ink = result.ink.moved(result.indent, result.baseline);
    result.fits = result.ink.h <= height && whole_words && text.shown.size() <= longest_text;
    result.size = size;
    result.right_to_left = backwards;
    return result;
}

SetText Typesetter::set(const Phrase& text, const Type& type, float width, float height,
                        float given_scale) const {
    float scale = type.grows ? given_scale : 1;
    const float least = std::min(type.size, smallest_type) * scale;
    // Arabic letters look smaller than Latin ones of the same size.
    const Language* language = exhibit_->language(text.language);
    if (language != nullptr && language->right_to_left && type.grows && !text.key.empty())
        scale *= 1.12F;
    // Few sizes are tried, because each is another font for Pango to load.
    for (float size = type.size * scale;; size = std::max(least, std::floor(size * 0.47F) * 2)) {
        SetText result = lay_out(text, type, size, width, height);
        if (result.fits)
            return result;
        if (size > least)
            continue;
        // Words pasted from a web page may all be joined by no-break spaces.
        constexpr std::string_view joiner = "\u00A0";
        Phrase loose = text;
        for (auto at = loose.shown.find(joiner); at != std::string::npos; at = loose.shown.find(joiner, at))
            loose.shown.replace(at, joiner.size(), " ");
        return loose == text ? std::move(result) : set(loose, type, width, height, given_scale);
    }
}

void Typesetter::draw(cairo_t* cairo, const SetText& text, Point corner) {
    for_each_line(text, [&](PangoLayoutLine* line, float left, float drop) {
        cairo_move_to(cairo, corner.x + text.indent + left, corner.y + text.baseline + drop);
        pango_cairo_show_layout_line(cairo, line);
    });
    cairo_new_path(cairo);
}

std::vector<char32_t> Typesetter::missing_characters(const Phrase& text) const {
    const SetText set = lay_out(text, {}, Type{}.size, 100'000, 100);
    std::vector<char32_t> missing;
    for (GSList* line = pango_layout_get_lines_readonly(set.layout.get()); line != nullptr; line = line->next)
        for (GSList* run = static_cast<PangoLayoutLine*>(line->data)->runs; run != nullptr; run = run->next) {
            const PangoGlyphString* glyphs = static_cast<PangoGlyphItem*>(run->data)->glyphs;
            for (int index = 0; index < glyphs->num_glyphs; ++index)
                if (const PangoGlyph glyph = glyphs->glyphs[index].glyph;
                    (glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0)
                    missing.push_back(glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
        }
    return missing;
}

bool Typesetter::has_family(const std::string& family) const {
    PangoFontFamily** families = nullptr;
    int count = 0;
    pango_context_list_families(left_to_right_.get(), &families, &count);
    const bool found = std::any_of(families, families + count, [&](PangoFontFamily* known) {
        return g_ascii_strcasecmp(pango_font_family_get_name(known), family.c_str()) == 0;
    });
    g_free(families);
    return found;
}

} // namespace senet
