#include "kiosk/curator/web/fonts.hpp"

#include "kiosk/curator/web/font_subset.hpp"
#include "kiosk/curator/web/shown.hpp"
#include "kiosk/exhibit/ui/canvas.hpp"
#include "kiosk/exhibit/ui/text_run.hpp"
#include "kiosk/paint/fonts.hpp"

#include <hb-ot.h>
#include <pango/pangofc-font.h>

namespace senet::web {
namespace {

using Characters = std::set<char32_t>;

/// With each come those that a shaper may put in its place: its mirror image, its parts, and the letter that
/// it makes with a mark.
void add_characters(Characters& characters, std::string_view text) {
    for (const GNormalizeMode form : {G_NORMALIZE_NFC, G_NORMALIZE_NFD}) {
        g_autofree const char* normal = g_utf8_normalize(std::string(text).c_str(), -1, form);
        const std::string both = normal != nullptr ? std::string(text) + normal : "";
        for (const char* at = both.c_str(); *at != 0; at = g_utf8_next_char(at)) {
            gunichar character = g_utf8_get_char(at);
            // Line ends, joiners and the marks of italics are never drawn.
            if (g_unichar_iscntrl(character) != FALSE || pango_is_zero_width(character) != FALSE ||
                g_unichar_isdefined(character) == FALSE)
                continue;
            characters.insert(character);
            if (g_unichar_get_mirror_char(character, &character) != FALSE)
                characters.insert(character);
        }
    }
}

void add_texts(Characters& characters, const Language* language, std::string_view start) {
    if (language != nullptr)
        for (const auto& [key, text] : language->texts)
            if (key.starts_with(start))
                for (const auto& [category, form] : text.forms)
                    add_characters(characters, form);
}

/// What may stand in any language's type: numbers, marks that the screens add, and whatever is never
/// translated.
Characters common_characters(const Exhibit& exhibit) {
    Characters characters;
    for (char32_t character = ' '; character <= '~'; ++character)
        characters.insert(character);
    add_characters(characters, "\u00A0\u2010–…·×" + exhibit.museum);
    for (const std::string& text : strings_in(exhibit))
        add_characters(characters, text);
    return characters;
}

/// Every style that a text in that language can have. A numeral may have other families than a word.
std::vector<TextRun> runs_of(const std::string& sample, const Exhibit& exhibit, const std::string& tag) {
    std::vector<TextRun> runs;
    for (const bool bold : {false, true})
        for (const bool sans_serif : {false, true}) {
            Font font = font_for(exhibit, {.shown = sample, .language = tag}, {.bold = bold});
            font.sans_serif = sans_serif;
            runs.push_back(run_of(sample, font));
            if (!sans_serif)
                runs.emplace_back(TextRun(runs.back())).italic = true;
        }
    return runs;
}

struct Face {
    Object<PangoFont> font;
    /// Its file, and its place in that.
    std::pair<std::string, int> source;
    Characters characters;

    hb_face_t* tables() const { return hb_font_get_face(pango_font_get_hb_font(font.get())); }
};

std::string family_at(std::size_t place) {
    return "senet-" + std::to_string(place);
}

/// A browser makes a face bolder or slants it if it is asked for more than the face is declared to be.
nlohmann::json description_of(const Face& face) {
    const std::unique_ptr<hb_font_t, decltype(&hb_font_destroy)> font(hb_font_create(face.tables()),
                                                                      hb_font_destroy);
    const auto value = [&](hb_style_tag_t tag) { return hb_style_get_value(font.get(), tag); };
    const auto as_weight = [](float weight) { return std::to_string(std::clamp<int>(weight, 1, 1000)); };
    hb_ot_var_axis_info_t axis;
    const bool varies = hb_ot_var_find_axis_info(face.tables(), HB_OT_TAG_VAR_AXIS_WEIGHT, &axis) != 0;
    const bool slants = value(HB_STYLE_TAG_ITALIC) != 0 || value(HB_STYLE_TAG_SLANT_ANGLE) != 0;
    return {{"weight", varies ? as_weight(axis.min_value) + ' ' + as_weight(axis.max_value)
                              : as_weight(value(HB_STYLE_TAG_WEIGHT))},
            {"style", slants ? "italic" : "normal"}};
}

class FaceChooser {
public:
    explicit FaceChooser(const Exhibit& exhibit)
        : map_(font_map_with(font_for(exhibit, {}, {}).files)),
          context_(pango_font_map_create_context(map_.get())) {}

    std::vector<Face> faces;

    /// The places in `faces` of those that show these characters, the most wanted first.
    std::vector<std::size_t> choose(const TextRun& run, const std::string& tag, Characters wanted) {
        const std::unique_ptr<PangoFontDescription, decltype(&pango_font_description_free)> description(
            pango_font_description_new(), pango_font_description_free);
        pango_font_description_set_family(description.get(), run.families.c_str());
        pango_font_description_set_weight(description.get(), static_cast<PangoWeight>(run.weight));
        pango_font_description_set_style(description.get(),
                                         run.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
        pango_font_description_set_absolute_size(description.get(), 64 * PANGO_SCALE);
        const Object<PangoFontset> candidates(pango_font_map_load_fontset(
            map_.get(), context_.get(), description.get(), pango_language_of(tag)));
        std::vector<std::size_t> chosen;
        auto offer = [&](PangoFont* font) {
            Characters shown;
            std::erase_if(wanted, [&](char32_t character) {
                return pango_font_has_char(font, character) != FALSE && shown.insert(character).second;
            });
            if (!shown.empty()) {
                chosen.push_back(place_of(font));
                faces[chosen.back()].characters.merge(shown);
            }
            return wanted.empty();
        };
        pango_fontset_foreach(
            candidates.get(),
            [](PangoFontset*, PangoFont* font, void* taker) -> gboolean {
                return (*static_cast<decltype(offer)*>(taker))(font);
            },
            &offer);
        return chosen;
    }

private:
    std::size_t place_of(PangoFont* font) {
        const FcPattern* pattern = pango_fc_font_get_pattern(PANGO_FC_FONT(font));
        FcChar8* file = nullptr;
        int index = 0;
        FcPatternGetString(pattern, FC_FILE, 0, &file);
        FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
        // The upper half numbers the weights of a variable font, which is exported whole.
        const std::pair<std::string, int> source(reinterpret_cast<const char*>(file), index & 0xFFFF);
        const std::size_t place = std::ranges::find(faces, source, &Face::source) - faces.begin();
        if (place == faces.size())
            faces.push_back({Object<PangoFont>(static_cast<PangoFont*>(g_object_ref(font))), source});
        return place;
    }

    Object<PangoFontMap> map_;
    Object<PangoContext> context_;
};

} // namespace

EditionFonts add_fonts(Files& files, const Exhibit& exhibit) {
    EditionFonts made;
    FaceChooser chooser(exhibit);
    const Characters common = common_characters(exhibit);
    // Texts that a museum's languages all lack come in the catalogue's.
    std::set<std::string> tags{std::string(catalogue_tag)};
    for (const Language& language : exhibit.languages)
        tags.insert(language.tag);
    for (const std::string& tag : tags) {
        Characters all = common;
        Characters on_menu;
        add_characters(on_menu, exhibit.museum);
        const Language* own = exhibit.language(tag);
        for (const Language* source : {own, find_language(*exhibit.shipped_languages, tag)}) {
            add_texts(all, source, "");
            for (const char* start : {"title.", "home.", "bar."})
                add_texts(on_menu, source, start);
        }
        if (own != nullptr)
            add_characters(all, own->name);
        std::set<std::size_t> first;
        nlohmann::json& language = made.members["languages"][tag];
        const auto add_stack = [&](const TextRun& run, const Characters& characters) {
            std::string stack;
            for (const std::size_t place : chooser.choose(run, tag, characters))
                stack += family_at(place) + ',';
            language["stacks"][run.families + '|' + std::to_string(run.weight) + (run.italic ? "|1" : "|0")] =
                stack + "sans-serif";
        };
        for (const TextRun& run : runs_of("1", exhibit, tag))
            add_stack(run, common);
        const std::vector<TextRun> runs = runs_of("a", exhibit, tag);
        for (const TextRun& run : runs) {
            add_stack(run, all);
            if (!run.italic && run.families == runs.front().families)
                for (const std::size_t place : chooser.choose(run, tag, on_menu))
                    first.insert(place);
        }
        language["firstFonts"] = first;
    }
    nlohmann::json& fonts = made.members["fonts"];
    for (const Face& face : chooser.faces) {
        const std::string subset = subset_of(face.tables(), face.characters);
        if (subset.empty()) {
            const auto own = std::ranges::find_if(
                exhibit.fonts, [&](const auto& font) { return font.second.path == face.source.first; });
            throw std::runtime_error((own != exhibit.fonts.end() ? own->first : face.source.first) +
                                     " cannot be made into a font for browsers; use a TTF or OTF file");
        }
        nlohmann::json font = description_of(face);
        font["family"] = family_at(fonts.size());
        font["file"] = files.add_carried(subset);
        fonts.push_back(std::move(font));
        made.notices += '\n' + notice_of(face.tables());
    }
    return made;
}

} // namespace senet::web
