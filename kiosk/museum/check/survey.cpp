#include "kiosk/museum/check/survey.hpp"

#include "kiosk/exhibit/board/sentence.hpp"
#include "kiosk/museum/check/placements.hpp"
#include "kiosk/paint/text.hpp"

#include <algorithm>
#include <glib.h>

namespace senet {
namespace {

void note_room(TextPlace& place, const Phrase& phrase, const TextBlock& block, Size box) {
    if (block.pitch <= 0)
        return;
    // Lines are seldom full to their ends.
    constexpr float filled = 0.9F;
    const long length = g_utf8_strlen(phrase.shown.c_str(), std::ssize(phrase.shown));
    const float width =
        wrap(*text_measurer().measure(phrase.with_italics(), block.font), 1e9F).width * block.size;
    const int lines = std::max(1, static_cast<int>((box.h + 0.1F) / block.pitch));
    const float held = filled * static_cast<float>(lines) * box.w / std::max(width, 1.F);
    const int characters = static_cast<int>(static_cast<float>(length) * std::max(1.F, held));
    if (place.characters == 0 || characters < place.characters) {
        place.characters = characters;
        place.lines = lines;
    }
}

} // namespace

std::vector<Phrase> texts_of(const Exhibit& exhibit, const Scene& scene) {
    std::vector<Phrase> texts;
    const auto add = [&](const Phrase& phrase) {
        if (!phrase.key.empty() && std::ranges::find(texts, phrase.key, &Phrase::key) == texts.end())
            texts.push_back(phrase);
    };
    for (const Item& item : scene.view.items)
        add(item.look.text);
    for (const std::string& key : scene.other_keys)
        add(Words(exhibit, scene.language)(key));
    for (const Item& item : scene.view.items)
        for (const Phrase& phrase : item.label)
            add(phrase);
    return texts;
}

std::map<std::string, TextPlace> survey_texts(const Exhibit& exhibit) {
    std::map<std::string, TextPlace> places;
    const Words words(exhibit, exhibit.default_language);
    std::set<ScreenId> kinds_seen;
    const auto survey = [&](const Scene& scene) {
        const auto place_of = [&](const std::string& key, bool in_view) -> TextPlace& {
            TextPlace& place = places[key];
            // The attract loop borrows the texts of other screens, which show them better.
            if (place.scene.empty() || (in_view && (!place.in_view || place.scene.starts_with("attract")) &&
                                        !scene.name.starts_with("attract")))
                place = {scene.name, in_view, place.characters, place.lines};
            return place;
        };
        for (const Item& item : scene.view.items)
            if (!item.look.text.key.empty())
                note_room(place_of(item.look.text.key, true), item.look.text, item.look.block,
                          item.look.block.box);
        for (const Phrase& phrase : texts_of(exhibit, scene))
            place_of(phrase.key, false);
        const Item* box = scene.view.find("narration");
        const bool first_of_kind = scene.place != ScreenId::lesson && kinds_seen.insert(scene.place).second;
        for (const std::string& key : first_of_kind ? sentences_of(exhibit, scene) : scene.other_keys)
            if (box != nullptr && !key.empty())
                note_room(place_of(key, false), sample_of(words, key), box->contents.block, box->rect.size());
    };
    try {
        visit_scenes(text_measurer(), exhibit,
                     {{exhibit.display.width, exhibit.display.height}, exhibit.default_language}, survey,
                     Depth::everything);
    } catch (const std::logic_error&) {
        // The check reports a screen that is too full to walk through. What was found before it still holds.
    }
    return places;
}

} // namespace senet
