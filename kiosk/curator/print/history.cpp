// The school kit's page of history, with questions to answer in the gallery.
#include "kiosk/curator/print/parts.hpp"

namespace senet {

void add_history(Booklet& booklet) {
    constexpr const char* picture = "cards/nefertari";
    constexpr Type plain{.size = 42, .align = Align::start};
    const Words& words = booklet.words;
    Pen& pen = booklet.pen;
    booklet.start_part(words("school.history"), Orientation::portrait);
    booklet.skip(20);

    constexpr float caption_height = 56;
    const auto draw_picture = [&](Rect box) {
        pen.picture(picture, box.part(0, 0, box.w, box.h - caption_height));
        // The museum may have put a photograph in its place.
        if (!words.exhibit().picture_facts.contains(picture))
            pen.squeeze({words("explore.drawing"), {.size = 32}, inks::grey},
                        box.part(0, box.h - caption_height, box.w, caption_height));
    };
    booklet.add(Entry{760,
                      570 + caption_height,
                      draw_picture,
                      {{words("school.history.age"), plain}, {words("school.history.queen"), plain}}});
    booklet.add(Paragraph{words("school.history.meaning"), plain});

    booklet.add_subheading(words("school.gallery"));
    constexpr std::array questions{"school.gallery.squares", "school.gallery.throw", "school.gallery.sign",
                                   "school.gallery.rule"};
    int number = 0;
    for (const char* question : questions) {
        ++number;
        booklet.add(Entry{80,
                          90,
                          [&](Rect box) { draw_number(booklet, number, box.centre()); },
                          {{words(question), plain}}});
        const Rect blank = booklet.take(190);
        pen.line({{blank.x, blank.bottom() - 24}, {blank.right(), blank.bottom() - 24}},
                 {inks::lapis, 3, true});
    }
}

} // namespace senet
