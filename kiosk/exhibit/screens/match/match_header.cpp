#include "kiosk/exhibit/screens/match/match_header.hpp"

#include "kiosk/exhibit/board/geometry.hpp"
#include "kiosk/exhibit/board/large_throw.hpp"
#include "kiosk/exhibit/board/portrait.hpp"
#include "kiosk/exhibit/board/rules_name.hpp"
#include "kiosk/exhibit/screens/house/house_tile.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include <algorithm>

namespace senet {
namespace {

constexpr TextStyle name_style{
    .size = TypeSize::small, .ink = Ink::label, .bold = true, .align = Align::start};
constexpr TextStyle remark_style{.size = TypeSize::body, .italic = true, .align = Align::start};

Phrase name_phrase(const Words& words, const MatchScene& scene, Side side) {
    return words(by_player(scene.game.player_of(side), "match.you", rival_at(scene.plan.level).label,
                           "match.cones", "match.spools"));
}

Box piece_medallion(Side side, float least) {
    return drawing({least, least}, [side](Canvas& canvas, Rect rect) {
        const Rect disc = largest_within(around(rect.centre(), rect.w, std::min(rect.h, 220.F)), 1);
        canvas.add(disc).shaped(Shape::disc, side == Side::cones ? Ink::bright_lapis : Ink::faience);
        canvas.add(disc.inset(disc.w * 0.12F, disc.w * 0.12F))
            .showing(by_side(side, "pieces/cone", "pieces/spool"));
    });
}

/// An outline for each of a side's pieces, filled once it has passed the gate.
Box score(const Canvas& canvas, const MatchScene& scene, Side side, float pitch = 50,
          Ink outline = Ink::muted) {
    const Match& match = scene.game.match();
    const int pieces = match.pieces();
    const int through = pieces - count(scene.game.board().shown_position(match).of(side));
    const Phrase told = canvas.words("match.score", {{"home", through}, {"pieces", pieces}});
    const Box slots = drawing({pitch * pieces, 62}, [=](Canvas& on, Rect rect) {
        for (int index = 0; index < pieces; ++index)
            on.add(around(on.along(rect, pitch * (index + 0.5F)), 64, 64))
                .showing(index < through ? body_art(side) : outline_art(side))
                .tinted(index < through ? Ink::none : outline);
    });
    return slots.known_as(
        {.id = "score:" + name_of(side), .label = {name_phrase(canvas.words, scene, side), told}});
}

Box tally(const Canvas& canvas, const MatchScene& scene) {
    const Words& words = canvas.words;
    const std::vector<Phrase> names{name_phrase(words, scene, Side::cones),
                                    name_phrase(words, scene, Side::spools)};
    Boxes rows{text(words("match.through"),
                    {.size = TypeSize::small, .ink = Ink::muted, .italic = true, .align = Align::end})
                   .optional()};
    for (const Side side : both_sides)
        rows.push_back(row({text_with_room_for(names[index_of(side)], names,
                                               {.size = TypeSize::small, .bold = true, .align = Align::end})
                                .unwrapped()
                                .named("banner:" + name_of(side))
                                .growing(),
                            score(canvas, scene, side)},
                           space::tight));
    return column(std::move(rows), 2);
}

/// In pairs, which partner has the side's turn. Otherwise whether it is their turn at all.
Box turn_line(const Canvas& canvas, const MatchScene& scene, Side side, const TextStyle& style) {
    const Words& words = canvas.words;
    const Match& match = scene.game.match();
    const bool up = scene.game.board().shown_side(match) == side;
    // While a turn's last move plays out, the match has already passed on to the other partner.
    const int partner = (match.partner_up(side) + (up && match.position().turn != side ? 1 : 0)) % 2 + 1;
    const Phrase line = scene.plan.opponent == Opponent::pairs
                            ? words("match.partner", {{"number", partner}})
                            : words(up ? "match.your-turn" : "match.waiting");
    const std::vector<Phrase> others = scene.plan.opponent == Opponent::pairs
                                           ? std::vector<Phrase>{}
                                           : std::vector{words("match.your-turn"), words("match.waiting")};
    return text_with_room_for(line, others, style)
        .known_as({.id = "turn:" + name_of(side),
                   .label = {words(by_side(side, "say.turn.cones", "say.turn.spools")), line}});
}

/// The heavier pan is the side that is ahead.
Box scales(const Canvas& canvas, const Game& game, double cones_chance) {
    return drawing({190, 84},
                   [cones_chance](Canvas& on, Rect rect) {
                       const float tilt = std::round(static_cast<float>(cones_chance - 0.5) * 28);
                       const Point pivot{rect.centre().x, rect.centre().y + 20};
                       const Point cones{pivot.x - 68, pivot.y + tilt};
                       const Point spools{pivot.x + 68, pivot.y - tilt};
                       on.add_path(Shape::polygon, Ink::muted,
                                   {pivot, {pivot.x + 16, pivot.y + 22}, {pivot.x - 16, pivot.y + 22}});
                       on.add_path(Shape::line, Ink::muted,
                                   {between(cones, spools, -0.14F), between(cones, spools, 1.14F)});
                       on.add(around({cones.x, cones.y - 24}, 52, 52)).showing("pieces/cone");
                       on.add(around({spools.x, spools.y - 24}, 52, 52)).showing("pieces/spool");
                   })
        .known_as({.id = "scales", .label = {chance_phrase(canvas.words, game, cones_chance)}});
}

Box labelled_scales(const Canvas& canvas, const Game& game, double cones_chance) {
    return column(
        {scales(canvas, game, cones_chance),
         text(canvas.words("match.ahead"), {.size = TypeSize::small, .ink = Ink::muted, .italic = true})
             .at_most(240)
             .named("scales:label")},
        0);
}

/// The rival and their words, or the name of the player who is up.
Box players_panel(const Canvas& canvas, const MatchScene& scene) {
    const Words& words = canvas.words;
    const Side side = scene.game.board().shown_side(scene.game.match());
    if (scene.plan.opponent != Opponent::computer) {
        const Box name = text(name_phrase(words, scene, side), name_style);
        return speaking(piece_medallion(side, 130),
                        column({name, turn_line(canvas, scene, side, remark_style)}, 0));
    }
    const Rival& rival = rival_at(scene.plan.level);
    const Box face = portrait(words, rival, scene.commentary.mood(scene.game), 130);
    const Box name = text(words(rival.name), name_style);
    const Box remark = text(scene.commentary.remark().in(words), remark_style).named("remark");
    const Box said =
        remark.empty() ? name.padded(space::wide, 0) : speaking({}, column({name.optional(), remark}, 0));
    return row({face, said.growing()}, space::tight);
}

Box rules_name(const Canvas& canvas, const MatchScene& scene, std::string RuleBook::* name) {
    return text(other_rules_name(canvas.words, scene.game.match().rules(), name),
                {.size = TypeSize::small, .ink = Ink::label, .bold = true})
        .named("rule-set");
}

} // namespace

Box clock_box(const Canvas& canvas, double seconds_left) {
    const int minutes = static_cast<int>(std::ceil(std::max(seconds_left, 0.0) / 60));
    const bool short_of_time = minutes <= canvas.exhibit.timings.limit_warning_minutes;
    const Ink ink = short_of_time ? Ink::ebony : Ink::text;
    const Box shown =
        row({icon("icons/hourglass", 44, ink), text(canvas.words("match.minutes", {{"count", minutes}}),
                                                    {.size = TypeSize::small, .ink = ink, .bold = true})},
            4)
            .padded(space::tight, 4);
    return (short_of_time ? shown.on(Shape::paper) : shown).unwrapped().named("clock");
}

Phrase chance_phrase(const Words& words, const Game& game, double cones_chance) {
    return words(game.player_of(Side::cones) == Player::you ? "say.balance.you" : "say.balance",
                 {{"percent", static_cast<int>(std::lround(cones_chance * 100))}});
}

Box match_status(const Canvas& canvas, const MatchScene& scene) {
    return column({scene.seconds_left ? clock_box(canvas, *scene.seconds_left) : Box(),
                   scene.cones_chance ? labelled_scales(canvas, scene.game, *scene.cones_chance) : Box()},
                  4);
}

Box meaning_box(const Canvas& canvas, const MatchScene& scene) {
    const House* house = scene.commentary.meaning();
    if (house == nullptr)
        return {};
    return row({house_tile(canvas, *house, TypeSize::small, 56),
                text(canvas.words(house->meaning), {.size = TypeSize::small, .align = Align::start})
                    .named("meaning")
                    .growing()});
}

Box match_header(const Canvas& canvas, const MatchScene& scene) {
    // The throw and a house's meaning have a place of their own, so neither cuts a remark short.
    constexpr Size middle_size{560, 170};
    const LiveBoard& board = scene.game.board();
    const Box status = match_status(canvas, scene);
    const Box players = players_panel(canvas, scene).growing();
    const Box score = tally(canvas, scene);
    const Box meaning =
        meaning_box(canvas, scene).padded(space::gap, space::tight).on(Shape::plaque).shrunk();
    const Box middle =
        with_large_throw(canvas, board, meaning).at_least({middle_size.w, 0}).at_most(middle_size.w);
    // Where room is short they take the place of the figures, but not of scales that were asked for.
    const Box figures = row({status, blank().growing(), score});
    const Box lower = meaning.empty()      ? figures
                      : scene.cones_chance ? first_that_fits({row({status, meaning.growing()}), meaning})
                                           : meaning;
    const Box stage = with_large_throw(canvas, board, lower);
    const Box across = first_that_fits({row({players, middle, status, score}),
                                        row({players, stage.at_least({middle_size.w, 0})}),
                                        row({players, meaning.growing(), status})});
    const Box upright =
        first_that_fits({column({players, stage.at_least({0, middle_size.h}).growing()}, space::tight),
                         column({players, lower}, space::tight),
                         meaning.empty() || !scene.commentary.remark().empty() ? players : meaning, figures});
    return column({rules_name(canvas, scene, &RuleBook::name), wide_or_narrow(across, upright).growing()}, 0);
}

Box brief_match_header(const Canvas& canvas, const MatchScene& scene) {
    const Words& words = canvas.words;
    constexpr TextStyle small{.size = TypeSize::small, .bold = true};
    const Side up = scene.game.board().shown_side(scene.game.match());
    const Box face =
        scene.plan.opponent == Opponent::computer
            ? picture(rival_at(scene.plan.level).face(scene.commentary.mood(scene.game)), {160, 160})
                  .known_as({.id = "opponent",
                             .label = {words(rival_at(scene.plan.level).name),
                                       words(rival_at(scene.plan.level).description)}})
            : piece_medallion(up, 160);
    const Box rules = rules_name(canvas, scene, &RuleBook::short_name);
    const Box partner = scene.plan.opponent == Opponent::pairs ? turn_line(canvas, scene, up, small) : Box();
    const Box clock = scene.seconds_left ? clock_box(canvas, *scene.seconds_left) : Box();
    const Box needed = column({rules, partner, clock}, 0);
    const Box balance = scene.cones_chance ? scales(canvas, scene.game, *scene.cones_chance) : Box();
    Boxes named;
    Boxes bare;
    // The name next to the face is read as its caption.
    const Side pictured = scene.plan.opponent == Opponent::computer ? Side::spools : up;
    for (const Side side : {pictured, rival_of(pictured)}) {
        // At this size the outlines are hairlines, which need a pale ground.
        bare.push_back(score(canvas, scene, side, 46, Ink::ebony)
                           .padded(space::tight, 0)
                           .on(Shape::tile, Ink::faience)
                           .padded(0, 2)
                           .shrunk());
        named.push_back(column(
            {text(name_phrase(words, scene, side), small).named("banner:" + name_of(side)), bare.back()}, 0));
    }

    // A remark or a house's meaning takes the figures' room for its few seconds.
    const House* house = scene.commentary.meaning();
    const Box remark =
        text(scene.commentary.remark().in(words), {.size = TypeSize::small, .italic = true}).named("remark");
    const Box told = remark.empty() && house != nullptr
                         ? text(words(house->meaning), {.size = TypeSize::small}).named("meaning")
                         : remark;
    const Box bubble = told.padded(space::tight, 2).on(Shape::bubble);
    const Box speaker =
        remark.empty() && house != nullptr ? house_tile(canvas, *house, TypeSize::small, 56) : face;
    const auto arranged = [&](Box (*along)(Boxes, float), float gap) {
        Boxes ways;
        if (!bubble.empty())
            ways = {along({speaker, bubble, column(bare, 0), needed}, space::tight),
                    along({speaker, bubble, needed}, space::tight), along({bubble, rules}, space::tight)};
        return first_that_fits(joined(
            {ways,
             {along(joined({{face, partner}, named, {balance, column({rules, clock}, 0)}}), gap),
              along({face, column(bare, 0), balance, needed}, gap),
              along({column(bare, 0), balance, needed}, gap), along({column(bare, 0), needed}, 0), needed}}));
    };
    return wide_or_narrow(arranged(row, space::wide), arranged(column, space::tight));
}

Box player_badge(const Canvas& canvas, const MatchScene& scene, Side side) {
    const Words& words = canvas.words;
    const TextStyle style{.size = TypeSize::small, .bold = true, .align = Align::start};
    const std::vector<Phrase> names{name_phrase(words, scene, Side::cones),
                                    name_phrase(words, scene, Side::spools)};
    const Box name = scene.plan.opponent == Opponent::pairs
                         ? turn_line(canvas, scene, side, style)
                         : text_with_room_for(names[index_of(side)], names, style);
    return row({piece_medallion(side, 104),
                column({name.unwrapped().named("banner:" + name_of(side)), score(canvas, scene, side)}, 0)},
               space::tight);
}

} // namespace senet
