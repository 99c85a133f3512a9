#include "kiosk/museum/load/load.hpp"

#include "kiosk/museum/load/coverage.hpp"
#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/fonts.hpp"
#include "kiosk/museum/load/pictures.hpp"
#include "kiosk/museum/load/recordings.hpp"
#include "kiosk/museum/load/releases.hpp"
#include "kiosk/museum/load/shipped.hpp"
#include "kiosk/museum/load/sources.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/stale.hpp"
#include "kiosk/museum/load/upgrade.hpp"
#include "kiosk/museum/load/voices.hpp"

#include <algorithm>
#include <functional>
#include <future>
#include <set>
#include <tuple>

namespace senet {
namespace {

using namespace reading;

constexpr std::size_t most_languages = 200;

/// Builds an exhibit from its files, taken one at a time, exhibit.xml first.
class ExhibitBuilder {
public:
    ExhibitBuilder(Pictures& pictures, Problems& problems) : context_{pictures}, problems_(problems) {
        exhibit_.default_language = catalogue_tag;
    }

    void take(const Source& source) {
        problems_.add(source.problems);
        kinds_.insert(source.kind);
        if (!source.document) {
            unread_.insert(source.kind);
            return;
        }
        const Element& root = source.document->root;
        const Report report{problems_, source.file};
        switch (source.kind) {
        case Kind::exhibit:
            return take_setup(root, report);
        case Kind::rule_book:
            return read_rule_book(root, exhibit_, context_, report);
        case Kind::lesson:
            return lessons_.push_back(read_lesson(root, exhibit_, context_, report));
        case Kind::card:
            return cards_.push_back(read_card(root, context_, report));
        case Kind::puzzle:
            return puzzles_.push_back(read_puzzle(root, report));
        case Kind::language:
            languages_.push_back(read_language(*source.document, report));
            if (languages_.back().name.empty())
                unread_.insert(Kind::language);
            return;
        case Kind::theme:
            return take_theme(source.name, root, report);
        case Kind::release:
            Fields(root, {.optional = {"version", "follows", "taken"}}, report);
        }
    }

    /// Call it between the shipped themes and the museum's files.
    void keep_staff_colours() { exhibit_.staff_colours = exhibit_.colours; }

    /// Checks the files against each other. Gives the exhibit if it is whole enough to lay out.
    std::optional<Exhibit> finish(const LoadRequest& request, const std::vector<File>& files) {
        exhibit_.folder = request.content;
        exhibit_.shipped_languages = shipped_languages();
        const bool has_map = std::ranges::any_of(
            lessons_, [](const Ordered<Lesson>& lesson) { return lesson.value.rule_set.empty(); });
        exhibit_.lessons = in_order(lessons_, "id");
        exhibit_.cards = in_order(cards_, "id");
        exhibit_.puzzles = in_order(puzzles_, "id");
        exhibit_.languages = in_order(languages_, "tag");
        exhibit_.pictures = context_.pictures.in_use();
        exhibit_.fonts = fonts_among(files, problems_);
        check_ties();
        check_ways();
        note_described_pictures();
        apply_offer();
        std::erase_if(exhibit_.lessons,
                      [&](const Lesson& lesson) { return steps_under(lesson, exhibit_.rules).empty(); });

        const Report folder{problems_, request.content.string()};
        if (!unread_.contains(Kind::lesson) && !has_map)
            folder.error(0, because("no-lesson"));
        if (!kinds_.contains(Kind::language))
            folder.error(0, because("no-language"));
        if (exhibit_.languages.size() > most_languages) {
            folder.error(0, because("too-many-languages", most_languages));
            return std::nullopt;
        }
        const Language* fallback = default_language();
        const Language* catalogue = shipped_language(catalogue_tag);
        const Language none;
        check_texts(exhibit_.languages, fallback, catalogue ? *catalogue : none, context_.uses, problems_);
        if (!unread_.contains(Kind::language))
            attach_recordings(files, exhibit_.languages, problems_);
        for (const Language& language : exhibit_.languages)
            check_voice(language, problems_);

        if (exhibit_.formats.empty() || exhibit_.lessons.empty() || exhibit_.languages.empty() ||
            exhibit_.rule_books.empty())
            return std::nullopt;
        exhibit_.default_language = (fallback ? *fallback : exhibit_.languages[0]).tag;
        exhibit_.fallback_language = exhibit_.default_language;
        mark_stale(exhibit_, problems_);
        return std::move(exhibit_);
    }

private:
    void take_setup(const Element& root, const Report& report) {
        if (!setup_file_.empty())
            return report.error(root.line, because("settings-twice", setup_file_));
        setup_file_ = report.file;
        language_line_ = read_setup(root, exhibit_, context_, report);
    }

    void check_ties() {
        std::vector<std::string_view> ids;
        ids.reserve(exhibit_.lessons.size());
        for (const Lesson& lesson : exhibit_.lessons)
            ids.push_back(lesson.id);
        for (const TextUse& tie : context_.lessons_named)
            if (!unread_.contains(Kind::lesson) && std::ranges::find(ids, tie.key) == ids.end())
                Report{problems_, tie.file}.warning(
                    tie.line, because("unknown-lesson", tie.key, nearest(tie.key, ids)));
    }

    void check_ways() {
        for (const Lesson& lesson : exhibit_.lessons)
            if (const Lesson& first =
                    *std::ranges::find(exhibit_.lessons, lesson.rule_set, &Lesson::rule_set);
                !lesson.rule_set.empty() && &first != &lesson)
                Report{problems_, lesson.file}.warning(0, because("second-way", lesson.rule_set, first.id));
    }

    void note_described_pictures() {
        for (const Card& card : exhibit_.cards)
            if (!card.description.empty() && !card.picture.empty())
                exhibit_.described_pictures[card.description] =
                    fingerprint_of_picture(context_.pictures, card.picture);
    }

    void apply_offer() {
        for (const Lesson& lesson : exhibit_.lessons)
            if (exhibit_.offer.ways && exhibit_.rule_books.contains(lesson.rule_set) &&
                !exhibit_.way(lesson.rule_set))
                exhibit_.ways.push_back(lesson);
        std::erase_if(exhibit_.lessons, [](const Lesson& lesson) { return !lesson.rule_set.empty(); });
        if (!exhibit_.offer.explore)
            exhibit_.cards.clear();
        if (!exhibit_.offer.puzzles)
            exhibit_.puzzles.clear();
        if (!exhibit_.offer.pairs && exhibit_.lessons.size() > 1)
            std::erase_if(exhibit_.lessons, [](const Lesson& lesson) { return lesson.id == pairs_lesson; });
    }

    void take_theme(const std::string& name, const Element& root, const Report& report) {
        constexpr std::array<std::string_view, 2> themes{"standard", "high-contrast"};
        if (name != themes[0] && name != themes[1])
            return report.warning(root.line, because("theme-misnamed", nearest(name, themes)));
        Palette& palette = name == themes[0] ? exhibit_.colours : exhibit_.high_contrast_colours;
        palette = read_theme(root, palette, report);
    }

    /// By order and then by name, so that no file's name matters. Of two with one name, the first is kept.
    template <typename Value>
    std::vector<Value> in_order(std::vector<Ordered<Value>>& items, const std::string& attribute) {
        std::stable_sort(items.begin(), items.end(), [](const auto& a, const auto& b) {
            return std::tie(a.order, a.name) < std::tie(b.order, b.name);
        });
        std::vector<Value> values;
        std::map<std::string, std::string> files;
        for (auto& [value, order, name, line] : items)
            if (const auto [first, is_new] = files.emplace(name, value.file); is_new && !name.empty())
                values.push_back(std::move(value));
            else if (!name.empty())
                Report{problems_, value.file}.error(line,
                                                    because("id-twice", attribute, name, first->second));
        return values;
    }

    const Language* default_language() {
        if (unread_.contains(Kind::exhibit))
            return nullptr;
        const Language* language = exhibit_.language(exhibit_.default_language);
        if (language || exhibit_.languages.empty() || unread_.contains(Kind::language) ||
            exhibit_.default_language.empty())
            return language;
        std::vector<std::string_view> tags;
        tags.reserve(exhibit_.languages.size());
        for (const Language& other : exhibit_.languages)
            tags.push_back(other.tag);
        Report{problems_, setup_file_}.error(
            language_line_, because("default-language-missing", exhibit_.default_language, tags));
        return nullptr;
    }

    Exhibit exhibit_;
    Context context_;
    Problems& problems_;
    std::vector<Ordered<Lesson>> lessons_;
    std::vector<Ordered<Card>> cards_;
    std::vector<Ordered<Puzzle>> puzzles_;
    std::vector<Ordered<Language>> languages_;
    /// The kinds of file met, and those of which one could not be parsed. What follows only from
    /// that is not reported.
    std::set<Kind> kinds_;
    std::set<Kind> unread_;
    std::string setup_file_;
    int language_line_ = 0;
};

std::optional<Exhibit> assemble(const LoadRequest& request, Problems& problems) {
    // The first load also reads the program's built-in content, which takes as long as the museum's.
    const auto built_in = std::async(std::launch::async, [] { releases(); });
    const auto assets = files_in(request.assets, problems);
    auto files = files_in(request.content, problems);
    if (!assets || !files)
        return std::nullopt;
    auto own = sources_among(*files, problems);
    if (!own)
        return std::nullopt;
    if (request.replacement)
        replace_source(*own, *request.replacement, problems);
    std::stable_sort(own->begin(), own->end(),
                     [](const Source& a, const Source& b) { return a.kind < b.kind; });
    if (own->empty() || own->front().kind != Kind::exhibit) {
        Report{problems, request.content.string()}.error(0, because("no-settings"));
        return std::nullopt;
    }

    built_in.wait();
    std::vector<Change> waiting = follow_release(*own, *files, request.content);

    Pictures pictures(*assets, *files, problems);
    ExhibitBuilder builder(pictures, problems);
    const auto shipped = sources_among(*assets, problems).value_or(std::vector<Source>{});
    if (std::ranges::count(shipped, Kind::theme, &Source::kind) < 2 ||
        std::ranges::count(shipped, Kind::rule_book, &Source::kind) == 0)
        Report{problems, request.assets.string()}.error(0, because("themes-missing"));
    // The light theme is only an example to copy.
    for (const Source& source : shipped)
        if (source.kind == Kind::theme && source.name != "light")
            builder.take(source);
    builder.keep_staff_colours();
    // The shipped rule books heed exhibit.xml, and give way to the museum's own.
    std::ranges::copy_if(shipped, std::inserter(*own, own->begin() + 1),
                         [](const Source& source) { return source.kind == Kind::rule_book; });
    for (const Source& source : *own)
        builder.take(source);
    std::optional<Exhibit> exhibit = builder.finish(request, *files);
    if (exhibit)
        exhibit->waiting = std::move(waiting);
    return exhibit;
}

/// The problems that `read` finds. If it throws, that is one more error, about `file`.
std::vector<Problem> problems_from(const std::string& file, const std::function<void(Problems&)>& read) {
    Problems problems;
    try {
        read(problems);
        return problems.sorted();
    } catch (const std::exception& error) {
        std::vector<Problem> found = problems.sorted();
        found.insert(found.begin(), {Problem::Severity::error, as_utf8(file), 0,
                                     because("content-unreadable", as_utf8(error.what()))});
        return found;
    }
}

} // namespace

std::string message_of(const Problem& problem) {
    return sentence_for(problem.cause);
}

std::string place_of(const Problem& problem) {
    return problem.file + (problem.line > 0 ? ":" + std::to_string(problem.line) : "");
}

std::string to_text(const Problem& problem) {
    std::string text = place_of(problem) +
                       (problem.severity == Problem::Severity::error ? ": error: " : ": warning: ") +
                       message_of(problem);
    std::replace_if(
        text.begin(), text.end(), [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
    return text;
}

std::size_t count_errors(const std::vector<Problem>& problems) {
    return std::count_if(problems.begin(), problems.end(),
                         [](const Problem& problem) { return problem.severity == Problem::Severity::error; });
}

Loaded load_exhibit(const LoadRequest& request) {
    Loaded loaded;
    loaded.problems = problems_from(request.content.string(), [&](Problems& problems) {
        auto exhibit = assemble(request, problems);
        (problems.errors() == 0 ? loaded.exhibit : loaded.salvaged) = std::move(exhibit);
    });
    return loaded;
}

std::vector<Problem> problems_in(std::string_view bytes) {
    return problems_from("", [&](Problems& problems) {
        Pictures no_pictures;
        Source source = parse_source(bytes, "", std::nullopt);
        source.name = "standard";
        ExhibitBuilder(no_pictures, problems).take(source);
    });
}

} // namespace senet
