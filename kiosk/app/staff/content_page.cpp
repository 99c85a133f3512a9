// Importing content, going back, and exporting.
#include "kiosk/app/staff/page.hpp"

namespace senet {
namespace {

using Kind = StaffRequest::Kind;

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
        else if (action.verb == Verb::start && !context.gallery.staff.working)
            context.effects.emplace_back(StaffRequest{static_cast<Kind>(action.number), action.name});
    }

    void draw(Canvas& canvas, const Facts& facts) const override {
        const StaffReport& report = facts.gallery.staff;
        const Words& words = canvas.words;
        const Rect notice = staff_notice_area(canvas);
        if (!report.outcome.empty() && !report.outcome_details.empty())
            staff_lines(canvas, notice, report.outcome_details, 0,
                        std::min(2, static_cast<int>(report.outcome_details.size())));
        else if (report.import_folders.empty())
            canvas.add(notice)
                .named("narration")
                .saying(words("staff.import.none"), {.size = 38, .align = Align::start});

        std::vector<Button> buttons;
        const auto offer = [&](std::string id, Phrase text, const char* icon, Kind kind,
                               const std::string& folder) {
            buttons.push_back({std::move(id),
                               std::move(text),
                               icon,
                               {Verb::start, static_cast<int>(kind), folder},
                               report.working ? Tone::off : Tone::plain});
        };
        if (report.can_go_back)
            offer("go-back", words("staff.go-back"), "icons/undo", Kind::go_back, "");
        for (const auto& [verb, folders, kind] :
             {std::tuple{"import", &report.import_folders, Kind::import},
              std::tuple{"export", &report.export_folders, Kind::export_to}})
            for (std::size_t index = 0; index < folders->size(); ++index)
                offer(verb + (":" + std::to_string(index + 1)),
                      words(std::string("staff.") + verb, {{"value", short_name((*folders)[index])}}),
                      kind == Kind::import ? "icons/usb" : "icons/chart", kind, (*folders)[index]);

        constexpr int per_page = 7;
        const int pages = pages_for(buttons.size(), per_page);
        const int first = page_ % pages * per_page;
        for (int place = 0; place < per_page && first + place < static_cast<int>(buttons.size()); ++place)
            wide_button(canvas, body(canvas).cell(place, 2, 4, 16), buttons[first + place], 36);
        if (pages > 1)
            wide_button(canvas, body(canvas).cell(per_page, 2, 4, 16),
                        {"next", words("bar.next"), "icons/next", {Verb::page, 1}});
    }

private:
    int page_ = 0;
};

} // namespace

ScreenPtr content_page() {
    return std::make_unique<ContentPage>();
}

} // namespace senet
