// Choosing a match. Everything is preselected, so Start is enough.
#include "kiosk/exhibit/board/rivals.hpp"
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"
#include "kiosk/exhibit/ui/page.hpp"

namespace senet {
namespace {

struct Question {
    const char* key;
    Boxes options;
};

Question format_question(const Canvas& canvas, const MatchPlan& plan) {
    Question question{"setup.ask.format"};
    for (const Format& format : canvas.exhibit.formats)
        question.options.push_back(option_button(canvas,
                                                 {"format:" + format.id, canvas.words(format.name_key()),
                                                  format.picture, action::ChooseFormat{format.id},
                                                  chosen_if(format.id == format_of(plan, canvas.exhibit).id)},
                                                 canvas.words("setup.minutes", {{"count", format.minutes}})));
    return question;
}

Question opponent_question(const Canvas& canvas, const MatchPlan& plan) {
    const auto option = [&](Opponent opponent, const char* id, const char* name, const char* line,
                            const char* art) {
        return option_button(canvas,
                             {id, canvas.words(name), art, action::ChooseOpponent{opponent},
                              chosen_if(plan.opponent == opponent)},
                             canvas.words(line));
    };
    return {
        "setup.ask.opponent",
        {option(Opponent::computer, "opponent:computer", "setup.computer", "setup.computer.line",
                "choices/computer"),
         option(Opponent::friendly, "opponent:friend", "setup.friend", "setup.friend.line", "choices/friend"),
         canvas.exhibit.offer.pairs
             ? option(Opponent::pairs, "opponent:pairs", "setup.pairs", "setup.pairs.line", "choices/pairs")
             : Box()}};
}

Question level_question(const Canvas& canvas, const MatchPlan& plan) {
    const auto option = [&](ai::Level level, const char* art) {
        const Rival& rival = rival_at(level);
        return option_button(canvas,
                             {"level:" + name_of(level), canvas.words(rival.label), art,
                              action::ChooseLevel{level}, chosen_if(plan.level == level)},
                             canvas.words(rival.strength));
    };
    return {"setup.ask.level",
            {option(ai::Level::apprentice, "choices/apprentice"), option(ai::Level::scribe, "choices/scribe"),
             option(ai::Level::pharaoh, "choices/pharaoh")}};
}

Question thrower_question(const Canvas& canvas, const MatchPlan& plan) {
    const Words& words = canvas.words;
    const auto option = [&](Thrower thrower, const char* id, const char* name, const char* art) {
        return option_button(canvas, {id, words(name), art, action::ChooseThrower{thrower},
                                      chosen_if(plan.thrower == thrower)});
    };
    return {"setup.ask.thrower",
            {option(Thrower::sticks, "thrower:sticks", "setup.sticks", "choices/sticks"),
             option(Thrower::die, "thrower:die", "setup.die", "choices/die"),
             !canvas.exhibit.offer.real_throws
                 ? Box()
                 : option_button(canvas,
                                 {"real-throws", words("setup.real"), "choices/real-throw",
                                  action::ToggleRealThrows{}, chosen_if(plan.real_throws)},
                                 words("setup.real.line"))}};
}

class Setup : public Screen {
public:
    ScreenId id() const override { return ScreenId::setup; }
    void back(const Context& context) override { context.go(home_screen()); }

    void act(const Action& action, const Context& context) override {
        MatchPlan& plan = context.visit.plan;
        handle<action::InSetup>(
            action, [&](const action::ChooseFormat& choice) { plan.format = choice.id; },
            [&](action::ChooseOpponent choice) { plan.opponent = choice.opponent; },
            [&](action::ChooseLevel choice) { plan.level = choice.level; },
            [&](action::ChooseThrower choice) { plan.thrower = choice.thrower; },
            [&](action::ToggleRealThrows) { plan.real_throws = !plan.real_throws; },
            [&](action::StartMatch) { context.go(match_screen(plan, context.exhibit)); });
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const Words& words = canvas.words;
        const MatchPlan& plan = facts.visit.plan;
        const std::array questions{format_question(canvas, plan), opponent_question(canvas, plan),
                                   level_question(canvas, plan), thrower_question(canvas, plan)};
        std::vector<Phrase> asked;
        asked.reserve(questions.size());
        for (const Question& question : questions)
            asked.push_back(words(question.key));

        Boxes rows;
        for (const Question& question : questions) {
            const Box label = text_with_room_for(
                words(question.key), asked, {.size = TypeSize::label, .bold = true, .align = Align::start});
            // Between people there is no level, but its room is kept, so that no button moves under the
            // finger.
            const bool hidden = &question == &questions[2] && plan.opponent != Opponent::computer;
            for (const Box& line : labelled_options(canvas, label, question.options))
                rows.push_back((hidden ? line.hidden() : line).growing());
        }
        const Button start{"start", words("setup.start"), "icons/play", action::StartMatch{}, Tone::gold};
        draw_page(canvas,
                  {.header = heading(words("setup.title"), words("setup.line")),
                   .body = list_pages(std::move(rows), space::tight * 1.5F),
                   .footer = wide_button(canvas, start, TypeSize::action).at_least({420, 116}).shrunk(),
                   .bar = usual_bar(words, {back_button(words)}),
                   .page = page()});
    }
};

} // namespace

ScreenPtr setup_screen() {
    return std::make_unique<Setup>();
}

} // namespace senet
