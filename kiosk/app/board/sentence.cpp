#include "kiosk/app/board/sentence.hpp"

#include "kiosk/exhibit/placeholders.hpp"
#include "kiosk/ui/layout/text_box.hpp"

#include <algorithm>

namespace senet {

Phrase sample_of(const Words& words, std::string_view key) {
    return words(key, {{"count", 4},
                       {"from", 28},
                       {"to", 28},
                       {"winner", 128},
                       {"loser", 108},
                       {"done", 20},
                       {"total", 20}});
}

std::vector<Phrase> longest_texts(const Canvas& canvas, const std::vector<std::string_view>& families) {
    const Exhibit& exhibit = canvas.exhibit;
    const Language& own = canvas.words.language();
    // A text that the language lacks comes from the program's own, or from the default language.
    const Language* shipped =
        exhibit.shipped_languages ? find_language(*exhibit.shipped_languages, own.tag) : nullptr;
    std::vector<Phrase> phrases;
    for (const Language* language :
         {&own, shipped != nullptr ? shipped : exhibit.language(exhibit.default_language)}) {
        if (language == nullptr)
            continue;
        std::vector<std::pair<std::size_t, std::string_view>> lengths;
        for (const std::string_view family : families)
            for (auto text = language->texts.lower_bound(family);
                 text != language->texts.end() && text->first.starts_with(family); ++text)
                if (!text->second.forms.empty() && (language == &own || !own.texts.contains(text->first)))
                    lengths.emplace_back(text->second.forms.begin()->second.size(), base_key(text->first));
        const auto last = lengths.begin() + std::min<std::ptrdiff_t>(5, std::ssize(lengths));
        std::partial_sort(lengths.begin(), last, lengths.end(), std::greater());
        for (auto longest = lengths.begin(); longest != last; ++longest)
            phrases.push_back(sample_of(canvas.words, longest->second));
    }
    return phrases;
}

Box sentence(Phrase phrase, const std::vector<Phrase>& others, bool lit) {
    return text_with_room_for(std::move(phrase), others,
                              {.size = TypeSize::instruction, .ink = lit ? Ink::ebony : Ink::ivory});
}

} // namespace senet
