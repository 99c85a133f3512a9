#include "kiosk/museum/check/pictures.hpp"

#include "kiosk/museum/check/fault_line.hpp"
#include "kiosk/museum/check/helper_protocol.hpp"
#include "kiosk/museum/load/media.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <list>
#include <string_view>
#include <thread>
#include <utility>

namespace senet {
namespace {

namespace fs = std::filesystem;

using helper::large_side;
/// For art that never fills more than a third of the screen, so that replacing all of it stays quick.
constexpr int small_side = 1280;
constexpr std::array<std::string_view, 5> small_art{"choices/", "icons/", "lessons/", "pieces/", "states/"};

constexpr std::size_t usual_helpers = 2;
/// Further drawings are begun beside any that seem to hang, so that their waits overlap.
constexpr std::size_t most_helpers = 10;
constexpr double seems_to_hang_seconds = 0.6;

fs::path shipped_art(const std::string& name, const LoadRequest& request) {
    std::error_code absent;
    return fs::canonical(request.assets / "art" / (name + ".svg"), absent);
}

int side_for(const std::string& name, const Exhibit& exhibit, const LoadRequest& request) {
    if (std::ranges::find(exhibit.cards, name, &Card::picture) != exhibit.cards.end())
        return helper::zoom_side;
    const bool in_small_folder =
        std::any_of(small_art.begin(), small_art.end(),
                    [&](std::string_view folder) { return name.starts_with(folder); });
    return in_small_folder && !shipped_art(name, request).empty() ? small_side : large_side;
}

/// The museum's own pictures, by name.
std::map<std::string, fs::path> originals_in(const Exhibit& exhibit, const LoadRequest& request) {
    std::error_code failure;
    const std::string assets = fs::canonical(request.assets, failure) / "art" / "";
    std::map<std::string, fs::path> originals;
    for (const auto& [name, file] : exhibit.pictures)
        if (!file.string().starts_with(assets))
            originals.emplace(name, file);
    return originals;
}

/// Its name in the cache and among the verdicts. It starts with a dash if the file cannot be read.
std::string key_for(const fs::path& file, const std::string& extension, int side) {
    // A format's revision rises when the helper comes to read it better, so that older results are not used.
    constexpr std::array<std::string_view, 6> revised{".tif", ".tiff", ".heic", ".heif", ".hif", ".svg"};
    return fingerprint(file) + (std::ranges::count(revised, extension) > 0 ? "-r2-" : "-") +
           std::to_string(side);
}

/// One picture to prepare. Identical files share a task.
struct Task {
    std::string key;
    fs::path file;
    /// In small letters.
    std::string extension;
    int side = large_side;

    std::optional<PreparedPicture> prepared;
    std::optional<Cause> verdict;
    /// The fault behind a verdict that has just been reached.
    FileFault fault;
    /// Whether another try would end the same way. It might not after a full disk or on a busy computer.
    bool verdict_holds = true;
    bool in_temporary_folder = false;

    bool is_drawing() const { return extension == ".svg"; }
    bool is_font() const { return is_extension_of(Medium::font, extension); }

    void fail(FileFault found) {
        verdict = cause_of(found);
        fault = std::move(found);
    }

    void fail_for_now(const std::string& cause) {
        fail({.sentence = cause});
        verdict_holds = false;
    }
};

class PictureJob {
public:
    PictureJob(Task& task, const CheckOptions& options)
        : task_(task), draft_(options.cache.new_draft(task.in_temporary_folder)),
          child_({options.helpers / "senet-picture",
                  task.is_font()      ? "font"
                  : task.is_drawing() ? "drawing"
                                      : "photo",
                  task.file, draft_.path, std::to_string(task.side)},
                 task.is_drawing() ? options.caps.drawing : options.caps.photo) {}

    Task& task() const { return task_; }
    bool seems_to_hang() const {
        return task_.is_drawing() && !passed_trial_ && child_.elapsed_seconds() > seems_to_hang_seconds;
    }

    /// True once it is over. The task then has a picture or a verdict, or is to be tried again.
    bool poll() {
        const std::optional<Child::End> end = child_.poll();
        for (std::string& line : child_.take_lines()) {
            if (line == helper::trial_passed) {
                passed_trial_ = true;
                child_.restart_clocks();
            } else {
                answer_ = std::move(line);
            }
        }
        if (end == Child::End::exited)
            take_answer();
        else if (end && passed_trial_ && task_.side > helper::trial_side)
            task_.side = task_.is_drawing() ? helper::trial_side : large_side;
        else if (end)
            blame_file();
        return end.has_value();
    }

private:
    void take_answer() {
        const FileFault fault =
            helper::fault_in_line(answer_.empty() ? "preparing it " + child_.cause() : answer_);
        const int status = child_.exit_status();
        if (status == 0)
            task_.prepared = PictureCache::commit(draft_.path, task_.key, task_.file);
        else if (status == helper::picture_undrawable)
            task_.fail(fault);
        else if (status != helper::cannot_write || std::exchange(task_.in_temporary_folder, true))
            task_.fail_for_now(fault.sentence);
    }

    void blame_file() {
        const std::string cause = (task_.is_drawing() ? "drawing it " : "reading it ") + child_.cause();
        if (child_.fault() == FileFault::Kind::not_tried)
            return task_.fail_for_now(cause + "; try again when the computer is less busy");
        const char* advice = task_.is_font()      ? "; use another font"
                             : task_.is_drawing() ? "; export it as PNG"
                                                  : "; save a smaller copy as JPEG";
        task_.fail({child_.fault(), cause + advice});
    }

    Task& task_;
    TemporaryFolder draft_;
    Child child_;
    bool passed_trial_ = false;
    std::string answer_;
};

bool has_room_for(const Task& task, const std::list<PictureJob>& running) {
    if (running.size() < usual_helpers)
        return true;
    const auto hanging = std::count_if(running.begin(), running.end(),
                                       [](const PictureJob& attempt) { return attempt.seems_to_hang(); });
    return task.is_drawing() && running.size() < std::min(usual_helpers + hanging, most_helpers);
}

void run(std::deque<Task*> waiting, const CheckOptions& options) {
    std::stable_partition(waiting.begin(), waiting.end(),
                          [](const Task* task) { return task->is_drawing(); });
    const int total = static_cast<int>(waiting.size());
    const auto guarded = [](Task& task, const auto& step) {
        try {
            step();
        } catch (const std::exception& failure) {
            task.fail_for_now(std::string("it cannot be prepared: ") + failure.what());
        }
    };
    std::list<PictureJob> running;
    while (!waiting.empty() || !running.empty()) {
        for (; !waiting.empty() && has_room_for(*waiting.front(), running); waiting.pop_front())
            guarded(*waiting.front(), [&] { running.emplace_back(*waiting.front(), options); });
        if (!running.empty())
            options.progress->report({total - static_cast<int>(waiting.size() + running.size()), total,
                                      running.front().task().file.filename()});
        std::this_thread::sleep_for(Child::poll_interval);
        running.remove_if([&](PictureJob& attempt) {
            Task& task = attempt.task();
            bool over = true;
            guarded(task, [&] { over = attempt.poll(); });
            if (over && !task.prepared && !task.verdict)
                waiting.push_back(&task);
            return over;
        });
    }
}

} // namespace

PreparedPictures prepare_pictures(const Exhibit& exhibit, const LoadRequest& request,
                                  const CheckOptions& options, Checked& checked) {
    std::map<std::string, fs::path> originals = originals_in(exhibit, request);
    for (const auto& [name, font] : exhibit.fonts)
        originals.emplace(name, font.path);
    std::map<std::string, Task> tasks;
    std::map<std::string, const Task*> tasks_by_name;
    std::deque<Task*> unprepared;
    for (const auto& [name, file] : originals) {
        const int side = side_for(name, exhibit, request);
        const std::string extension = exhibit.fonts.contains(name)
                                          ? fs::path(name).extension().string()
                                          : reading::lower(file.extension().string());
        const std::string key = key_for(file, extension, side);
        const auto [entry, is_new] = tasks.try_emplace(key, Task{key, file, extension, side});
        Task& task = entry->second;
        tasks_by_name[name] = &task;
        if (!is_new)
            continue;
        if (key.starts_with('-'))
            task.fail_for_now("the file cannot be read");
        else if (const auto known = options.verdicts.find(key); known != options.verdicts.end())
            task.verdict = known->second;
        else
            task.prepared = options.cache.find(key, file);
        if (!task.prepared && !task.verdict)
            unprepared.push_back(&task);
    }
    if (options.depth == CheckDepth::cached)
        checked.pictures_pending = !unprepared.empty();
    else
        run(std::move(unprepared), options);

    PreparedPictures prepared;
    for (const auto& [name, task] : tasks_by_name) {
        const std::string file = shown_path(originals.at(name), request);
        if (const auto& picture = task->prepared) {
            prepared.emplace(name, *picture);
            if (task->key.ends_with(std::to_string(helper::zoom_side)) && task->side == large_side)
                checked.problems.push_back({Problem::Severity::warning, file, 0, because("zoom-reduced")});
            for (const std::string& address : picture->unread_images)
                checked.problems.push_back(
                    {Problem::Severity::warning, file, 0, because("image-in-drawing", address)});
        } else if (const auto& verdict = task->verdict) {
            Cause cause = *verdict;
            cause.arguments[task->is_font() ? "font" : "picture"] = as_argument(true);
            checked.problems.push_back({Problem::Severity::warning, file, 0, std::move(cause)});
            if (task->verdict_holds)
                checked.verdicts.emplace(task->key, *verdict);
        }
    }
    return prepared;
}

std::optional<FileFault> prepare_afresh(const fs::path& file, const std::string& extension, int side,
                                        const CheckOptions& options) {
    Task task{key_for(file, extension, side), file, extension, side};
    run({&task}, options);
    if (task.prepared)
        return std::nullopt;
    return task.fault;
}

void use_pictures(Exhibit& exhibit, const LoadRequest& request, const PreparedPictures& prepared) {
    for (const auto& [name, file] : originals_in(exhibit, request)) {
        if (const auto picture = prepared.find(name); picture != prepared.end()) {
            exhibit.pictures[name] = picture->second.folder;
            exhibit.picture_facts[name] = picture->second.facts;
        } else if (const fs::path shipped = shipped_art(name, request); !shipped.empty()) {
            exhibit.pictures[name] = shipped;
        } else {
            exhibit.pictures.erase(name);
        }
    }
    std::erase_if(exhibit.fonts, [&](const auto& font) { return !prepared.contains(font.first); });
    for (auto& [name, font] : exhibit.fonts)
        font = {prepared.at(name).folder / helper::font_name, prepared.at(name).families};
    const auto forget_if_absent = [&](std::string& name) {
        if (!exhibit.pictures.contains(name))
            name.clear();
    };
    forget_if_absent(exhibit.logo);
    for (Card& card : exhibit.cards)
        forget_if_absent(card.picture);
    for (auto* lessons : {&exhibit.lessons, &exhibit.ways})
        for (Lesson& lesson : *lessons)
            forget_if_absent(lesson.picture);
    for (Format& format : exhibit.formats)
        forget_if_absent(format.picture);
}

} // namespace senet
