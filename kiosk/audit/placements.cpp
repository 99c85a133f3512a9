#include "kiosk/audit/placements.hpp"

#include "kiosk/app/screens/lesson_view.hpp"
#include "kiosk/audit/layout.hpp"
#include "kiosk/exhibit/placeholders.hpp"
#include "kiosk/load/shipped.hpp"

namespace senet {
namespace {

/// The box with id `item` in scene `scene` also shows the texts whose keys start with one of `families`.
struct Box {
    std::string_view scene;
    std::string_view item;
    std::vector<std::string_view> families;
};

const std::vector<Box>& varying_boxes() {
    static const std::vector<Box> boxes{
        {"attract:game", "narration", {"tell.", "lost.", "cue.threw.", "cue.throwing.", "result.won."}},
        {"attract:houses",
         "title",
         {"house.15.name", "house.26.name", "house.27.name", "house.28.name", "house.29.name",
          "house.30.name"}},
        {"attract:houses",
         "narration",
         {"house.15.text", "house.26.text", "house.27.text", "house.28.text", "house.29.text",
          "house.30.text"}},
        {"match:refusal", "narration", {"tell.", "first.", "refuse.", "lost.", "hint."}},
        {"match:refusal", "cue", {"cue."}},
        {"match", "banner:spools", {"setup.scribe", "setup.pharaoh", "match.you"}},
        {"result", "title", {"result.won.", "result.draw"}},
        {"result", "narration", {"result.why."}},
        {"result", "story:turning-point", {"story.turn."}},
        {"result", "story:luck", {"story.luck."}},
        {"result", "story:throws", {"story.throws."}},
        {"lessons", "subtitle", {"lessons.line", "lessons.progress"}},
        {"panel",
         "cue",
         {"cue.throw.you.", "cue.again.", "cue.choose", "cue.preview.", "cue.watch", "cue.next", "cue.try",
          "tell.", "lost."}},
        {"panel:remark", "narration", {"refuse.", "lost.", "lessons.retry"}},
    };
    return boxes;
}

/// The text with wide, but possible, values in its placeholders.
Phrase sample(const Words& words, std::string_view key) {
    return words(key, {{"count", 4},
                       {"from", 28},
                       {"to", 28},
                       {"winner", 128},
                       {"loser", 108},
                       {"done", 20},
                       {"total", 20}});
}

class Placer {
public:
    Placer(const Exhibit& exhibit, const Viewing& viewing, const PlacementVisitor& visit)
        : exhibit_(exhibit), viewing_(viewing), words_(exhibit, viewing.language), visit_(visit) {}

    void scene(const std::string& name, const View& view) const {
        for (const Item& item : view.items)
            if (shows_text(item))
                visit_(item, view);
        for (const Box& box : varying_boxes())
            if (box.scene == name)
                for (const auto& [key, text] : shipped_language(catalogue_tag)->texts)
                    if (belongs(key, box))
                        place(view, box.item, key);
        if (name == "attract:card")
            for (const Card& card : exhibit_.cards) {
                place(view, "title", card.title);
                place(view, "narration", card.text);
            }
    }

    void lessons() const {
        const View plain = panel({});
        const View remarking = panel({"lessons.retry"});
        scene("panel", plain);
        scene("panel:remark", remarking);
        for (const Lesson& lesson : exhibit_.lessons) {
            place(plain, "title", lesson.title);
            for (const LessonStep& step : lesson.steps) {
                place(plain, "narration", step.text);
                place(plain, "narration", step.success);
                place(remarking, "task", step.text);
                place(remarking, "narration", step.retry);
            }
        }
    }

private:
    static bool belongs(std::string_view key, const Box& box) {
        // The line under an option's name has a box of its own.
        return base_key(key) == key && !(key.starts_with("setup.") && key.ends_with(".line")) &&
               std::any_of(box.families.begin(), box.families.end(),
                           [key](std::string_view family) { return key.starts_with(family); });
    }

    View panel(Line remark) const {
        const Lesson& tour = exhibit_.lessons.front();
        Canvas canvas(viewing_.size, exhibit_, viewing_.language, viewing_.aids);
        draw_lesson_panel(canvas, {tour, 0, 1, tour.title, std::move(remark), {"cue.next"}, false, false});
        return std::move(canvas).finish();
    }

    void place(const View& view, std::string_view id, const std::string& key) const {
        const Item* box = view.find(id);
        if (box == nullptr || key.empty())
            return;
        Item item = *box;
        item.look.text = sample(words_, key);
        visit_(item, view);
        // Staff can flip the switches, so the variants for the other settings must fit too.
        for (const std::string_view suffix : variant_suffixes)
            if (const std::string variant = key + std::string(suffix); words_.has(variant)) {
                item.look.text = sample(words_, variant);
                visit_(item, view);
            }
    }

    const Exhibit& exhibit_;
    const Viewing& viewing_;
    Words words_;
    const PlacementVisitor& visit_;
};

} // namespace

void visit_placements(const Exhibit& exhibit, const Viewing& viewing, const PlacementVisitor& visit,
                      const SceneVisitor& visit_scene) {
    const Placer placer(exhibit, viewing, visit);
    visit_scenes(exhibit, viewing, [&](const std::string& name, const View& view) {
        placer.scene(name, view);
        if (visit_scene)
            visit_scene(name, view);
    });
    placer.lessons();
}

} // namespace senet
