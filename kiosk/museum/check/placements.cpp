#include "kiosk/museum/check/placements.hpp"

#include "kiosk/exhibit/board/sentence.hpp"
#include "kiosk/exhibit/screens/lesson/lesson_view.hpp"
#include "kiosk/exhibit/screens/match/match_view.hpp"
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"
#include "kiosk/museum/check/layout.hpp"
#include "kiosk/paint/text.hpp"

namespace senet {

std::vector<std::string> sentences_of(const Exhibit& exhibit, const Scene& scene) {
    if (scene.place == ScreenId::match)
        return keys_in(exhibit, match_sentence_families());
    if (scene.place == ScreenId::puzzle)
        return keys_in(exhibit, puzzle_sentence_families());
    if (scene.place != ScreenId::lesson)
        return {};
    std::vector<std::string> keys = keys_in(exhibit, lesson_sentence_families());
    if (const Lesson* lesson = exhibit.lesson(scene.lesson))
        for (const LessonStep& step : steps_under(*lesson, exhibit.rules_of(lesson->rule_set)))
            keys.insert(keys.end(), {step.text, step.after_throw, step.success, step.retry});
    return keys;
}

std::vector<Misfit> misfits_in(const Exhibit& exhibit, const Scene& scene) {
    std::vector<Misfit> misfits;
    for (const Item& item : scene.view.items)
        if (shows_text(item) && item.look.block.room < 1)
            misfits.push_back({item.look.text, item.look.block.room});

    const Item* box = scene.view.find("narration");
    const Words words(exhibit, scene.language);
    for (const std::string& key :
         box != nullptr ? sentences_of(exhibit, scene) : std::vector<std::string>{}) {
        const Phrase phrase = sample_of(words, key);
        Font font = font_for(exhibit, phrase, {});
        font.sans_serif = box->contents.block.font.sans_serif;
        if (const float room = part_that_fits(*text_measurer().measure(phrase.with_italics(), font),
                                              box->contents.block.size, box->rect.size());
            room < 1)
            misfits.push_back({phrase, room});
    }
    return misfits;
}

} // namespace senet
