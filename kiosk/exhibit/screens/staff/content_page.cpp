// Importing content, going back to an earlier edition, and exporting.
#include "kiosk/exhibit/screens/staff/editions.hpp"
#include "kiosk/exhibit/screens/staff/page.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include <algorithm>

namespace senet {
namespace {

/// The last two parts of a folder's path, which is what a technician would know it by.
std::string short_name(const std::filesystem::path& folder) {
    return (folder.parent_path().filename() / folder.filename()).string();
}

/// Imports on one side and exports on the other, so that no button slides under a finger that taps twice.
Boxes button_rows(const Canvas& canvas, const StaffReport& report) {
    const Words& words = canvas.words;
    const Tone tone = report.working ? Tone::off : Tone::plain;
    const auto button = [&](const std::vector<std::string>& folders, std::size_t index, const char* id,
                            const char* key, const char* art, auto action) {
        if (index >= folders.size())
            return blank();
        action.folder = folders[index];
        return wide_button(canvas,
                           {id + std::to_string(index + 1),
                            words(key, {{"value", short_name(folders[index])}}), art, action, tone},
                           TypeSize::label);
    };
    Boxes rows;
    for (std::size_t index = 0; index < std::max(report.import_folders.size(), report.export_folders.size());
         ++index)
        rows.push_back(grid(
            {button(report.import_folders, index, "import:", "staff.import", "icons/usb", action::Import{}),
             button(report.export_folders, index, "export:", "staff.export", "icons/chart",
                    action::Export{})},
            2));
    return rows;
}

class ContentPage : public StaffPanel {
public:
    void act(const Action& action, const Context& context) override {
        if (context.environment.staff.working)
            return;
        handle<action::OnContentPage>(
            action,
            [&](const action::Import& from) { context.effects.emplace_back(ImportContent{from.folder}); },
            [&](const action::Export& to) { context.effects.emplace_back(ExportTo{to.folder}); },
            [&](const action::ExportProofs& to) {
                context.effects.emplace_back(ExportTo{to.folder, ExportTo::What::proofs});
            },
            [&](action::ToggleEditions) {
                lists_editions_ = !lists_editions_;
                asked_.reset();
            },
            [&](action::ChooseEdition edition) {
                if (std::exchange(asked_, edition.number) != edition.number)
                    return;
                lists_editions_ = false;
                context.effects.emplace_back(RestoreEdition{edition.number});
            });
    }

    StaffContents contents(const Canvas& canvas, const Facts& facts) const override {
        const StaffReport& report = facts.environment.staff;
        const Words& words = canvas.words;
        const bool reported =
            !report.working && report.outcome != Outcome::none && !report.outcome_details.empty();
        const TextStyle plain{.size = TypeSize::label, .align = Align::start};
        const auto toggle = [&](const char* key, const char* art) {
            return wide_button(canvas,
                               {"go-back", words(key), art, action::ToggleEditions{},
                                report.working ? Tone::off : Tone::plain},
                               TypeSize::label);
        };
        if (lists_editions_)
            return {.notice = text(words("staff.editions"), plain).named("narration"),
                    .body =
                        from_the_top(list_pages(edition_rows(canvas, report.editions, asked_), space::tight)),
                    .footer = grid({toggle("staff.editions.close", "icons/back"), blank()}, 2)};
        Box notice;
        if (report.working)
            notice =
                text(words.literal(std::filesystem::path(report.progress.file).filename().string()), plain)
                    .named("progress");
        else if (reported && report.outcome_details.size() > 1)
            notice = text(words("staff.report-lines",
                                {{"value", static_cast<int>(report.outcome_details.size())}}),
                          plain)
                         .named("narration");
        else if (report.import_folders.empty())
            notice = text(words("staff.import.none"), plain).named("narration");

        // A report follows the buttons, for as many pages as it takes. After many buttons, it goes first.
        Boxes rows = button_rows(canvas, report);
        const Boxes lines = reported ? staff_lines(canvas, report.outcome_details) : Boxes{};
        rows.insert(rows.size() > 2 ? rows.begin() : rows.end(), lines.begin(), lines.end());
        const Box go_back = toggle("staff.go-back", "icons/undo");
        return {.notice = notice,
                .body = from_the_top(list_pages(std::move(rows), space::tight)),
                .footer = grid({report.editions.size() > 1 ? go_back : go_back.hidden(),
                                export_button(canvas, report, "export-proof", "staff.export-proof",
                                              action::ExportProofs{})},
                               2)};
    }

private:
    bool lists_editions_ = false;
    /// Going back takes two touches. This is the edition that has had its first.
    std::optional<int> asked_;
};

} // namespace

PanelPtr content_page() {
    return std::make_unique<ContentPage>();
}

} // namespace senet
