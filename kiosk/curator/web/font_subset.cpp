#include "kiosk/curator/web/font_subset.hpp"

#include <hb-ot.h>
#include <hb-subset.h>

#include <array>
#include <map>
#include <memory>
#include <vector>

namespace senet::web {
namespace {

template <typename Thing>
using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;
using Glyphs = std::map<char32_t, hb_codepoint_t>;

constexpr std::array<hb_ot_name_id_t, 4> notice_names{HB_OT_NAME_ID_FULL_NAME, HB_OT_NAME_ID_COPYRIGHT,
                                                      HB_OT_NAME_ID_LICENSE, HB_OT_NAME_ID_LICENSE_URL};

hb_codepoint_t lining_glyph(hb_font_t* font, hb_codepoint_t digit) {
    const Owned<hb_buffer_t> buffer(hb_buffer_create(), hb_buffer_destroy);
    hb_buffer_add_codepoints(buffer.get(), &digit, 1, 0, 1);
    hb_buffer_set_script(buffer.get(), HB_SCRIPT_LATIN);
    hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
    const hb_feature_t lining{HB_TAG('l', 'n', 'u', 'm'), 1, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
    hb_shape(font, buffer.get(), &lining, 1);
    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    return count == 1 ? glyphs->codepoint : 0;
}

/// A `cmap` table with one subtable, for Windows and all of Unicode, in format 12.
std::string character_map(const Glyphs& glyphs) {
    const auto count = static_cast<std::uint32_t>(glyphs.size());
    std::vector<std::uint32_t> words{1, 3 << 16 | 10, 12, 12 << 16, 16 + 12 * count, 0, count};
    for (const auto& [character, glyph] : glyphs)
        words.insert(words.end(), {character, character, glyph});
    std::string table;
    for (const std::uint32_t word : words)
        for (const int shift : {24, 16, 8, 0})
            table += static_cast<char>(word >> shift);
    return table;
}

Owned<hb_face_t> with_lining_numerals(hb_face_t* face, const std::set<char32_t>& characters) {
    const Owned<hb_font_t> font(hb_font_create(face), hb_font_destroy);
    Glyphs usual;
    for (const char32_t character : characters)
        if (hb_codepoint_t glyph = 0; hb_font_get_nominal_glyph(font.get(), character, &glyph) != 0)
            usual[character] = glyph;
    Glyphs lining = usual;
    for (auto& [character, glyph] : lining)
        if (character >= '0' && character <= '9')
            if (const hb_codepoint_t other = lining_glyph(font.get(), character); other != 0)
                glyph = other;
    if (lining == usual)
        return {hb_face_reference(face), hb_face_destroy};

    const Owned<hb_face_t> builder(hb_face_builder_create(), hb_face_destroy);
    const std::string map = character_map(lining);
    unsigned count = hb_face_get_table_tags(face, 0, nullptr, nullptr);
    std::vector<hb_tag_t> tags(count);
    hb_face_get_table_tags(face, 0, &count, tags.data());
    for (const hb_tag_t tag : tags) {
        const Owned<hb_blob_t> table(
            tag == HB_TAG('c', 'm', 'a', 'p')
                ? hb_blob_create(map.data(), map.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr)
                : hb_face_reference_table(face, tag),
            hb_blob_destroy);
        hb_face_builder_add_table(builder.get(), tag, table.get());
    }
    const Owned<hb_blob_t> whole(hb_face_reference_blob(builder.get()), hb_blob_destroy);
    return {hb_face_create(whole.get(), 0), hb_face_destroy};
}

} // namespace

std::string subset_of(hb_face_t* face, const std::set<char32_t>& characters) {
    const Owned<hb_subset_input_t> input(hb_subset_input_create_or_fail(), hb_subset_input_destroy);
    for (const char32_t character : characters)
        hb_set_add(hb_subset_input_unicode_set(input.get()), character);
    for (const hb_ot_name_id_t name : notice_names)
        hb_set_add(hb_subset_input_set(input.get(), HB_SUBSET_SETS_NAME_ID), name);
    hb_subset_input_set_flags(input.get(), HB_SUBSET_FLAGS_NO_HINTING | HB_SUBSET_FLAGS_DESUBROUTINIZE);

    const Owned<hb_face_t> subset(
        hb_subset_or_fail(with_lining_numerals(face, characters).get(), input.get()), hb_face_destroy);
    if (!subset || hb_face_get_glyph_count(face) == 0)
        return {};
    const Owned<hb_blob_t> blob(hb_face_reference_blob(subset.get()), hb_blob_destroy);
    unsigned size = 0;
    const char* bytes = hb_blob_get_data(blob.get(), &size);
    return {bytes, size};
}

std::string notice_of(hb_face_t* face) {
    std::string notice;
    for (const hb_ot_name_id_t name : notice_names) {
        unsigned size = hb_ot_name_get_utf8(face, name, HB_LANGUAGE_INVALID, nullptr, nullptr) + 1;
        std::string text(size, '\0');
        hb_ot_name_get_utf8(face, name, HB_LANGUAGE_INVALID, &size, text.data());
        if (size > 0)
            notice.append(text, 0, size).append(1, '\n');
    }
    return notice;
}

} // namespace senet::web
