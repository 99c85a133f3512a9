#include "kiosk/museum/check/inspection.hpp"

#include "kiosk/museum/check/fault_line.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <thread>

namespace senet {
namespace {

namespace fs = std::filesystem;

/// Keeps the command line short.
constexpr std::size_t recordings_per_child = 200;

#if defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__)
constexpr int build_slowness = 1;
#else
/// Laying out is this project's own code, so a build for debugging needs longer.
constexpr int build_slowness = 8;
#endif

Problem warning(const std::string& file, const Cause& cause) {
    return {Problem::Severity::warning, file, 0, cause};
}

/// The child cannot say where it was, but it is the length of a text that makes a layout slow.
Problem blame_longest_text(const Exhibit& exhibit, const std::string& cause) {
    Problem problem = warning(exhibit.folder, Cause{});
    constexpr std::size_t longest_ordinary_text = 4000;
    std::size_t longest = longest_ordinary_text;
    std::string longest_key;
    for (const Language& language : exhibit.languages)
        for (const auto& [key, text] : language.texts)
            for (const auto& [category, wording] : text.forms)
                if (wording.size() > longest) {
                    longest = wording.size();
                    longest_key = key;
                    problem.file = language.file;
                    problem.line = text.line;
                }
    problem.cause = because("layout-stopped", cause, longest_key, longest);
    return problem;
}

/// Decodes files from `next` on, until the child ends. It answers each with one line, empty if all is well.
void decode_some(const std::vector<fs::path>& files, std::size_t& next, const CheckOptions& options,
                 std::map<fs::path, FileFault>& faults) {
    const std::size_t last = std::min(files.size(), next + recordings_per_child);
    std::vector<std::string> command{options.helpers / "senet-inspect", "recordings"};
    for (std::size_t index = next; index < last; ++index)
        command.push_back(files[index]);
    Child child(command, options.caps.recording);
    for (bool ended = false; !ended && next < last;) {
        options.progress->report(
            {static_cast<int>(next), static_cast<int>(files.size()), files[next].filename()});
        std::this_thread::sleep_for(Child::poll_interval);
        ended = child.poll().has_value();
        for (const std::string& line : child.take_lines()) {
            if (!line.empty())
                faults.emplace(files.at(next), helper::fault_in_line(line));
            ++next;
            child.restart_clocks();
        }
    }
    if (next < last)
        faults.emplace(files[next++], FileFault{child.fault(), "decoding it " + child.cause()});
}

std::map<fs::path, FileFault> faults_in_recordings(const std::vector<fs::path>& files,
                                                   const CheckOptions& options) {
    std::map<fs::path, FileFault> faults;
    for (std::size_t next = 0; next < files.size();)
        decode_some(files, next, options, faults);
    return faults;
}

} // namespace

void decode_recordings(const Exhibit& exhibit, const LoadRequest& request, const CheckOptions& options,
                       std::vector<Problem>& problems) {
    std::set<fs::path> recordings;
    for (const Language& language : exhibit.languages)
        for (const auto& [key, text] : language.texts)
            if (!text.recording.empty())
                recordings.insert(text.recording);
    try {
        for (const auto& [file, fault] :
             faults_in_recordings({recordings.begin(), recordings.end()}, options))
            if (fault.kind != FileFault::Kind::silent) {
                problems.push_back(warning(shown_path(file, request), cause_of(fault)));
                problems.back().cause.arguments["recording"] = as_argument(true);
            }
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        problems.push_back(warning(request.content, because("recordings-unchecked", failure.what())));
    }
}

std::optional<FileFault> fault_in_recording(const fs::path& file, const CheckOptions& options) {
    const auto faults = faults_in_recordings({file}, options);
    if (faults.empty())
        return std::nullopt;
    return faults.begin()->second;
}

Caps caps_for_screens(const Exhibit& exhibit, const Caps& usual) {
    constexpr int usual_languages = 4;
    constexpr int usual_things = 80;
    std::size_t count = exhibit.cards.size() + exhibit.lessons.size() + exhibit.puzzles.size();
    for (const Card& card : exhibit.cards)
        count += card.hotspots.size();
    const int things = std::max(usual_things, static_cast<int>(count));
    const int languages = std::max(usual_languages, static_cast<int>(exhibit.languages.size()));
    const double growth = 1.0 * build_slowness * things / usual_things * languages / usual_languages;
    constexpr int things_a_megabyte = 4;
    return {static_cast<int>(usual.processor_seconds * growth),
            static_cast<int>(usual.elapsed_seconds * growth),
            usual.megabytes + (things - usual_things) / things_a_megabyte};
}

void lay_out_screens(const Exhibit& exhibit, const LoadRequest& request, const PreparedPictures& pictures,
                     const CheckOptions& options, std::vector<Problem>& problems) {
    std::vector<std::string> command{options.helpers / "senet-inspect", "screens", request.content,
                                     request.assets, request.replacement.value_or("")};
    for (const auto& [name, picture] : pictures)
        command.insert(command.end(), {name, picture.folder.string()});
    try {
        Child child(command, caps_for_screens(exhibit, options.caps.screens));
        child.wait([&] { options.progress->report({}); });
        for (const std::string& line : child.take_lines()) {
            const auto found = nlohmann::json::parse(line);
            problems.push_back({Problem::Severity::warning, found.at("file"), found.at("line"),
                                Cause{found.at("kind"), found.at("arguments")}, found.at("details")});
        }
        if (!child.succeeded())
            problems.push_back(blame_longest_text(exhibit, child.cause()));
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        problems.push_back(warning(request.content, because("screens-unchecked", failure.what())));
    }
}

} // namespace senet
