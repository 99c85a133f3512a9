// Opens and closes the studio, and shows the way in.
#include "kiosk/exhibit/screens/staff/page.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

namespace senet {
namespace {

Box way_in(const Canvas& canvas, const StudioStatus& studio) {
    constexpr std::size_t most_addresses = 3;
    constexpr TextStyle label{.size = TypeSize::label, .ink = Ink::ebony, .align = Align::start};
    constexpr TextStyle value{
        .size = TypeSize::action, .ink = Ink::heading, .bold = true, .align = Align::start};
    const Words english(canvas.exhibit, catalogue_tag);
    Boxes lines{text(canvas.words("staff.studio.address"), label)};
    for (std::size_t index = 0; index < std::min(studio.addresses.size(), most_addresses); ++index)
        lines.push_back(text(english.literal(studio.addresses[index]), value)
                            .named("studio:address" + (index == 0 ? "" : ":" + std::to_string(index + 1))));
    lines.push_back(text(canvas.words("staff.studio.code"), label));
    lines.push_back(text(english.literal(studio.code), value).named("studio:code"));
    const Box code = qr_code(studio.addresses.front() + "?code=" + studio.code, 300);
    const Box words = column(std::move(lines), space::tight).unwrapped();
    return first_that_fits({row({words, code}, 2 * space::wide), column({words, code})})
        .padded(space::wide, space::wide)
        .on(Shape::paper);
}

/// What the browser's warning means, and the fingerprint to compare, on two lines.
Box certificate_note(const Canvas& canvas, std::string fingerprint) {
    fingerprint.at(fingerprint.size() / 2) = '\n';
    const Words english(canvas.exhibit, catalogue_tag);
    return column({text(canvas.words("staff.studio.warning"),
                        {.size = TypeSize::small, .ink = Ink::ebony, .align = Align::start})
                       .named("studio:warning"),
                   text(english.literal(fingerprint),
                        {.size = TypeSize::small, .ink = Ink::heading, .bold = true, .align = Align::start})
                       .named("studio:fingerprint")},
                  space::tight)
        .padded(space::wide, space::gap)
        .on(Shape::paper);
}

class StudioPage : public StaffPanel {
public:
    void act(const Action& action, const Context& context) override {
        handle<action::OnStudioPage>(action, [&](action::ToggleStudio) {
            context.effects.emplace_back(SetStudio{!context.environment.staff.studio.open});
        });
    }

    StaffContents contents(const Canvas& canvas, const Facts& facts) const override {
        const Words& words = canvas.words;
        const StaffReport& report = facts.environment.staff;
        const StudioStatus& studio = report.studio;
        const Box body = !studio.addresses.empty() ? way_in(canvas, studio)
                         : studio.open             ? text(words("staff.working"), {})
                         : report.outcome == Outcome::failed
                             ? column(staff_lines(canvas, report.outcome_details))
                             : blank();
        constexpr TextStyle plain{.size = TypeSize::label, .align = Align::start};
        const Box first = studio.fingerprint.empty()
                              ? text(words("staff.studio.line"), plain).named("narration")
                              : certificate_note(canvas, studio.fingerprint);
        return {.notice = column({first, text(words("staff.studio.stays"), plain)}, space::tight),
                .body = one_page(body),
                .footer =
                    wide_button(canvas, {studio.open ? "studio:close" : "studio:open",
                                         words(studio.open ? "staff.studio.close" : "staff.studio.open"),
                                         "icons/studio", action::ToggleStudio{}})
                        .shrunk()};
    }
};

} // namespace

PanelPtr studio_page() {
    return std::make_unique<StudioPage>();
}

} // namespace senet
