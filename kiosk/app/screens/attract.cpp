// The attract loop: a demonstration game, the houses and a history card in turn. Each scene is laid
// out differently and the whole drifts a little each time, so that nothing burns into the screen.
#include "kiosk/app/board/board_view.hpp"
#include "kiosk/app/board/game.hpp"
#include "kiosk/app/screens.hpp"
#include "kiosk/app/screens/card_view.hpp"
#include "kiosk/app/screens/invitation_view.hpp"
#include "kiosk/ui/widgets.hpp"

namespace senet {
namespace {

enum class Scene : std::uint8_t { game, houses, card };

constexpr std::array<double, 3> scene_seconds{50, 24, 16};
constexpr double sweep_seconds = 0.6;
/// How long the end of a demonstration game stays on the board.
constexpr double ending_seconds = 4;

class Attract : public Screen {
public:
    std::string_view name() const override { return "attract"; }
    void act(const Action&, const Context&) override {}
    void enter(const Context& context) override { deal(context); }
    void reload(const Context& context) override { deal(context); }
    void hear(const Thought& thought, const Context&) override { game_->hear(thought); }
    const Match* match() const override {
        return scene() == Scene::game && !resting_ ? &game_->match() : nullptr;
    }

    void advance(double seconds, bool, const Context& context) override {
        resting_ = !context.environment.open;
        if (resting_)
            return;
        shown_for_ += seconds;
        if (scene() == Scene::game) {
            game_->advance(seconds, context);
            if (!game_->busy() && (ended_for_ += seconds) > ending_seconds)
                deal(context);
        }
        if (shown_for_ >= scene_seconds.at(turn_ % 3)) {
            shown_for_ = 0;
            ++turn_;
            turn_ += scene() == Scene::card && context.exhibit.cards.empty() ? 1 : 0;
        }
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        if (!facts.environment.open) {
            canvas.add_fixed(canvas.staging.screen)
                .named("wake")
                .shaped(Shape::fill, "black")
                .doing({Verb::stay});
            return;
        }
        // Each round of three scenes is in the next language.
        const std::vector<Language>& languages = canvas.exhibit.languages;
        const auto first = static_cast<std::size_t>(&canvas.words.language() - languages.data());
        const std::size_t speaker = (first + turn_ / 3) % languages.size();
        canvas.words = Words(canvas.exhibit, languages[speaker].tag);

        const std::size_t start = canvas.mark();
        const float drift = static_cast<float>(turn_ * 53 % 320);
        const Point shift{static_cast<float>(turn_ * 7 % 17) - 8, static_cast<float>(turn_ * 5 % 9) - 4};
        if (scene() == Scene::game)
            draw_sky(canvas, drift);
        else
            canvas.add_fixed(canvas.staging.screen).shaped(Shape::sky);
        const std::size_t drifting = canvas.mark();
        if (scene() == Scene::game)
            draw_game(canvas);
        else if (scene() == Scene::houses)
            draw_houses(canvas);
        else
            draw_history(canvas);
        // The invitation stands at another height in each scene.
        draw_invitations(
            canvas, speaker,
            canvas.pick(std::array{914.F, 880.F, 756.F}, {1440.F, 1470.F, 1300.F}).at(turn_ % 3));
        canvas.shift(drifting, shift);
        canvas.fix(start);
        canvas.set_scene(turn_, turn_ == 0 ? 1 : static_cast<float>(shown_for_ / sweep_seconds));
    }

private:
    Scene scene() const { return static_cast<Scene>(turn_ % 3); }

    void deal(const Context& context) {
        const std::vector<Format>& formats = context.exhibit.formats;
        const auto fullest =
            std::max_element(formats.begin(), formats.end(), [](const Format& a, const Format& b) {
                return count(a.start.occupied()) < count(b.start.occupied());
            });
        game_ = std::make_unique<Game>(Match(fullest->start, context.exhibit.rules),
                                       context.environment.demonstration_seeds.next(),
                                       BoardUse::demonstration, std::array{true, true}, ai::Level::scribe);
        ended_for_ = 0;
    }

    Line caption() const {
        const LiveBoard& table = game_->board();
        const Side side = table.playing() ? table.timeline().beat()->side : game_->match().position().turn;
        if (const auto& result = game_->match().result(); result && result->winner && !table.playing())
            return {"result.won." + name_of(*result->winner)};
        if (!table.narrator().news().empty())
            return table.narrator().news();
        if (table.toss() && table.playing() && table.timeline().beat()->kind != Beat::Kind::toss)
            return threw_line(game_->player_of(side), table.toss()->value);
        return {"cue.throwing." + name_of(side)};
    }

    void draw_game(Canvas& canvas) const {
        const Rect box = BoardPlace(canvas).box();
        draw_garden(canvas, {canvas.pick(142.F, 90.F), box.y + 2}, canvas.pick(240.F, 180.F));
        draw_title(canvas, canvas.pick({310, 90, 660, 140}, {90, 170, 900, 170})).named("title");
        canvas.add(canvas.pick({980, 94, 310, 132}, {385, 360, 310, 132}))
            .shaped(Shape::paper)
            .showing("ornament/title-signs", {24, 15, 262, 102});
        draw_small_throw(canvas, game_->board(), canvas.pick({1306, 106, 302, 108}, {324, 1230, 432, 155}));
        canvas.add(canvas.pick({290, 240, 1340, 84}, {60, 520, 960, 130}))
            .named("narration")
            .saying(caption().in(canvas.words), {.size = 42});
        draw_board(canvas, game_->board(), game_->match(), {.targets = BoardOptions::Targets::none});
    }

    void draw_houses(Canvas& canvas) const {
        const std::vector<Square> houses = listed(marked_squares);
        const double each = scene_seconds[1] / static_cast<double>(houses.size());
        const auto lit = std::min(static_cast<std::size_t>(shown_for_ / each), houses.size() - 1);
        canvas.add(around({canvas.staging.stage.w / 2, canvas.pick(100.F, 200.F)}, 950, 110))
            .showing("ornament/winged-sun");
        const Rect row = canvas.pick({120, 240, 1680, 264}, {90, 330, 900, 580});
        for (std::size_t index = 0; index < houses.size(); ++index) {
            Rect rect = row.cell(static_cast<int>(index), canvas.pick(6, 3), canvas.pick(1, 2), 28);
            const auto risen = static_cast<float>((shown_for_ - each * static_cast<double>(lit)) / 0.4);
            if (index == lit) {
                rect.y -= 30 * eased(risen);
                if (risen < 1)
                    canvas.keep_moving();
            }
            canvas.add(rect)
                .shaped(index == lit ? Shape::gold : Shape::paper)
                .showing("pieces/house-" + std::to_string(houses[index]),
                         around({rect.w / 2, rect.h * 0.56F}, 180, 180))
                .saying(canvas.words.literal(std::to_string(houses[index])),
                        {.size = 42, .ink = "ebony", .bold = true}, {10, 10, 70, 50});
        }
        const std::string key = "house." + std::to_string(houses[lit]);
        canvas.add(canvas.pick({160, 550, 1600, 110}, {50, 960, 980, 170}))
            .named("title")
            .saying(canvas.words(key + ".name"), {.size = 76, .ink = "gold", .bold = true});
        canvas.add(canvas.pick({200, 660, 1520, 200}, {50, 1130, 980, 300}))
            .named("narration")
            .saying(canvas.words(key + ".text"), {.size = 48});
    }

    void draw_history(Canvas& canvas) const {
        const std::vector<Card>& cards = canvas.exhibit.cards;
        if (!cards.empty())
            draw_card(canvas, cards[turn_ / 3 % cards.size()],
                      canvas.pick({98, 24, 1724, 716}, {30, 30, 1020, 1250}));
        canvas.add(around({canvas.staging.stage.w / 2, canvas.pick(1000.F, 1830.F)}, 950, 110))
            .showing("ornament/winged-sun");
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
