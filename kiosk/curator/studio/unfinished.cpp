#include "kiosk/curator/studio/unfinished.hpp"

#include "kiosk/museum/check/pictures.hpp"
#include "kiosk/museum/load/folder.hpp"

#include <algorithm>
#include <set>

namespace senet::studio {
namespace {

template <typename Thing>
void replace_faulty(std::vector<Thing>& things, const std::vector<Thing>& earlier,
                    const std::set<std::string>& faulty) {
    std::erase_if(things, [&](const Thing& thing) { return faulty.contains(thing.file); });
    for (std::ptrdiff_t index = 0; index < std::ssize(earlier); ++index)
        if (const Thing& old = earlier[index];
            faulty.contains(old.file) && std::ranges::count(things, old.id, &Thing::id) == 0)
            things.insert(things.begin() + std::min(index, std::ssize(things)), old);
}

} // namespace

std::optional<Exhibit> unfinished_exhibit(const LoadRequest& request, const CheckOptions& options,
                                          const Exhibit* earlier, Checked& checked) {
    Loaded loaded = load_exhibit(request);
    if (!loaded.salvaged)
        return std::nullopt;
    Exhibit& exhibit = *loaded.salvaged;
    const auto fallback = std::ranges::find(exhibit.languages, exhibit.default_language, &Language::tag);
    std::set<std::string> faulty;
    for (const Problem& problem : loaded.problems)
        if (problem.severity == Problem::Severity::error && problem.cause.kind == "text-missing")
            fallback->texts[problem.cause.argument("value")] = {.forms = {{"other", "…"}}};
        else if (problem.severity == Problem::Severity::error)
            faulty.insert(problem.file);
    // Every screen of a game leans on the rule book.
    if (std::ranges::any_of(faulty, [&](const std::filesystem::path& file) {
            return reading::file_at(file.lexically_relative(request.content)).section == "rule-books";
        }))
        return std::nullopt;

    const Exhibit none;
    const Exhibit& old = earlier != nullptr ? *earlier : none;
    replace_faulty(exhibit.lessons, old.lessons, faulty);
    if (exhibit.offer.ways)
        replace_faulty(exhibit.ways, old.ways, faulty);
    if (exhibit.offer.puzzles)
        replace_faulty(exhibit.puzzles, old.puzzles, faulty);
    std::erase_if(exhibit.lessons,
                  [&](const Lesson& lesson) { return steps_under(lesson, exhibit.rules).empty(); });
    if (exhibit.lessons.empty())
        return std::nullopt;
    for (auto* lessons : {&exhibit.lessons, &exhibit.ways})
        for (Lesson& lesson : *lessons)
            if (!exhibit.pictures.contains(lesson.picture))
                lesson.picture.clear();
    use_pictures(exhibit, request, prepare_pictures(exhibit, request, options, checked));
    return std::move(loaded.salvaged);
}

} // namespace senet::studio
