#include "kiosk/exhibit/ui/board_page.hpp"

#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/page.hpp"
#include "kiosk/exhibit/ui/phone_board.hpp"

#include <algorithm>

namespace senet {
namespace {

/// A lying board leaves this part of the width to its gate.
constexpr float gate_share = 0.165F;
/// The size of a square on a standing board, where there is room for it.
constexpr Size standing_square{182, 116};
/// Its squares narrow in steps of this, so that a slightly longer word seldom moves the board.
constexpr float square_step = 10;
/// A tablet is broader than an upright kiosk, whose stage is this wide. Its board takes a share of the rest.
constexpr float kiosk_stage_width = 1080;
constexpr float board_share = 0.6F;
constexpr float most_widening = 150;
constexpr float least_sentence_height = 120;

Box lit_panel(const Box& contents, bool lit) {
    return contents.on(lit ? Shape::pill : Shape::plaque);
}

Box sentence_beside_speaker(const Edge& edge) {
    return lit_panel(row({edge.speaker, edge.sentence.growing(), blank({space::tight, 0})}, space::gap)
                         .padded(space::gap, space::tight),
                     edge.lit)
        .at_least({0, least_sentence_height});
}

Box sentence_alone(const Edge& edge) {
    return lit_panel(edge.sentence.padded(space::wide, space::tight), edge.lit);
}

/// The bar's note goes above the board when the bar has no room for it.
Box header_with_note(const Canvas& canvas, const BoardPage& page, const Bar& bar) {
    if (shows_note(canvas, bar))
        return page.header;
    return column({page.header.growing(), note_line(page.near.bar.note).optional()}, space::tight);
}

constexpr float standing_width = board_length(3, standing_square.w);

/// The board at the start of `area`, and the gate standing after it.
BoardRoom lying_in(Rect area) {
    const float gate = area.w * gate_share;
    return {.squares = area.part(0, 0, area.w - gate - space::gap, area.h).inset(board_frame, board_frame),
            .gate = {area.right() - gate, area.bottom() - gate / gate_aspect, gate, gate / gate_aspect}};
}

/// The height of a lying board of that width whose squares are square.
float natural_height(float width) {
    return lying_in({0, 0, width, 0}).squares.w * 0.3F + 2 * board_frame;
}

/// The gate at its own shape, on the floor of `room` and at its near side.
Rect gate_within(Rect room) {
    const Rect gate = largest_within(room, gate_aspect);
    return {room.x + (room.w - gate.w) / 4, room.bottom() - gate.h, gate.w, gate.h};
}

/// Keeps room for the gate, and notes in `gate` where that is.
Box room_for_gate(const Sizes& sizes, Rect& gate) {
    const auto note = [&gate](Canvas&, Rect rect) { gate = gate_within(rect); };
    return drawing({sizes.target, sizes.target * 1.7F}, note).growing();
}

void draw_board_or_figure(Canvas& canvas, const BoardPage& page, const BoardRoom& room, Rect whole) {
    if (page.figure.empty())
        page.draw_board(canvas, room);
    else
        page.figure.place(canvas, whole);
}

void draw_lying(Canvas& canvas, const BoardPage& page) {
    const Sizes& sizes = canvas.sizes;
    const Edge& edge = page.near;
    const Rect stage = sizes.stage.inset(space::margin, 0);
    const Box bar = bar_box(canvas, edge.bar);
    const float floor = stage.h - bar.height(canvas, sizes.stage.w) - space::gap;
    // The first row is centred at the limit of reach, so two and a half rows lie below it.
    const auto tallest_board = [&](const Box& below) {
        const float bottom = floor - below.height(canvas, stage.w) - space::gap;
        return (bottom - board_frame - sizes.reach) * 3 / 2.5F + 2 * board_frame;
    };

    const float least = board_length(3, sizes.square);
    Box header = header_with_note(canvas, page, edge.bar);
    Box controls = row({sentence_beside_speaker(edge).growing(), edge.action});
    if (tallest_board(controls) < least) {
        header = column({header.growing().optional(), sentence_alone(edge)}, space::tight);
        controls = row({edge.speaker, edge.action}, space::wide);
    }
    const float controls_height = controls.height(canvas, stage.w);
    const float bottom = floor - controls_height - space::gap;
    const float below_header = bottom - header.height(canvas, stage.w) - 2 * space::tight;
    const float height =
        std::min(tallest_board(controls), std::max(least, std::min(natural_height(stage.w), below_header)));
    const Rect board{stage.x, bottom - height, stage.w, height};
    BoardRoom room = lying_in(board);

    const Rect above = draw_sky(canvas, header, {stage.x, space::tight, stage.w, board.y - 2 * space::tight});
    // The gate is taller than the board if the header leaves it the room.
    const float spare = std::clamp(above.h - header.height(canvas, above.w) - space::wide, 0.F,
                                   std::max(0.F, board.y - room.gate.y));
    room.gate = gate_within({room.gate.x, board.y - spare, room.gate.w, board.h + spare});
    header.place(canvas, above.part(0, 0, above.w, above.h - spare));
    draw_board_or_figure(canvas, page, room, board);
    controls.place(canvas, {stage.x, floor - controls_height, stage.w, controls_height});
    draw_bar(canvas, bar);
}

/// Takes buttons off the end of the bar until the rest fit on one row, and returns them.
std::vector<Button> take_overflow(const Canvas& canvas, Bar& bar) {
    std::vector<Button> taken;
    while (bar_in_one_row(canvas, bar).widths(canvas).least > canvas.sizes.stage.w &&
           bar.leading.size() > 1) {
        std::vector<Button>& from = bar.trailing.empty() ? bar.leading : bar.trailing;
        taken.insert(taken.begin(), from.back());
        from.pop_back();
    }
    return taken;
}

void draw_standing(Canvas& canvas, const BoardPage& page) {
    const Sizes& sizes = canvas.sizes;
    const Edge& edge = page.near;
    const Rect stage = sizes.stage.inset(space::margin, 0);
    Bar shortened = edge.bar;
    const Box overflow = button_rows(canvas, take_overflow(canvas, shortened));
    const Box bar = bar_in_one_row(canvas, shortened);
    const float floor = stage.h - bar.height(canvas, sizes.stage.w) - space::gap;
    const float square = std::min((floor - board_frame - sizes.reach) / 9.5F, standing_square.h * 1.25F);
    const float top = floor - board_length(10, square);

    Rect gate;
    const Box gate_box = room_for_gate(sizes, gate);
    const Box bubble = lit_panel(column({edge.speaker, edge.sentence.growing()}, space::tight)
                                     .padded(space::gap + space::tight, space::gap),
                                 edge.lit);
    const float highest = std::max(top, sizes.reach - sizes.target / 2);
    const float spare = sizes.own_device ? sizes.stage.w - kiosk_stage_width : 0;
    const float widening = std::clamp(spare * board_share, 0.F, most_widening);
    const Size beside{stage.w - standing_width - widening - space::wide, floor - highest};

    // The sentence stands beside the board if it can, and otherwise above it. Only then do squares narrow.
    Box header = header_with_note(canvas, page, shortened);
    Box side = column({bubble, edge.action, overflow, gate_box});
    constexpr float most_of_the_side = 0.45F;
    if (!side.fits(canvas, beside) || bubble.height(canvas, beside.w) > beside.h * most_of_the_side) {
        header = column({header.growing().optional(), sentence_alone(edge)}, space::gap);
        side = column({edge.speaker, edge.action, overflow, gate_box});
    }
    const float lacking =
        side.fits(canvas, beside) ? 0 : side.width_for(canvas, beside.h, stage.w) - beside.w;
    const float most_steps =
        std::max(0.F, std::floor((standing_square.w + widening / 3 - sizes.square) / square_step));
    const float given = 3 * square_step * std::min(std::ceil(lacking / (3 * square_step)), most_steps);

    header.place(canvas,
                 draw_sky(canvas, header, {stage.x, space::tight, stage.w, top - space::tight - space::gap}));
    const Rect board{stage.x, top, standing_width + widening - given, floor - top};
    side.place(canvas, {board.right() + space::wide, highest, beside.w + given, beside.h});
    draw_board_or_figure(canvas, page, {board.inset(board_frame, board_frame), gate, true}, board);
    draw_bar(canvas, bar);
}

void draw_table(Canvas& canvas, const BoardPage& page, const Edge& far_edge) {
    const Sizes& sizes = canvas.sizes;
    const Rect stage = sizes.stage.inset(space::margin, 0);
    const std::array<const Edge*, 2> edges{&page.near, &far_edge};
    std::array<Box, 2> bars;
    std::array<Box, 2> controls;
    std::array<Box, 2> beside_board;
    float bar_height = 0;
    float controls_height = 0;
    for (std::size_t side = 0; side < 2; ++side) {
        const Edge& edge = *edges.at(side);
        Bar bar = edge.bar;
        const Box sentence = sentence_beside_speaker(edge).growing();
        if (sizes.portrait) {
            beside_board.at(side) =
                column({edge.badge.optional(), button_rows(canvas, take_overflow(canvas, bar), bar.id_suffix),
                        edge.action},
                       space::tight);
            controls.at(side) = sentence;
        } else {
            controls.at(side) = row({edge.badge, sentence, edge.action});
        }
        bars.at(side) = bar_box(canvas, bar);
        bar_height = std::max(bar_height, bars.at(side).height(canvas, sizes.stage.w));
        // On a small table the badge gives its room to the sentence.
        const float deepest = (stage.h - 3 * sizes.square) / 2 - board_frame - bar_height - 2 * space::tight;
        if (!sizes.portrait && controls.at(side).height(canvas, stage.w) > deepest)
            controls.at(side) = row({sentence, edge.action}, space::tight);
        controls_height = std::max(controls_height, controls.at(side).height(canvas, stage.w));
    }

    const float least_board = board_length(sizes.portrait ? 10 : 3, sizes.square);
    const float gap =
        std::clamp((stage.h - least_board - 2 * (bar_height + controls_height)) / 4, 2.F, space::gap);
    const Rect near_rect{stage.x, stage.h - bar_height - gap - controls_height, stage.w, controls_height};
    const Rect middle = stage.inset(0, stage.h - near_rect.y + gap);
    canvas.add(sizes.screen).shaped(Shape::fill, Ink::sky);

    BoardRoom room;
    Rect gate;
    const Box gate_box = room_for_gate(sizes, gate);
    if (sizes.portrait) {
        const float side =
            std::max(beside_board[0].widths(canvas).least, beside_board[1].widths(canvas).least);
        const float width = std::min(standing_width, middle.w - side - space::wide);
        room = {.squares = middle.part(0, 0, width, middle.h).inset(board_frame, board_frame),
                .upright = true};
        column({beside_board[1].turned(), page.header.optional(), beside_board[0], gate_box}, space::tight)
            .place(canvas, middle.part(width + space::wide, 0, middle.w - width - space::wide, middle.h));
    } else {
        const Rect board = around(middle.centre(), middle.w,
                                  std::min(middle.h, std::max(natural_height(middle.w), least_board)));
        room = lying_in(board);
        column({page.header.optional(), gate_box}, space::tight)
            .place(canvas, {room.gate.x, middle.y, room.gate.w, board.bottom() - middle.y});
    }
    room.gate = gate;
    room.shared = true;
    page.draw_board(canvas, room);
    for (std::size_t side = 0; side < 2; ++side) {
        const std::size_t start = canvas.mark();
        controls.at(side).place(canvas, near_rect);
        draw_bar(canvas, bars.at(side));
        if (side == 1)
            canvas.turn_round(start, sizes.screen);
    }
}

} // namespace

void draw_board_page(Canvas& canvas, const BoardPage& page) {
    if (page.far)
        draw_table(canvas, page, *page.far);
    else if (canvas.sizes.phone)
        draw_phone_board(canvas, page);
    else if (canvas.sizes.portrait)
        draw_standing(canvas, page);
    else
        draw_lying(canvas, page);
}

Box board_box(const std::function<void(Canvas&, const BoardRoom&)>& draw_board) {
    const Box lying = drawing({1000, 340}, [draw_board](Canvas& canvas, Rect rect) {
        const Rect board = around(rect.centre(), rect.w, std::min(rect.h, natural_height(rect.w)));
        BoardRoom room = lying_in(board);
        room.gate = gate_within({room.gate.x, rect.y, room.gate.w, board.bottom() - rect.y});
        draw_board(canvas, room);
    });
    const Box standing = drawing({700, 800}, [draw_board](Canvas& canvas, Rect rect) {
        const Rect board =
            rect.part(0, 0, standing_width * (canvas.sizes.phone ? phone_enlargement : 1), rect.h);
        const Rect side = rect.part(board.w + space::wide, 0, rect.w - board.w - space::wide, rect.h);
        draw_board(canvas, {board.inset(board_frame, board_frame), gate_within(side), true});
    });
    return wide_or_narrow(lying, standing);
}

} // namespace senet
