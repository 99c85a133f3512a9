#include "kiosk/exhibit/board/tray.hpp"

#include "kiosk/exhibit/board/board_view.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include <algorithm>

namespace senet {
namespace {

constexpr Size sticks_size{170, 104};
constexpr Size stick_size{22, 102};
constexpr float stick_pitch = 41;
constexpr float die_side = 100;
constexpr std::array die_faces{"pieces/die-1", "pieces/die-2", "pieces/die-3",
                               "pieces/die-4", "pieces/die-5", "pieces/die-6"};

/// A number from -1 to 1 that depends only on its arguments, to scatter the sticks.
float scatter(unsigned faces, int stick) {
    return static_cast<float>(Random(faces * 8ULL + stick).fraction() * 2 - 1);
}

/// Sticks and die grow with their room.
float growth_in(Rect tray) {
    return std::max(1.F, std::min(tray.w / sticks_size.w, tray.h / sticks_size.h));
}

/// `flight` runs from 0 to 1 while they are in the air.
void draw_sticks(Canvas& canvas, Rect tray, unsigned faces, float flight, float size) {
    for (int stick = 0; stick < stick_count; ++stick) {
        // Each lands a little after the last, turning over about its long axis on the way.
        const float part = std::clamp(flight * 1.25F - 0.08F * stick, 0.F, 1.F);
        const float spin = std::cos((1 - part) * (1 - part) * half_turn * (4 + stick));
        const bool pale = ((faces >> stick & 1U) != 0) == (spin >= 0);
        const float height = part < 0.8F ? 44 * arch(part / 0.8F) : 6 * arch((part - 0.8F) / 0.2F);
        const float sway = scatter(faces, stick + 4) * arch(part);
        const Point centre{tray.centre().x + (stick_pitch * (stick - 1.5F) + 16 * sway) * size,
                           tray.centre().y - height / size};
        canvas.add(around(centre, stick_size.w * size, stick_size.h * size))
            .showing(stick_art(pale), Fit::stretch)
            .posed({.angle = canvas.aids.reduced_motion ? 0 : 0.1F * scatter(faces, stick) + 0.9F * sway,
                    .scale_x = std::max(0.2F, std::abs(spin)) * (1 + height / 250),
                    .scale_y = 1 + height / 250});
    }
}

void draw_die(Canvas& canvas, Rect tray, int face, float flight, float size) {
    const float left = (1 - flight) * (1 - flight);
    const float height = 40 * (1 - flight) * std::abs(std::sin(flight * 3 * half_turn));
    canvas
        .add(around({tray.centre().x - 40 * left, tray.centre().y - height / size}, die_side * size,
                    die_side * size))
        .showing(die_faces.at((face - 1 + static_cast<int>(left * 7) * 5) % 6))
        .posed({.angle = -left * 3 * half_turn});
}

Box thrower_box(const LiveBoard& board, const std::optional<Toss>& toss, float flight, bool grows = false) {
    constexpr unsigned unthrown = 0b0101;
    return drawing(sticks_size, [thrower = board.thrower(),
                                 shown = toss.value_or(Toss{board.throws().of_sticks(unthrown), unthrown}),
                                 flight, grows](Canvas& canvas, Rect rect) {
        const float size = grows ? growth_in(rect) : 1;
        const float part = canvas.aids.reduced_motion ? 1 : flight;
        if (thrower == Thrower::sticks)
            draw_sticks(canvas, rect, shown.pale_faces, part, size);
        else
            draw_die(canvas, rect, shown.value, part, size);
    });
}

/// Where the sticks or the die lie when they are not being thrown.
Box thrower_outline(Thrower thrower) {
    return drawing(sticks_size, [thrower](Canvas& canvas, Rect rect) {
        if (thrower == Thrower::die) {
            canvas.add(around(rect.centre(), die_side, die_side)).showing("pieces/die-ghost");
            return;
        }
        for (int stick = 0; stick < stick_count; ++stick)
            canvas
                .add(around(rect.centre(), stick_size.w, stick_size.h).moved(stick_pitch * (stick - 1.5F), 0))
                .showing("pieces/stick-ghost", Fit::stretch);
    });
}

bool is_in_the_air(const LiveBoard& board) {
    return board.timeline().is_playing(Beat::Kind::toss);
}

/// The box with the hand on its far end.
Box with_hand(const Box& box, double waited) {
    return stack({box, drawing({}, [waited](Canvas& canvas, Rect rect) {
                      const float x = canvas.right_to_left ? rect.x + 30 : rect.right() - 44;
                      draw_pointer(canvas, {x, rect.bottom() - 44}, waited);
                  })});
}

constexpr Size room_for_hand{44, 0};

/// The last throw or the one in the air, and its value once it has landed.
Box throw_with_value(const Canvas& canvas, const LiveBoard& board, bool large) {
    const bool flying = is_in_the_air(board);
    const std::optional<Toss> toss = flying ? board.timeline().beat()->toss : board.toss();
    // With reduced motion nothing tumbles, so the value need not wait.
    const bool landed = toss && (!flying || canvas.aids.reduced_motion);
    const std::optional<int> shown = landed ? std::optional<int>(toss->value) : std::nullopt;
    Box value = coin(canvas, shown, TypeSize::title);
    if (large)
        value = first_that_fits(
            {coin(canvas, shown, TypeSize::display), coin(canvas, shown, TypeSize::heading), value});
    if (landed && !board.throws().has(toss->value))
        value = stack({value, picture("states/refused", {44, 44}).shrunk(Align::end, Align::end)}).shrunk();
    const Box thrower = thrower_box(board, toss, flying ? board.timeline().progress() : 1, large);
    return row({thrower.growing(large ? 1.6F : 1), value.growing()}, 0);
}

Box in_tray(const Box& contents) {
    return stack({picture("ornament/tray", {}, Fit::stretch), contents.padded(space::gap, space::tight)})
        .unmirrored();
}

} // namespace

const char* stick_art(bool pale) {
    return pale ? "pieces/stick-pale" : "pieces/stick-black";
}

Box coin(const Canvas& canvas, std::optional<int> value, TypeSize size) {
    const float side = type_size(canvas, size) * 1.4F;
    if (!value)
        return blank({side, side});
    return text(canvas.words.literal(std::to_string(*value)), {.size = size, .ink = Ink::ebony, .bold = true})
        .on(Shape::disc, Ink::ivory)
        .at_least({side, side})
        .shrunk();
}

Box empty_tray(const Canvas& canvas, Thrower thrower) {
    return in_tray(
        row({thrower_outline(thrower).growing(), coin(canvas, std::nullopt, TypeSize::title).growing()}, 0));
}

Box tray(const Canvas& canvas, const LiveBoard& board) {
    const Box full = in_tray(throw_with_value(canvas, board, false));
    return board.throw_is_large() ? full_or_brief(empty_tray(canvas, board.thrower()), full) : full;
}

Box large_tray(const Canvas& canvas, const LiveBoard& board) {
    return in_tray(throw_with_value(canvas, board, true).padded(space::gap, space::tight));
}

Box resting_tray(const Canvas& canvas, const LiveBoard& board, const std::string& id) {
    const Words& words = canvas.words;
    const std::optional<Toss>& toss = board.toss();
    return tray(canvas, board)
        .known_as({.id = id,
                   .action = action::ThrowNow{},
                   .label = {toss && !is_in_the_air(board)
                                 ? words("say.pending", {{"count", toss->value}})
                                 : words(by_thrower(board.thrower(), "setup.sticks", "setup.die"))},
                   .rank = Rank::last});
}

Box throw_button(const Canvas& canvas, const LiveBoard& board, const std::string& id) {
    const Button button{
        id,
        canvas.words("match.throw"),
        "",
        action::ThrowNow{},
        Tone::gold,
        {canvas.words(canvas.aids.brief ? "match.throw"
                                        : by_thrower(board.thrower(), "say.throw.sticks", "say.throw.die"))},
        Rank::first};
    const Box sticks = thrower_box(board, board.toss(), 1);
    const Box word = text(button.text, {.size = TypeSize::action, .ink = Ink::ebony, .bold = true});
    const Box contents = first_that_fits(
        {row({sticks, word.unwrapped(), blank(room_for_hand)}, 0), column({word, sticks}, 0)});
    return with_hand(framed_button(canvas, contents.padded(space::tight, space::tight), button),
                     board.waited());
}

Box pointed_button(const Canvas& canvas, const LiveBoard& board, const Button& button) {
    Button gold = button;
    gold.tone = Tone::gold;
    gold.rank = Rank::first;
    const Box contents = row({icon(button.art, extent::icon, Ink::ebony).optional(),
                              text(button.text, {.size = TypeSize::action, .ink = Ink::ebony, .bold = true}),
                              blank(room_for_hand)},
                             space::tight);
    return with_hand(framed_button(canvas, contents.padded(space::gap, space::tight), gold), board.waited());
}

Box value_buttons(const Canvas& canvas, const LiveBoard& board, std::optional<int> typed,
                  const std::string& suffix) {
    Boxes buttons;
    for (int face = 1; face <= die_face_count; ++face) {
        if (board.thrower() == Thrower::sticks && !board.throws().has(face))
            continue;
        const std::string number = std::to_string(face);
        Button button{("value:" + number).append(suffix), canvas.words.literal(number),     "",
                      action::EnterThrow{face},           typed ? Tone::plain : Tone::gold, {},
                      typed ? Rank::last : Rank::first};
        if (typed == face)
            button = {"throw" + suffix,   button.text,  "",
                      action::ThrowNow{}, Tone::chosen, {canvas.words("say.pending", {{"count", face}})},
                      Rank::last};
        const Box numeral =
            text(button.text, {.size = TypeSize::title, .ink = ink_on(button.tone), .bold = true});
        buttons.push_back(framed_button(canvas, numeral, button));
    }
    Box keys =
        first_that_fits({even_row(buttons, space::tight), grid(buttons, 3, space::tight)}).unmirrored();
    if (typed)
        return keys;
    // All are gold, and only the visitor knows which.
    return stack({keys, drawing({}, [suffix](Canvas& on, Rect) {
                      on.suggest("");
                      on.set_first_choice("value:1" + suffix);
                  })});
}

} // namespace senet
