#include "kiosk/exhibit/board/sentence.hpp"

#include "kiosk/exhibit/board/line.hpp"
#include "kiosk/exhibit/content/placeholders.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include <algorithm>

namespace senet {

std::vector<std::string> keys_in(const Exhibit& exhibit, const std::vector<std::string_view>& families) {
    std::vector<std::string> keys;
    const Language* catalogue =
        exhibit.shipped_languages ? find_language(*exhibit.shipped_languages, catalogue_tag) : nullptr;
    for (const auto& [key, text] : (catalogue != nullptr ? *catalogue : exhibit.languages.front()).texts)
        if (const std::string_view name = key;
            base_key(name) == name &&
            std::any_of(families.begin(), families.end(),
                        [name](std::string_view family) { return name.starts_with(family); }))
            keys.push_back(key);
    return keys;
}

Phrase sample_of(const Words& words, std::string_view key) {
    return Line{.key = std::string(key),
                .count = 4,
                .from = 28,
                .to = 28,
                .name = "rival.apprentice.name",
                .sides = "sticks.pale.4"}
        .in(words);
}

Box sentence(const Canvas& canvas, Phrase phrase, const std::vector<std::string_view>& families,
             const std::vector<Phrase>& others, bool lit) {
    const TextStyle style{.size = TypeSize::instruction, .ink = lit ? Ink::ebony : Ink::text};
    std::string name = "sentences";
    for (const std::string_view family : families)
        name += family;
    const Box room = canvas.remembered(name, [&] {
        Boxes all;
        for (const std::string& key : keys_in(canvas.exhibit, families))
            all.push_back(text(sample_of(canvas.words, key), style));
        return stack(std::move(all)).hidden();
    });
    return stack({text_with_room_for(std::move(phrase), others, style), room});
}

} // namespace senet
