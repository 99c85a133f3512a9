#include "kiosk/exhibit/screens/card/card_view.hpp"

#include "kiosk/exhibit/ui/layout/figures.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

namespace senet {
namespace {

constexpr Size padding{28, 18};
constexpr TextStyle paragraph{.size = TypeSize::instruction, .ink = Ink::ebony, .align = Align::start};

Box line_of(const Words& words, const std::string& key, const char* id, TextStyle style,
            bool announced = false) {
    style.align = Align::start;
    return key.empty() ? Box() : text(words(key), style).known_as({.id = id, .announced = announced});
}

Box caption_of(const Canvas& canvas, const Card& card, Ink ink) {
    // Such a picture is ours, and must never pass for evidence.
    const bool is_shipped = !card.picture.empty() && !canvas.exhibit.picture_facts.contains(card.picture);
    const TextStyle style{.size = TypeSize::small, .ink = ink};
    return column({line_of(canvas.words, is_shipped ? "explore.drawing" : "",
                           card.caption.empty() ? "caption" : "drawing", style),
                   line_of(canvas.words, card.caption, "caption", style)},
                  0);
}

Boxes label_of(const Words& words, const Card& card) {
    const TextStyle quiet{.size = TypeSize::small, .ink = Ink::muted, .align = Align::start};
    Boxes lines{
        line_of(words, card.date, "date", {}, true), line_of(words, card.material, "material", {}, true),
        card.number.empty() ? Box()
                            : text(words("explore.number", {{"number", card.number}}), quiet).named("number"),
        line_of(words, card.credit, "credit", quiet)};
    std::erase_if(lines, [](const Box& line) { return line.empty(); });
    return lines;
}

Box location_of(const Words& words, const Card& card) {
    const Box where = line_of(words, card.location, "location", {.bold = true}, true);
    return where.empty() ? where
                         : row({icon("icons/place", 56, Ink::name), where}, space::tight)
                               .padded(space::gap, space::gap)
                               .on(Shape::plaque);
}

Box on_paper(const Box& box) {
    return box.padded(padding.w, padding.h).on(Shape::paper);
}

Pages pages_on_paper(Pages pages) {
    return framed_pages(std::move(pages), on_paper, 2 * padding.w);
}

/// A text on paper, in as many parts as it takes, each between `above` and a speaker that reads `also_read`
/// first.
Boxes text_panels(const Canvas& canvas, const Phrase& whole, const Box& above, const Box& beside_speaker,
                  const std::vector<Phrase>& also_read, Size room) {
    const float width = room.w - 2 * padding.w;
    const float taken = 2 * padding.h + above.height(canvas, width) + canvas.sizes.target + 2 * space::tight;
    Boxes panels;
    for (const Phrase& part : in_parts(canvas, whole, paragraph, {width, room.h - taken})) {
        std::vector<Phrase> read = panels.empty() ? also_read : std::vector<Phrase>{};
        read.push_back(part);
        panels.push_back(
            on_paper(column({above, text(part, paragraph).announced("narration").growing(),
                             row({beside_speaker, blank().growing(), speaker_button(canvas, read)})},
                            space::tight)));
    }
    return panels;
}

/// The least height for a panel that is worth reading.
float least_panel(const Canvas& canvas) {
    constexpr float lines = 4.8F;
    return 2 * padding.h + canvas.sizes.target + space::gap + lines * type_size(canvas, paragraph.size);
}

Boxes hotspot_pages(const Canvas& canvas, const Card& card, std::size_t index, Size room) {
    const Words& words = canvas.words;
    const Hotspot& spot = card.hotspots[index];
    const Phrase title = spot.title.empty()
                             ? words("explore.hotspot", {{"number", static_cast<int>(index) + 1}})
                             : words(spot.title);
    const Box heading =
        row({hotspot_number(canvas, index, false).at_least({84, 84}).shrunk(),
             text(title,
                  {.size = TypeSize::instruction, .ink = Ink::heading, .bold = true, .align = Align::start})
                 .announced("hotspot-title")
                 .growing()});
    // The enlargement gives its room to a text that needs it. On a phone it would be a sliver.
    const Box detail = full_or_brief(hotspot_detail(card, spot).at_least({0, room.h * 0.3F}), {});
    const Boxes shown =
        text_panels(canvas, words(spot.text), column({detail, heading}, space::tight), {}, {title}, room);
    return shown.size() == 1 && shown[0].fits(canvas, room)
               ? shown
               : text_panels(canvas, words(spot.text), heading, {}, {title}, room);
}

/// The label stands with the text if both have room, and otherwise on a page after it.
Boxes story_pages(const Canvas& canvas, const Card& card, Size room) {
    const Words& words = canvas.words;
    const Box sources =
        card.sources.empty()
            ? Box()
            : wide_button(canvas, {"sources", words("explore.sources"), "icons/rules", action::ShowSources{}},
                          TypeSize::small);
    std::vector<Phrase> read;
    for (const std::string* key :
         {&card.title, &card.description, &card.date, &card.material, &card.location})
        if (words.has(*key))
            read.push_back(words(*key));
    const Boxes lines = label_of(words, card);
    const Box label = lines.empty() ? Box() : column(lines, 0);
    const Box location = location_of(words, card);
    const auto height_of = [&](const Box& box) {
        return box.empty() ? 0 : box.height(canvas, room.w) + space::gap;
    };
    const float left = room.h - height_of(label) - height_of(location);
    const bool together = left >= std::min(room.h, least_panel(canvas));
    Boxes pages =
        text_panels(canvas, words(card.text), {}, sources, read, {room.w, together ? left : room.h});
    for (Box& page : pages)
        page = together ? column({label, page.growing(), location}) : page;
    return together ? pages
                    : joined({pages, list_pages(joined({lines, {location}}), space::tight)(canvas, room)});
}

} // namespace

Pages source_pages(std::vector<std::string> sources) {
    return [sources = std::move(sources)](const Canvas& canvas, Size room) {
        const Box title = text(canvas.words("explore.sources"),
                               {.size = TypeSize::title, .ink = Ink::heading, .bold = true})
                              .announced("title");
        const Words english(canvas.exhibit, catalogue_tag);
        Boxes works;
        for (const std::string& source : sources)
            works.push_back(text(english.literal(source),
                                 {.size = TypeSize::label, .ink = Ink::ebony, .align = Align::start})
                                .announced("source:" + std::to_string(works.size() + 1))
                                .unmirrored());
        const auto titled = [&](const Box& page) { return column({title, page}, space::wide); };
        return pages_on_paper(framed_pages(list_pages(std::move(works), space::wide), titled))(canvas, room);
    };
}

Pages card_pages(const Card& card, const CardReading& reading, const std::vector<Finger>& fingers) {
    return [&card, reading, &fingers](const Canvas& canvas, Size room) {
        const Box caption = caption_of(canvas, card, Ink::muted);
        const Box figure = card_picture(canvas, card, reading, fingers, caption);
        const Box rule =
            drawing({0, 2}, [](Canvas& on, Rect rect) { on.add(rect).shaped(Shape::fill, Ink::gold_edge); });
        const Box title = column(
            {line_of(canvas.words, card.title, "title", {.size = TypeSize::action, .bold = true}, true), rule,
             figure.empty() ? caption : Box()},
            space::tight);
        const bool detail = reading.hotspot && *reading.hotspot < card.hotspots.size() && !figure.empty();
        const auto words = [&](const Canvas&, Size told) {
            return detail ? hotspot_pages(canvas, card, *reading.hotspot, told)
                          : story_pages(canvas, card, told);
        };
        const auto titled = [&](const Box& page) { return column({title, page.growing()}); };
        return with_figure(figure, framed_pages(words, titled))(canvas, room);
    };
}

Pages card_poster(const Card& card) {
    return [&card](const Canvas& canvas, Size room) {
        const Words& words = canvas.words;
        const Box figure = column(
            {picture(card.picture, {300, 225}).named("picture").growing(),
             caption_of(canvas, card, Ink::ebony).shrunk(),
             line_of(words, card.credit, "credit", {.size = TypeSize::small, .ink = Ink::ebony}).shrunk()},
            space::tight);
        const Box title =
            line_of(words, card.title, "title", {.size = TypeSize::title, .ink = Ink::heading, .bold = true});
        const auto parts = [&](const Canvas&, Size told) {
            const Size below{told.w, told.h - title.height(canvas, told.w) - space::wide};
            Boxes pages;
            for (const Phrase& part : in_parts(canvas, words(card.text), paragraph, below))
                pages.push_back(column({title, text(part, paragraph).named("narration")}, space::tight));
            return pages;
        };
        return pages_on_paper(with_small_figure(figure, parts))(canvas, room);
    };
}

} // namespace senet
