// Tries a font with the libraries that will draw it, so that one that would crash them crashes only this
// program.
#include "kiosk/programs/picture/picture.hpp"

#include <fontconfig/fontconfig.h>
// It needs the header above, and brings in FreeType.
#include <fontconfig/fcfreetype.h>

#include <set>

namespace senet::helper {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t most_megabytes = 100;

[[noreturn]] void refuse(const std::string& cause, Fault kind = Fault::damaged) {
    throw Failure({kind, cause + "; copy it again, as a TrueType or OpenType file"});
}

void test_letters(FT_Face face) {
    if (!FT_IS_SCALABLE(face) || face->num_glyphs < 2)
        refuse("it has no outlines, or is cut short");
    // Far beyond the widest ligature. Drawing a larger one could take all the memory.
    constexpr int pixels = 16;
    constexpr FT_Pos largest = FT_Pos{40} * pixels * 64;
    FT_Set_Pixel_Sizes(face, 0, pixels);
    for (FT_Long index = 0; index < face->num_glyphs; ++index)
        if (FT_Load_Glyph(face, index, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0 ||
            std::max(face->glyph->metrics.width, face->glyph->metrics.height) > largest)
            refuse("its letters are damaged");
}

} // namespace

nlohmann::json copy_font(const fs::path& file, const fs::path& folder) {
    if (fs::file_size(file) > most_megabytes << 20)
        throw Failure({Fault::too_large,
                       "it is larger than the limit of " + std::to_string(most_megabytes) + " MB",
                       {{"megabytes", std::to_string(most_megabytes)}}});
    const fs::path copy = folder / font_name;
    if (std::error_code failure; !fs::copy_file(file, copy, failure))
        throw Failure({.sentence = "it cannot be copied: " + failure.message()}, cannot_write);
    fs::permissions(copy, fs::perms::owner_all | fs::perms::group_read | fs::perms::others_read);

    FT_Library library = nullptr;
    FT_Init_FreeType(&library);
    const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> owner(library, FT_Done_FreeType);
    std::set<std::string> families;
    // The faces of a collection mostly share their letters.
    std::set<FT_Long> sizes_tested;
    for (FT_Long index = 0, count = 1; index < count; ++index) {
        FT_Face face = nullptr;
        if (FT_New_Face(library, copy.c_str(), index, &face) != 0)
            refuse("it is damaged, or is not a font", Fault::not_a_font);
        count = face->num_faces;
        if (constexpr FT_Long many = 10'000;
            face->num_glyphs < many || sizes_tested.insert(face->num_glyphs).second)
            test_letters(face);
        const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern(
            FcFreeTypeQueryFace(face, reinterpret_cast<const FcChar8*>(copy.c_str()), index, nullptr),
            FcPatternDestroy);
        FcChar8* family = nullptr;
        if (face->family_name == nullptr || !pattern ||
            FcPatternGetString(pattern.get(), FC_FAMILY, 0, &family) != FcResultMatch)
            refuse("it has no name, or is cut short");
        families.emplace(reinterpret_cast<const char*>(family));
    }
    return {{"families", families},
            {"files", {{font_name, fs::file_size(copy)}}},
            {"links", nlohmann::json::array()}};
}

} // namespace senet::helper
