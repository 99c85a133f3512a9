// Importing content, going back, and exporting.
#include "kiosk/app/staff/page.hpp"

namespace senet {
namespace {

enum class Kind : std::uint8_t { import, go_back, export_to };

/// The last two parts of a folder's path, which is what a technician would know it by.
std::string short_name(const std::filesystem::path& folder) {
    return (folder.parent_path().filename() / folder.filename()).string();
}

class ContentPage : public Screen {
public:
    std::string_view name() const override { return "content"; }

    void act(const Action& action, const Context& context) override {
        if (action.verb == Verb::page)
            ++page_;
        else if (action.verb == Verb::start && !context.environment.staff.working)
            context.effects.emplace_back(action.number == 0   ? StaffRequest{ImportContent{action.name}}
                                         : action.number == 1 ? StaffRequest{RestorePreviousContent{}}
                                                              : ExportTo{action.name});
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const StaffReport& report = facts.environment.staff;
        const Words& words = canvas.words;
        const Rect notice = staff_notice_area(canvas);
        if (report.outcome != Outcome::none && !report.outcome_details.empty())
            staff_lines(canvas, notice, report.outcome_details, 0,
                        std::min(2, static_cast<int>(report.outcome_details.size())));
        else if (report.import_folders.empty())
            canvas.add(notice)
                .named("narration")
                .saying(words("staff.import.none"), {.size = 38, .align = Align::start});

        // Each kind keeps its own places, so that no other button slides under a finger that taps twice.
        const auto place = [&](int column, int row) {
            return body(canvas).cell(2 * row + column, 2, rows + 1, 16);
        };
        const Tone tone = report.working ? Tone::off : Tone::plain;
        const int pages =
            pages_for(std::max(report.import_folders.size(), report.export_folders.size()), rows);
        for (const auto& [column, verb, icon, kind, folders] :
             {std::tuple{0, "import", "icons/usb", Kind::import, &report.import_folders},
              std::tuple{1, "export", "icons/chart", Kind::export_to, &report.export_folders}})
            for (int row = 0; row < rows; ++row)
                if (const std::size_t index = page_ % pages * rows + row; index < folders->size())
                    wide_button(
                        canvas, place(column, row),
                        {verb + (":" + std::to_string(index + 1)),
                         words(std::string("staff.") + verb, {{"value", short_name((*folders)[index])}}),
                         icon,
                         {Verb::start, static_cast<int>(kind), (*folders)[index]},
                         tone},
                        36);
        if (report.can_go_back)
            wide_button(canvas, place(0, rows),
                        {"go-back",
                         words("staff.go-back"),
                         "icons/undo",
                         {Verb::start, static_cast<int>(Kind::go_back)},
                         tone},
                        36);
        if (pages > 1)
            wide_button(canvas, place(1, rows), {"next", words("bar.next"), "icons/next", {Verb::page, 1}});
    }

private:
    static constexpr int rows = 3;
    int page_ = 0;
};

} // namespace

ScreenPtr content_page() {
    return std::make_unique<ContentPage>();
}

} // namespace senet
