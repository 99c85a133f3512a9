#include "kiosk/exhibit/screens/match/match_view.hpp"

#include "kiosk/exhibit/board/board_view.hpp"
#include "kiosk/exhibit/board/cue.hpp"
#include "kiosk/exhibit/board/rules_name.hpp"
#include "kiosk/exhibit/board/sentence.hpp"
#include "kiosk/exhibit/board/tray.hpp"
#include "kiosk/exhibit/screens/match/match_header.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"

namespace senet {
namespace {

/// One player's part of the screen. Away from a table there is only the one, which serves both sides.
class EdgeBuilder {
public:
    EdgeBuilder(const Canvas& canvas, const MatchScene& scene, std::optional<Side> side)
        : canvas_(canvas), scene_(scene), game_(scene.game), side_(side),
          suffix_(side == Side::spools ? ":far" : ""), up_(side.value_or(shown_side()) == shown_side()) {}

    Edge build() const {
        const Words& words = canvas_.words;
        const House* meaning = scene_.commentary.meaning();
        const Phrase cue = cue_for(game_).in(words);
        const Phrase news = news_for(game_).in(words);
        const Phrase waiting = meaning != nullptr
                                   ? words(meaning->meaning)
                                   : words(by_side(shown_side(), "say.turn.cones", "say.turn.spools"));
        const Phrase shown = !up_ && meaning != nullptr ? waiting
                             : !news.shown.empty()      ? news
                             : up_                      ? cue
                                                        : waiting;
        std::vector<Phrase> meanings;
        if (side_)
            for (const House& house : houses)
                meanings.push_back(words(house.meaning));

        std::vector<Phrase> read{scene_.commentary.remark().in(words), shown};
        if (up_ && shown != cue && !game_.busy())
            read.push_back(cue);
        if (meaning != nullptr && !side_)
            read.push_back(words(meaning->meaning));
        const Box told = sentence(canvas_, shown, match_sentence_families(), meanings, up_);
        const Box aside = up_ ? Box() : meaning_box(canvas_, scene_);
        return {.badge = side_ ? player_badge(canvas_, scene_, *side_) : Box(),
                .sentence = stack({(aside.empty() ? told : told.undrawn()).named("narration" + suffix_),
                                   aside, suffix_.empty() ? stack({turn_item(), cue_item(cue)}) : Box()}),
                .speaker = speaker_button(canvas_, std::move(read), "say" + suffix_),
                .lit = up_,
                .action = throwing(),
                .bar = bar()};
    }

private:
    Side shown_side() const { return game_.board().shown_side(game_.match()); }

    bool speaks_cues() const { return !scene_.using_keys && !canvas_.aids.brief; }

    /// Tells speech what others see at a glance: who is to throw, or how many moves there are.
    Box turn_item() const {
        const Words& words = canvas_.words;
        const Match& match = game_.match();
        const Side side = match.position().turn;
        const Player player = game_.player_of(side);
        const bool brief = canvas_.aids.brief;
        std::vector<Phrase> told;
        if (game_.awaits_move() && !brief)
            told.push_back(words("say.turn.moves", {{"count", count(match.movable())}}));
        if (game_.awaits_throw() || (game_.awaits_entry() && player != Player::computer)) {
            if (!game_.awaits_throw() || !speaks_cues()) {
                if (match.throws_again())
                    told.push_back(words("say.turn.again"));
                else if (player != Player::you)
                    told.push_back(words(by_side(side, "say.turn.cones", "say.turn.spools")));
                else if (!brief)
                    told.push_back(words("say.turn.you"));
            }
            if (scene_.plan.opponent == Opponent::pairs && !match.throws_again())
                told.push_back(words("match.partner", {{"number", match.partner_up(side) + 1}}));
        }
        return told.empty() ? Box()
                            : blank().known_as({.id = "turn", .label = std::move(told), .announced = true});
    }

    /// Scripts and speech always have the cue. The sentence's box draws it whenever there is no news.
    Box cue_item(const Phrase& cue) const {
        const bool waits = !game_.busy() && !game_.match().result();
        const bool spoken = game_.awaits_entry() || (waits && speaks_cues());
        return sentence(canvas_, cue, {}).undrawn().known_as({.id = "cue", .announced = spoken});
    }

    Box throwing() const {
        const LiveBoard& board = game_.board();
        const std::string id = "throw" + suffix_;
        // On a table the sticks pass from edge to edge, so that only one throw is ever in sight.
        const bool has_sticks = !side_ || (up_ && (board.playing() || game_.match().pending()));
        const Box resting =
            has_sticks ? resting_tray(canvas_, board, id) : empty_tray(canvas_, board.thrower()).named(id);
        const std::optional<int> typed = game_.awaits_move() ? game_.correctable_throw() : std::nullopt;
        const Box values = value_buttons(canvas_, board, typed, suffix_);
        const Box gold = throw_button(canvas_, board, id);
        const Box shown = up_ && (game_.awaits_entry() || typed) ? values
                          : up_ && game_.awaits_throw()          ? gold
                                                                 : resting;
        return stack(
            {shown, gold.hidden(), resting.hidden(), scene_.plan.real_throws ? values.hidden() : Box()});
    }

    Bar bar() const {
        const Words& words = canvas_.words;
        const Phrase scales = words("bar.balance");
        // A table has no header to name other rules, so there the button bears their name.
        Button rules = rules_button(words);
        if (const Phrase name = other_rules_name(words, game_.match().rules(), &RuleBook::short_name);
            side_ && !name.shown.empty())
            rules.label = {std::exchange(rules.text, name), name};
        Bar bar = usual_bar(words,
                            {{"hint", words("bar.hint"), "icons/hint", action::AskForHint{}},
                             {"undo", words("bar.undo"), "icons/undo", action::Undo{},
                              game_.can_undo() ? Tone::plain : Tone::off},
                             {"balance",
                              scales,
                              "icons/balance",
                              action::ToggleScales{},
                              Tone::plain,
                              {scales, scene_.cones_chance ? chance_phrase(words, game_, *scene_.cones_chance)
                                                           : words("say.switched-off")}}},
                            {rules});
        const Offer& offer = canvas_.exhibit.offer;
        std::erase_if(bar.trailing, [&](const Button& button) {
            return (button.id == "hint" && !offer.hints) || (button.id == "undo" && !offer.undo);
        });
        if (canvas_.aids.speech)
            bar.trailing.push_back(describe_button(words, action::DescribeBoard{}));
        bar.id_suffix = suffix_;
        return bar;
    }

    const Canvas& canvas_;
    const MatchScene& scene_;
    const Game& game_;
    std::optional<Side> side_;
    std::string suffix_;
    /// It is this player's turn.
    bool up_;
};

} // namespace

const std::vector<std::string_view>& match_sentence_families() {
    static const std::vector<std::string_view> families{"cue.",    "tell.", "first.",
                                                        "refuse.", "lost.", "hint."};
    return families;
}

void draw_match(Canvas& canvas, const MatchScene& scene) {
    const Game& game = scene.game;
    const Selection& selection = game.board().selection();
    const auto chosen =
        game.awaits_move() && !selection.held() ? game.match().move_from(selection.chosen()) : std::nullopt;
    const BoardOptions options{.choosing = game.awaits_move(), .pointed = chosen ? chosen->landing : no_move};
    BoardPage page{.draw_board = [&](Canvas& on, const BoardRoom& room) {
        draw_board(on, room, game.board(), game.match(), options);
    }};
    if (is_across_a_table(scene.plan, canvas.exhibit)) {
        page.header = match_status(canvas, scene);
        page.near = EdgeBuilder(canvas, scene, Side::cones).build();
        page.far = EdgeBuilder(canvas, scene, Side::spools).build();
    } else {
        page.header = match_header(canvas, scene);
        page.brief = brief_match_header(canvas, scene);
        page.near = EdgeBuilder(canvas, scene, std::nullopt).build();
    }
    draw_board_page(canvas, page);
}

} // namespace senet
