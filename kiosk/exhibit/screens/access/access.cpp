// Contrast, text size, motion, speech and volume, for this visit only.
#include "kiosk/exhibit/screens/screens.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"
#include "kiosk/exhibit/ui/page.hpp"

namespace senet {
namespace {

struct Switch {
    /// As ids and statistics spell it.
    const char* name;
    const char* key;
    const char* icon;
    bool Aids::* on;
};

/// In the order of Aid.
constexpr std::array<Switch, 5> switches{
    {{"high-contrast", "access.high-contrast", "icons/contrast", &Aids::high_contrast},
     {"large-text", "access.large-text", "icons/text-size", &Aids::large_text},
     {"reduced-motion", "access.reduced-motion", "icons/motion", &Aids::reduced_motion},
     {"speech", "access.speech", "icons/speech", &Aids::speech},
     {"brief", "access.brief", "icons/describe", &Aids::brief}}};

Box toggle(bool on, float scale) {
    const Size size{112 * scale, 58 * scale};
    return drawing(size, [on, size, scale](Canvas& canvas, Rect rect) {
        const Rect track = around(rect.centre(), size.w, size.h);
        canvas.add(track).shaped(Shape::disc, on ? Ink::faience : Ink::night);
        canvas
            .add(
                around(canvas.along(track, on ? track.w - track.h / 2 : track.h / 2), 54 * scale, 54 * scale))
            .showing(on ? "states/well-done" : "icons/close")
            .tinted(on ? Ink::none : Ink::muted);
    });
}

Box switch_button(const Canvas& canvas, Aid aid) {
    const Switch& shown = switches.at(static_cast<std::size_t>(aid));
    const bool on = canvas.aids.*shown.on;
    const Phrase name = canvas.words(shown.key);
    const Box contents = row({icon(shown.icon, extent::icon, Ink::text),
                              text(name, {.bold = true, .align = Align::start}).growing(),
                              full_or_brief(toggle(on, 1), toggle(on, phone_enlargement))});
    return framed_button(canvas, contents.padded(space::wide, space::tight),
                         {std::string("access:") + shown.name,
                          name,
                          "",
                          action::ToggleAid{aid},
                          Tone::plain,
                          {name, canvas.words(on ? "say.switched-on" : "say.switched-off")}});
}

/// Rising bars, of which `level` are full.
Box meter(int level, int levels) {
    return drawing({90, 60}, [level, levels](Canvas& canvas, Rect rect) {
        const Rect area = around(rect.centre(), std::min(rect.w, 220.F), 70);
        for (int bar = 0; bar < levels; ++bar) {
            const Rect place = area.cell(canvas.right_to_left ? levels - 1 - bar : bar, levels, 1, 4);
            const float height = bar < level ? place.h * (bar + 2) / (levels + 1) : 6;
            canvas.add(place.part(0, place.h - height, place.w, height)).shaped(Shape::fill, Ink::heading);
        }
    });
}

/// Speech reads `level` after each button.
Box stepper(const Canvas& canvas, const Button& less, const Button& more, const Box& meter,
            const Phrase& level) {
    const auto button = [&](Button shown) {
        shown.label = {shown.text, level};
        const Box word = text(shown.text, {.size = TypeSize::label, .bold = true});
        const Box sign = icon(shown.art, 52, Ink::text);
        return framed_button(canvas,
                             first_that_fits({row({sign, word.unwrapped()}, space::tight), word})
                                 .padded(space::gap, space::tight),
                             shown)
            .growing(2);
    };
    return row({button(less), meter.growing(), button(more)}, space::wide);
}

Box volume_stepper(const Canvas& canvas, int step) {
    const Words& words = canvas.words;
    const char* quieter = step == 0 ? "icons/volume-off" : "icons/volume-down";
    return stepper(canvas, {"volume:down", words("access.volume-down"), quieter, action::StepVolume{-1}},
                   {"volume:up", words("access.volume-up"), "icons/volume-up", action::StepVolume{1}},
                   meter(step, volume_steps),
                   words("say.volume", {{"level", step}, {"levels", volume_steps}}));
}

Box rate_stepper(const Canvas& canvas, int step) {
    const Words& words = canvas.words;
    const int levels = static_cast<int>(speech_rates.size());
    return stepper(canvas,
                   {"speech:slower", words("access.slower"), "icons/minus", action::StepSpeechRate{-1}},
                   {"speech:faster", words("access.faster"), "icons/plus", action::StepSpeechRate{1}},
                   meter(step + 1, levels), words("say.rate", {{"level", step + 1}, {"levels", levels}}));
}

class Access : public Overlay {
public:
    ScreenId id() const override { return ScreenId::access; }

    void act(const Action& action, const Context& context) override {
        Visit& visit = context.visit;
        handle<action::InAccess>(
            action,
            [&](action::ToggleAid toggled) {
                const Switch& flipped = switches.at(static_cast<std::size_t>(toggled.aid));
                visit.aids.*flipped.on = !(visit.aids.*flipped.on);
                if (visit.aids.*flipped.on)
                    context.count_access(flipped.name);
                // A new theme or size of type changes every pixel.
                if (toggled.aid == Aid::high_contrast || toggled.aid == Aid::large_text)
                    context.sweep();
            },
            [&](action::StepVolume step) {
                visit.step_volume(step.by, context.exhibit.volume.maximum);
                context.sound(Sound::hop);
            },
            [&](action::StepSpeechRate step) {
                visit.step_speech_rate(step.by);
                // With speech on, the button says its new state by itself.
                if (!visit.aids.speech)
                    context.read_aloud(context.words()("access.speech"));
            });
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const Words& words = canvas.words;
        const Boxes cells{switch_button(canvas, Aid::high_contrast),
                          switch_button(canvas, Aid::large_text),
                          switch_button(canvas, Aid::reduced_motion),
                          switch_button(canvas, Aid::speech),
                          volume_stepper(canvas, facts.visit.volume_step(canvas.exhibit.volume.maximum)),
                          switch_button(canvas, Aid::brief),
                          blank().optional(),
                          rate_stepper(canvas, facts.visit.speech_rate_step)};
        // The line is about keys, which a phone lacks.
        const Box header = full_or_brief(heading_on_paper(words("access.title"), words("access.line")),
                                         heading_on_paper(words("access.title"), {}));
        draw_page(canvas, {.header = header,
                           .body = grid_pages(cells, {.columns = {2, 1}, .tallest = 132}),
                           .bar = usual_bar(words, {back_button(words, Tone::gold)}),
                           .page = page(),
                           .ground = Page::Ground::paper});
        canvas.set_first_choice("access:high-contrast");
    }
};

} // namespace

ScreenPtr access_overlay() {
    return std::make_unique<Access>();
}

} // namespace senet
