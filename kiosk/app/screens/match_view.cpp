#include "kiosk/app/screens/match_view.hpp"

#include "kiosk/app/board/board_view.hpp"

namespace senet {
namespace {

/// The side whose turn is being shown.
Side side_shown(const Game& game) {
    return game.board().playing() ? game.board().timeline().beat()->side : game.match().position().turn;
}

bool is_throwing_again(const Match& match) {
    return !match.record().empty() && match.record().back().before.turn == match.position().turn;
}

/// On a table, the spools' player sits on the far side.
bool sits_opposite(const Canvas& canvas, const MatchHeader& header, Side side) {
    return canvas.exhibit.display.face_to_face && side == Side::spools &&
           header.plan.opponent != Opponent::computer;
}

Phrase banner_title(const Canvas& canvas, const MatchHeader& header, Side side, bool up) {
    if (header.game.is_computer(side))
        return canvas.words("setup." + name_of(header.plan.level));
    if (header.plan.opponent == Opponent::computer)
        return canvas.words(up ? "match.your-turn" : "match.you");
    return canvas.words("match." + name_of(side));
}

Phrase banner_line(const Canvas& canvas, const MatchHeader& header, Side side, bool up) {
    const Game& game = header.game;
    if (header.plan.opponent == Opponent::pairs) {
        // While a turn's last move plays out, the match has already passed on to the other partner.
        const bool lagging = up && game.match().position().turn != side;
        return canvas.words("match.partner",
                            {{"number", (game.match().partner_up(side) + (lagging ? 1 : 0)) % 2 + 1}});
    }
    if (header.plan.opponent == Opponent::computer)
        return canvas.words("match." + name_of(side));
    return canvas.words(up ? "match.your-turn" : "match.waiting");
}

void draw_banner(Canvas& canvas, const MatchHeader& header, Side side, Rect rect) {
    const Game& game = header.game;
    const bool up = side_shown(game) == side && !(game.match().result() && !game.board().playing());
    const std::size_t start = canvas.mark();
    const std::string piece = "pieces/" + piece_of(side);
    const std::string_view ink = up ? "ebony" : "ivory";
    const Phrase title = banner_title(canvas, header, side, up);
    const Phrase line = banner_line(canvas, header, side, up);

    canvas.add(rect).shaped(up ? Shape::gold : Shape::plaque);
    if (up && !canvas.portrait() && !sits_opposite(canvas, header, side))
        canvas.add_path(Shape::polygon, "gold",
                        {{rect.x + 48, rect.bottom() - 4},
                         {rect.x + 104, rect.bottom() - 4},
                         {rect.x + 76, rect.bottom() + 20}});
    canvas.add(around({rect.x + 76, rect.centre().y}, 108, 108))
        .shaped(Shape::disc, side == Side::cones ? "lapis" : "faience")
        .showing(piece, {6, 2, 96, 96});

    const Rect words = rect.part(142, 6, rect.w - 142 - 268, rect.h - 12);
    canvas.add(words.part(0, 0, words.w, words.h * 0.58F))
        .named("banner:" + name_of(side))
        .saying(title, {.size = 50, .ink = ink, .bold = true, .align = Align::start});
    Item& second = canvas.add(words.part(0, words.h * 0.56F, words.w, words.h * 0.44F))
                       .named("turn:" + name_of(side))
                       .saying(line, {.size = 34, .ink = ink, .align = Align::start});
    if (up && header.plan.opponent != Opponent::computer && !game.board().playing())
        second.labelled({canvas.words("say.turn." + name_of(side)), line}).announce();

    const int pieces = game.match().pieces();
    const int home = pieces - count(shown_position(game.board(), game.match()).of(side));
    const Rect score = rect.part(rect.w - 262, 12, 246, rect.h - 18);
    canvas.add(score.part(0, 0, score.w, 62)).shaped(Shape::tile, side == Side::cones ? "lapis" : "faience");
    for (int index = 0; index < pieces; ++index) {
        Item& slot =
            canvas.add(around({score.centre().x + 47 * (index - (pieces - 1) / 2.F), score.y + 31}, 54, 54));
        if (index < home)
            slot.showing(piece + "-body");
        else
            slot.showing(piece + "-outline").tinted(side == Side::cones ? "ivory" : "ebony");
    }
    canvas.add(score.part(-8, 62, score.w + 16, score.h - 62))
        .named("score:" + name_of(side))
        .saying(canvas.words("match.score", {{"home", home}, {"pieces", pieces}}), {.size = 30, .ink = ink});

    if (sits_opposite(canvas, header, side)) {
        // The tray is out of that player's reach, so their banner throws too.
        if (up && game.awaits_throw())
            canvas.add(rect)
                .named("throw:far")
                .labelled({canvas.words("match.throw")})
                .doing({Verb::throw_now}, Rank::last);
        canvas.turn_round(start, rect);
    }
}

void draw_clock(Canvas& canvas, double seconds_left, Rect rect) {
    const int minutes = static_cast<int>(std::ceil(std::max(seconds_left, 0.0) / 60));
    const bool short_of_time = minutes <= canvas.exhibit.timings.limit_warning_minutes;
    Item& clock = canvas.add(rect)
                      .named("clock")
                      .saying(canvas.words("match.minutes", {{"count", minutes}}),
                              {.size = 38, .ink = short_of_time ? "ebony" : "ivory", .bold = true})
                      .showing("icons/hourglass", {0, 0, 48, 48})
                      .tinted(short_of_time ? "ebony" : "gold");
    clock.look.art_leads_text = true;
    if (short_of_time)
        clock.shaped(Shape::chosen);
}

/// A pair of scales, whose heavier pan is the side that is ahead.
void draw_balance(Canvas& canvas, double cones_chance, Rect rect) {
    const float tilt = std::round(static_cast<float>(cones_chance - 0.5) * 30);
    const Point pivot{rect.centre().x, rect.y + rect.h - 22};
    const Point cones{pivot.x - 88, pivot.y + tilt};
    const Point spools{pivot.x + 88, pivot.y - tilt};
    canvas.add_path(Shape::polygon, "gold-edge",
                    {pivot, {pivot.x + 18, rect.bottom()}, {pivot.x - 18, rect.bottom()}});
    canvas.add_path(Shape::line, "gold", {between(cones, spools, -0.1F), between(cones, spools, 1.1F)});
    canvas.add(around({cones.x, cones.y - 24}, 52, 52)).showing("pieces/cone-body");
    canvas.add(around({spools.x, spools.y - 24}, 52, 52)).showing("pieces/spool-body");
    canvas.add(rect).named("scales").labelled(
        {canvas.words("say.balance", {{"percent", static_cast<int>(std::lround(cones_chance * 100))}})});
}

void draw_words(Canvas& canvas, const MatchHeader& header, Rect rect) {
    const Game& game = header.game;
    const Phrase news = game.board().narrator().headline().in(canvas.words);
    const Phrase cue = cue_for(game).in(canvas.words);
    const std::size_t start = canvas.mark();
    if (!news.shown.empty())
        canvas.add(rect.cell(0, 1, 2, 0))
            .named("narration")
            .saying(news, {.size = 40, .ink = "gold", .bold = true});
    Item& item = news.shown.empty()
                     ? canvas.add(rect).named("narration").saying(cue, {.size = 46})
                     : canvas.add(rect.cell(1, 1, 2, 0)).named("cue").saying(cue, {.size = 40});
    item.announced = game.awaits_entry() || (!game.busy() && !header.keys);
    if (sits_opposite(canvas, header, side_shown(game)))
        canvas.turn_round(start, rect);
}

} // namespace

Line cue_for(const Game& game) {
    const Match& match = game.match();
    const LiveBoard& table = game.board();
    const std::string who = name_of(game.player_of(side_shown(game)));
    const std::string thrower = name_of(table.thrower());
    if (game.awaits_entry())
        return {(who == "computer" ? "cue.enter-for-computer." : "cue.enter.") + thrower};
    if (game.awaits_throw())
        return {is_throwing_again(match) ? "cue.again." + thrower : "cue.throw." + who + "." + thrower};
    if (game.awaits_move() && table.selection().chosen() != 0)
        return preview_line(
            move_of(match.position(), table.selection().chosen(), match.pending().value_or(0)));
    if (game.awaits_move())
        return {"cue.choose", match.pending().value_or(0)};

    const bool thrown = table.playing() ? table.timeline().beat()->kind != Beat::Kind::toss
                                        : match.pending() || match.result();
    if (thrown && table.toss())
        return {"cue.threw." + who, table.toss()->value};
    return {who == "computer" && !table.playing() && is_throwing_again(match) ? "cue.again.computer"
                                                                              : "cue.throwing." + who};
}

void draw_match_header(Canvas& canvas, const MatchHeader& header) {
    const bool large = canvas.aids.large_text;
    const Rect top = large ? Rect{28, 10, 1864, 150} : Rect{98, 78, 1724, 130};
    const float width = (top.w - 280) / 2;
    draw_banner(canvas, header, Side::cones, canvas.pick(top.part(0, 0, width, top.h), {30, 90, 1020, 150}));
    draw_banner(canvas, header, Side::spools,
                canvas.pick(top.part(top.w - width, 0, width, top.h), {30, 256, 1020, 150}));

    const Rect middle = canvas.pick(top.inset(width + 18, 0), {400, 420, 280, 140});
    const bool both = header.seconds_left && header.balance;
    if (header.seconds_left)
        draw_clock(canvas, *header.seconds_left,
                   both ? middle.part(0, -4, middle.w, 58) : around(middle.centre(), middle.w, 70));
    if (header.balance)
        draw_balance(canvas, *header.balance, middle.part(0, both ? middle.h - 72 : 20, middle.w, 72));

    const float words_top = top.bottom() + 10;
    draw_words(canvas, header,
               canvas.pick({large ? 40.F : 200.F, words_top + (large ? 8 : 0), large ? 1840.F : 1520.F,
                            large ? 148.F : 108.F},
                           {30, 566, 1020, 260}));
}

} // namespace senet
