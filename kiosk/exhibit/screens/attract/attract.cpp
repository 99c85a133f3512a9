// The attract loop: a demonstration game, the houses and a history card in turn, always under the
// exhibit's name and its line about Egypt. Each scene is laid out differently and the whole drifts a
// little each time, so that nothing burns into the screen.
#include "kiosk/exhibit/board/board_view.hpp"
#include "kiosk/exhibit/board/game.hpp"
#include "kiosk/exhibit/board/houses.hpp"
#include "kiosk/exhibit/board/narration.hpp"
#include "kiosk/exhibit/board/sentence.hpp"
#include "kiosk/exhibit/board/tray.hpp"
#include "kiosk/exhibit/screens/attract/invitations.hpp"
#include "kiosk/exhibit/screens/card/card_view.hpp"
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"
#include "kiosk/exhibit/ui/page.hpp"

namespace senet {
namespace {

enum class AttractScene : std::uint8_t { game, houses, card };

constexpr std::array<double, 3> scene_seconds{50, 24, 16};
constexpr double wipe_seconds = 0.6;
/// How long the end of a demonstration game stays on the board.
constexpr double finale_seconds = 4;

/// Three pieces a side, within a throw or two of the houses, where the most happens.
Position among_the_houses(Random& random) {
    constexpr Square first = 16;
    constexpr int squares = 10;
    Position position;
    for (const Side side : both_sides)
        while (count(position.of(side)) < 3)
            if (const Square square = first + random.below(squares); !position.at(square))
                position.pieces[index_of(side)] |= only(square);
    return position;
}

class Attract : public Screen {
public:
    ScreenId id() const override { return ScreenId::attract; }
    void back(const Context&) override {}
    void enter(const Context& context) override { deal(context); }
    void reload(const Context& context) override { deal(context); }
    void hear(const Thought& thought, const Context&) override { game_->hear(thought); }
    const Match* match() const override {
        return scene() == AttractScene::game && !resting_ ? &game_->match() : nullptr;
    }

    void advance(double seconds, bool, const Context& context) override {
        resting_ = !context.environment.open;
        if (resting_)
            return;
        shown_for_ += seconds;
        if (scene() == AttractScene::game) {
            game_->advance(seconds, context);
            if (!game_->busy() && (ended_for_ += seconds) > finale_seconds)
                deal(context);
        }
        if (shown_for_ >= scene_seconds.at(turn_ % 3)) {
            if (scene() == AttractScene::card)
                ++context.environment.cards_attracted
                      [context.exhibit.languages[language_now(context.exhibit, context.words())].tag];
            shown_for_ = 0;
            ++turn_;
            turn_ += scene() == AttractScene::card && context.exhibit.cards.empty() ? 1 : 0;
        }
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const Rect screen = canvas.sizes.screen;
        if (!facts.environment.open)
            return blank()
                .on(Shape::fill, Ink::black)
                .known_as({"wake", action::Stay{}})
                .place(canvas, screen);

        const std::size_t language = language_now(canvas.exhibit, canvas.words);
        const std::string& tag = canvas.exhibit.languages[language].tag;
        canvas.set_language(tag);
        const auto shown = facts.environment.cards_attracted.find(tag);
        const std::size_t card =
            language + (shown != facts.environment.cards_attracted.end() ? shown->second : 0);

        const Box invite = invitations(canvas, language, scene() != AttractScene::houses);
        const Box whole = scene() == AttractScene::game ? column({game_scene(canvas).growing(), invite})
                          : scene() == AttractScene::houses
                              ? column({houses_scene(canvas).growing(), invite})
                              : column({card_scene(canvas, card).growing(), invite, egypt_line(canvas)});
        const Rect area = canvas.sizes.stage.inset(space::margin, space::gap + space::tight);
        // The frieze shows in one scene of the three.
        const Rect room = draw_sky(canvas, scene() == AttractScene::game ? whole : blank(screen.size()), area,
                                   static_cast<float>(turn_ * 53));
        whole.place(canvas, room.moved(static_cast<float>(turn_ * 7 % 17) - 8,
                                       static_cast<float>(turn_ * 5 % 9) - 4));
        canvas.set_scene(turn_, turn_ == 0 ? 1 : static_cast<float>(shown_for_ / wipe_seconds));
    }

private:
    AttractScene scene() const { return static_cast<AttractScene>(turn_ % 3); }

    /// Each round of three scenes is in the next language, from that of the `words`.
    std::size_t language_now(const Exhibit& exhibit, const Words& words) const {
        const auto first = static_cast<std::size_t>(&words.language() - exhibit.languages.data());
        return (first + turn_ / 3) % exhibit.languages.size();
    }

    void deal(const Context& context) {
        Random& seeds = context.environment.demonstration_seeds;
        const Match start(among_the_houses(seeds), context.exhibit.rules);
        game_ = std::make_unique<Game>(start, seeds.next(), BoardUse::demonstration, std::array{true, true},
                                       ai::Level::scribe);
        ended_for_ = 0;
    }

    Line caption() const {
        const LiveBoard& board = game_->board();
        const Side side = board.shown_side(game_->match());
        if (const auto& result = game_->match().result(); result && result->winner && !board.playing())
            return {by_side(*result->winner, "result.won.cones", "result.won.spools")};
        if (!board.narrator().news().empty())
            return board.narrator().news();
        if (board.toss() && !board.timeline().is_playing(Beat::Kind::toss) &&
            (board.playing() || game_->match().pending()))
            return threw_line(game_->player_of(side), board.toss()->value);
        return {by_side(side, "cue.throwing.cones", "cue.throwing.spools")};
    }

    static Box egypt_line(const Canvas& canvas) {
        return text(canvas.words("title.line"), {.size = TypeSize::instruction, .ink = Ink::label})
            .named("subtitle");
    }

    Box game_scene(const Canvas& canvas) const {
        const Box name = exhibit_name(canvas.words).named("title");
        const Box signs = picture("ornament/title-signs", {230, 90})
                              .padded(space::gap, space::tight)
                              .on(Shape::paper)
                              .shrunk();
        const Box title =
            wide_or_narrow(row({name, signs.optional(), egypt_line(canvas).at_most(640)}, space::wide),
                           column({name, egypt_line(canvas)}, 0));
        const Box board = board_box([this](Canvas& on, const BoardRoom& room) {
            draw_board(on, room, game_->board(), game_->match(), {.targets = BoardOptions::Targets::none});
        });
        const Box told =
            sentence(canvas, caption().in(canvas.words), {"tell.", "lost."}, {}, false).named("narration");
        return column({title, board.growing(), row({told.growing(), tray(canvas, game_->board()).shrunk()})},
                      space::tight);
    }

    /// Its colours are its own, so that no pixel stays the same through all three scenes and burns in.
    Box houses_scene(const Canvas& canvas) const {
        const double each = scene_seconds[1] / static_cast<double>(houses.size());
        const auto lit = std::min(static_cast<std::size_t>(shown_for_ / each), houses.size() - 1);
        Boxes tiles;
        std::vector<Phrase> names;
        std::vector<Phrase> meanings;
        for (const House& house : houses) {
            const bool shown = tiles.size() == lit;
            const Box number =
                text(canvas.words.literal(std::to_string(house.square)), {.ink = Ink::ebony, .bold = true});
            const Box sign = drawing({120, 120}, [&house, shown](Canvas& on, Rect rect) {
                on.add(rect).showing(house.sign).posed({.opacity = shown ? 1 : 0.8F});
            });
            const Box tile =
                column({number.shrunk(Align::start), sign.growing()}, 0).padded(space::gap, space::tight);
            tiles.push_back(shown ? tile.on(Shape::paper)
                                  : tile.on(Shape::tile, Ink::water).padded(space::gap, space::gap));
            tiles.back() = stack({tiles.back(), tile.padded(space::gap, space::gap).hidden()});
            names.push_back(canvas.words(house.name));
            meanings.push_back(canvas.words(house.meaning));
        }
        const auto signs = [&](int columns, float height) {
            const Box all = grid(tiles, columns, space::tight).at_most(extent::poster).unmirrored();
            return all.shrunk(Align::centre, Align::centre, {extent::poster, height});
        };
        return column(
            {picture("ornament/winged-sun", {600, 80}).optional(), egypt_line(canvas),
             wide_or_narrow(signs(6, 270), signs(3, 600)).growing(),
             text_with_room_for(names[lit], names, {.size = TypeSize::title, .ink = Ink::name, .bold = true})
                 .named("title"),
             text_with_room_for(meanings[lit], meanings, {.size = TypeSize::instruction, .ink = Ink::text})
                 .named("narration")
                 .at_most(extent::poster)},
            space::tight);
    }

    Box card_scene(const Canvas& canvas, std::size_t number) const {
        const std::vector<Card>& cards = canvas.exhibit.cards;
        if (cards.empty())
            return blank();
        const double part = shown_for_ / scene_seconds[2];
        return drawing({}, [&card = cards[number % cards.size()], part](Canvas& on, Rect rect) {
            const Boxes pages = card_poster(card)(on, rect.size());
            pages
                .at(std::min(static_cast<std::size_t>(part * static_cast<double>(pages.size())),
                             pages.size() - 1))
                .place(on, rect);
        });
    }

    std::unique_ptr<Game> game_;
    /// Counts the scenes shown.
    std::uint32_t turn_ = 0;
    double shown_for_ = 0;
    double ended_for_ = 0;
    bool resting_ = false;
};

} // namespace

ScreenPtr attract_screen() {
    return std::make_unique<Attract>();
}

} // namespace senet
