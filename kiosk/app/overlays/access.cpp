// Contrast, text size, motion, speech and volume, for this visit only.
#include "kiosk/app/overlays/overlay.hpp"
#include "kiosk/app/screens.hpp"

namespace senet {
namespace {

struct Switch {
    const char* name;
    const char* icon;
    bool Aids::*on;
};

constexpr std::array<Switch, 4> switches{{{"high-contrast", "icons/contrast", &Aids::high_contrast},
                                          {"large-text", "icons/text-size", &Aids::large_text},
                                          {"reduced-motion", "icons/motion", &Aids::reduced_motion},
                                          {"speech", "icons/speech", &Aids::speech}}};
constexpr int volume_steps = 7;

int volume_step(int volume, int maximum) {
    return maximum > 0 ? (std::min(volume, maximum) * volume_steps + maximum / 2) / maximum : 0;
}

class Access : public Screen {
public:
    std::string_view name() const override { return "access"; }

    bool busy() const override { return shown_for_ < arrival_seconds; }
    void advance(double seconds, bool, const Context&) override { shown_for_ += seconds; }

    void act(const Action& action, const Context& context) override {
        Visit& visit = context.visit;
        if (action.name == "switch") {
            const Switch& flipped = switches.at(action.number);
            visit.aids.*flipped.on = !(visit.aids.*flipped.on);
            shown_for_ = 0;
            if (visit.aids.*flipped.on)
                context.count_access(flipped.name);
        } else if (action.name == "volume") {
            const int maximum = context.exhibit.volume.maximum;
            const int step = std::clamp(volume_step(visit.volume, maximum) + action.number, 0, volume_steps);
            visit.volume = maximum * step / volume_steps;
            context.sound(Sound::hop);
        } else if (action.verb == Verb::back) {
            context.close();
        }
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const Words& words = canvas.words;
        // A new theme or size of type changes every pixel, so it sweeps in as a new scene does.
        canvas.set_scene(canvas.aids.high_contrast + 2 * canvas.aids.large_text,
                         static_cast<float>(shown_for_ / arrival_seconds));
        const Rect area = draw_dialog(canvas, words("access.title"), words("access.line"));
        const Rect grid = area.part(0, 0, area.w, area.h - 170);
        for (int index = 0; index < static_cast<int>(switches.size()); ++index) {
            const std::string name = switches[index].name;
            const bool on = canvas.aids.*switches[index].on;
            const Rect rect = grid.cell(index, canvas.pick(2, 1), canvas.pick(2, 4), 22);
            Item& button = wide_button(canvas, rect,
                                       {"access:" + name,
                                        words("access." + name),
                                        switches[index].icon,
                                        {Verb::choose, index, "switch"}},
                                       44);
            button.labelled({words("access." + name), words(on ? "say.switched-on" : "say.switched-off")});
            button.look.text_box.w -= 140;
            const Rect track = around({rect.right() - 88, rect.centre().y}, 124, 62);
            canvas.add(track).shaped(Shape::disc, on ? "faience" : "night");
            canvas.add(around({on ? track.right() - 31 : track.x + 31, track.centre().y}, 58, 58))
                .showing(on ? "states/well-done" : "icons/close")
                .tinted(on ? "" : "muted");
        }
        draw_volume(canvas, area.part(0, area.h - 146, area.w, 146),
                    volume_step(facts.visit.volume, canvas.exhibit.volume.maximum));
        draw_overlay_bar(canvas);
        canvas.suggest("access:high-contrast");
    }

private:
    static void draw_volume(Canvas& canvas, Rect row, int step) {
        constexpr float width = 280;
        const Phrase level = canvas.words("say.volume", {{"level", step}, {"levels", volume_steps}});
        for (const int by : {-1, 1}) {
            const std::string way = by < 0 ? "down" : "up";
            const Phrase name = canvas.words("access.volume-" + way);
            bar_button(canvas, row.part(by < 0 ? 0 : row.w - width, 0, width, row.h),
                       {"volume:" + way,
                        name,
                        step == 0 && by < 0 ? "icons/volume-off" : "icons/volume-" + way,
                        {Verb::choose, by, "volume"}})
                .labelled({name, level});
        }
        for (int bar = 0; bar < volume_steps; ++bar) {
            const Rect place = row.inset(width + 40, 10).cell(bar, volume_steps, 1, 14);
            const float height = bar < step ? place.h * (bar + 2) / (volume_steps + 1) : 8;
            canvas.add(place.part(0, place.h - height, place.w, height)).shaped(Shape::tile, "lapis");
        }
    }

    double shown_for_ = arrival_seconds;
};

} // namespace

ScreenPtr access_overlay() {
    return std::make_unique<Access>();
}

} // namespace senet
