#include "kiosk/paint/fonts.hpp"

#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>
#include <unicode/locid.h>

#include <mutex>
#include <sstream>

namespace senet {
namespace {

/// A configuration takes megabytes, so all threads share the one for the newest files.
std::shared_ptr<FcConfig> configuration_with(const std::string& files) {
    static std::mutex mutex;
    static std::string known_files;
    static std::shared_ptr<FcConfig> known;
    const std::lock_guard lock(mutex);
    if (files != known_files) {
        known.reset(FcInitLoadConfigAndFonts(), FcConfigDestroy);
        known_files = files;
        std::istringstream lines(files);
        for (std::string file; std::getline(lines, file);)
            FcConfigAppFontAddFile(known.get(), reinterpret_cast<const FcChar8*>(file.c_str()));
    }
    return known;
}

} // namespace

Object<PangoFontMap> font_map_with(const std::string& files) {
    if (files.empty())
        return Object<PangoFontMap>(
            static_cast<PangoFontMap*>(g_object_ref(pango_cairo_font_map_get_default())));
    Object<PangoFontMap> map(pango_cairo_font_map_new());
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map.get()), configuration_with(files).get());
    return map;
}

PangoLanguage* pango_language_of(const std::string& tag) {
    if (!tag.starts_with("zh"))
        return pango_language_from_string(tag.c_str());
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale(tag.c_str());
    locale.addLikelySubtags(status);
    return pango_language_from_string(icu::Locale(locale.getLanguage(), locale.getCountry()).getName());
}

bool has_font_named(const std::string& family, const std::string& files) {
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern(FcPatternCreate(),
                                                                          FcPatternDestroy);
    FcPatternAddString(pattern.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family.c_str()));
    const std::unique_ptr<FcObjectSet, decltype(&FcObjectSetDestroy)> wanted(
        FcObjectSetBuild(FC_FAMILY, nullptr), FcObjectSetDestroy);
    const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> fonts(
        FcFontList(files.empty() ? nullptr : configuration_with(files).get(), pattern.get(), wanted.get()),
        FcFontSetDestroy);
    return fonts && fonts->nfont > 0;
}

} // namespace senet
