#include "kiosk/exhibit/ui/phone_board.hpp"

#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/page.hpp"

#include <algorithm>

namespace senet {
namespace {

/// The parts of the width that the rail takes beside a standing board, and the gate beside a lying one.
constexpr float rail_share = 0.31F;
constexpr float phone_gate_share = 0.105F;
/// Squares that are this much over their least are worth more than the loudspeaker's sign.
constexpr float roomy_square = 1.12F;
/// The row above a lying board has room for a rival's face or a lesson's emblem.
constexpr float least_brief = 160;

/// The sentence on its panel, all of which is the button that reads it aloud.
Box sentence_to_touch(const Canvas& canvas, const Edge& edge, bool with_sign) {
    const Box sign = icon("icons/listen", 44, Ink::text).padded(12, 12).on(Shape::disc, Ink::lapis).shrunk();
    const Box button = drawing({}, [speaker = edge.speaker](Canvas& on, Rect rect) {
        const std::size_t start = on.mark();
        speaker.place(on, rect);
        for (Item& item : on.since(start)) {
            item.look = {};
            item.rect = rect;
        }
    });
    const Box words = row({with_sign ? sign : Box(), edge.sentence.growing()}, space::tight);
    return stack({words.padded(space::gap + 4, space::tight).on(edge.lit ? Shape::paper : Shape::plaque),
                  button})
        .at_least({0, canvas.sizes.target})
        .growing();
}

Boxes buttons_on_plaques(const Canvas& canvas, const Bar& bar, IconPlace place) {
    Boxes boxes;
    for (const Button& button : buttons_in_view(canvas.words, bar, false))
        boxes.push_back(quiet_button(canvas, button, place).on(Shape::tile, Ink::night));
    return boxes;
}

/// The first that leaves a board that length, or else the last.
const Box& first_leaving(const Canvas& canvas, const Boxes& ways, Size room, float length) {
    return *std::find_if(ways.begin(), ways.end() - 1, [&](const Box& way) {
        return way.fits(canvas, {room.w, room.h - length - space::gap});
    });
}

/// The sky, with the frieze if the board can spare its room. Returns what is left for the board.
Rect sky_above(Canvas& canvas, Rect area, float length) {
    return draw_sky(canvas, blank({0, length}), area);
}

void place_brief(Canvas& canvas, const BoardPage& page, Rect rect) {
    if (page.brief.fits(canvas, rect.size()))
        page.brief.place(canvas, rect);
    page.header.unseen().place(canvas, rect);
}

void draw_phone_upright(Canvas& canvas, const BoardPage& page) {
    const Sizes& sizes = canvas.sizes;
    const Edge& edge = page.near;
    const Rect stage = sizes.stage.inset(space::gap, space::gap);
    const float roomy = board_length(10, sizes.square * roomy_square);

    // The action stands beside the sentence if the board can spare the height, and otherwise in the rail.
    const Box action = edge.action.at_most(stage.w * rail_share).at_least({stage.w * rail_share, 0});
    const Box signed_sentence = sentence_to_touch(canvas, edge, true);
    const Box plain_sentence = sentence_to_touch(canvas, edge, false);
    const Boxes ways{row({signed_sentence, action}), row({plain_sentence, action}), signed_sentence,
                     plain_sentence};
    const Box& below = first_leaving(canvas, ways, stage.size(), roomy);
    const Box railed = &below - ways.data() < 2 ? Box() : edge.action;
    const float height =
        std::min(below.height(canvas, stage.w), stage.h - board_length(10, sizes.square) - space::gap);
    const Rect above = sky_above(canvas, stage.part(0, 0, stage.w, stage.h - height - space::gap), roomy);

    const Box controls =
        column(joined({buttons_on_plaques(canvas, edge.bar, IconPlace::above), {railed}}), space::tight);
    const float width = std::max(stage.w * rail_share, controls.widths(canvas).least);
    const Rect board = above.part(0, 0, above.w - width - space::gap, above.h);
    const Rect rail = above.part(above.w - width, 0, width, above.h);
    const float controls_height = controls.height(canvas, width);
    const float gate_height = std::max((rail.h - controls_height) * 0.3F, sizes.square / gate_aspect);
    const Rect gate = largest_within(rail.part(0, rail.h - gate_height, width, gate_height), gate_aspect);
    const float controls_top = rail.h - gate_height - space::tight - controls_height;

    place_brief(canvas, page, rail.part(0, 0, width, controls_top - space::tight));
    if (page.figure.empty())
        page.draw_board(canvas, {board.inset(board_frame, board_frame), gate, true});
    page.figure.place(canvas, board);
    below.place(canvas, stage.part(0, stage.h - height, stage.w, height));
    controls.place(canvas, rail.part(0, controls_top, width, controls_height));
}

void draw_phone_across(Canvas& canvas, const BoardPage& page) {
    const Sizes& sizes = canvas.sizes;
    const Edge& edge = page.near;
    const Rect stage = sizes.stage.inset(space::gap, space::gap);
    const float roomy = board_length(3, sizes.square * roomy_square);

    const auto three = [&](IconPlace place) {
        return grid(buttons_on_plaques(canvas, edge.bar, place), 3, space::tight);
    };
    const Box long_buttons = three(IconPlace::beside);
    const Box buttons =
        long_buttons.widths(canvas).natural < stage.w * 0.42F ? long_buttons : three(IconPlace::above);
    const Size bar{buttons.widths(canvas).natural,
                   std::max({buttons.height(canvas, stage.w), sizes.target * 1.2F, least_brief})};
    const Box action = edge.action.at_most(stage.w * 0.28F);
    const Boxes ways{row({sentence_to_touch(canvas, edge, true), action}),
                     row({sentence_to_touch(canvas, edge, false), action})};
    const Size under_bar{stage.w, stage.h - bar.h - space::gap};
    const Box& below = first_leaving(canvas, ways, under_bar, roomy);
    const float height =
        std::min(below.height(canvas, stage.w), under_bar.h - board_length(3, sizes.square) - space::gap);
    const Rect above = sky_above(canvas, stage.part(0, 0, stage.w, stage.h - height - space::gap),
                                 bar.h + board_length(3, sizes.square * 1.6F));

    const Rect middle = above.part(0, bar.h + space::gap, above.w, above.h - bar.h - space::gap);
    const float gate_width = std::min(middle.w * phone_gate_share, middle.h * gate_aspect);
    const Rect board = middle.part(0, 0, middle.w - gate_width - space::gap, middle.h);
    const Rect gate = middle.part(middle.w - gate_width, middle.h - gate_width / gate_aspect, gate_width,
                                  gate_width / gate_aspect);

    const float brief_width = above.w - bar.w - space::gap;
    place_brief(canvas, page,
                above.part(canvas.right_to_left ? above.w - brief_width : 0, 0, brief_width, bar.h));
    if (page.figure.empty())
        page.draw_board(canvas, {board.inset(board_frame, board_frame), gate});
    page.figure.place(canvas, middle);
    below.place(canvas, stage.part(0, stage.h - height, stage.w, height));
    buttons.place(canvas, above.part(canvas.right_to_left ? 0 : above.w - bar.w, 0, bar.w, bar.h));
}

} // namespace

void draw_phone_board(Canvas& canvas, const BoardPage& page) {
    (canvas.sizes.portrait ? draw_phone_upright : draw_phone_across)(canvas, page);
}

} // namespace senet
