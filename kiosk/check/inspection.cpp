#include "kiosk/check/inspection.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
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

Problem warning(const std::string& file, const std::string& message) {
    return {Problem::Severity::warning, file, 0, message};
}

/// The child cannot say where it was, but it is the length of a text that makes a layout slow.
Problem blame_longest_text(const Exhibit& exhibit, const std::string& cause) {
    Problem problem = warning(exhibit.folder, "laying out the screens " + cause);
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
    if (!longest_key.empty())
        problem.message +=
            "; shorten the text \"" + longest_key + "\", which is " + std::to_string(longest) + " bytes long";
    return problem;
}

/// Decodes files from `next` on, until the child ends. It answers each with one line, empty if all is well.
void decode_some(const std::vector<fs::path>& files, std::size_t& next, const LoadRequest& request,
                 const CheckOptions& options, std::vector<Problem>& problems) {
    const std::size_t last = std::min(files.size(), next + recordings_per_child);
    std::vector<std::string> command{options.helpers / "senet-inspect", "recordings"};
    for (std::size_t index = next; index < last; ++index)
        command.push_back(files[index]);
    Child child(command, options.caps.recording);
    const auto answer = [&](const std::string& fault) {
        if (!fault.empty())
            problems.push_back(warning(shown_path(files.at(next), request),
                                       "this recording cannot be played: " + fault + "; export it again"));
        ++next;
    };
    for (bool ended = false; !ended && next < last;) {
        options.progress->report(
            {static_cast<int>(next), static_cast<int>(files.size()), files[next].filename()});
        std::this_thread::sleep_for(Child::poll_interval);
        ended = child.poll().has_value();
        for (const std::string& line : child.take_lines()) {
            answer(line);
            child.restart_clocks();
        }
    }
    if (next < last)
        answer("decoding it " + child.cause());
}

} // namespace

void decode_recordings(const Exhibit& exhibit, const LoadRequest& request, const CheckOptions& options,
                       std::vector<Problem>& problems) {
    std::set<fs::path> recordings;
    for (const Language& language : exhibit.languages)
        for (const auto& [key, text] : language.texts)
            if (!text.recording.empty())
                recordings.insert(text.recording);
    const std::vector<fs::path> files(recordings.begin(), recordings.end());
    try {
        for (std::size_t next = 0; next < files.size();)
            decode_some(files, next, request, options, problems);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        problems.push_back(
            warning(request.content, std::string("the recordings cannot be checked: ") + failure.what()));
    }
}

void lay_out_screens(const Exhibit& exhibit, const LoadRequest& request, const PreparedPictures& pictures,
                     const CheckOptions& options, std::vector<Problem>& problems) {
    std::vector<std::string> command{options.helpers / "senet-inspect", "screens", request.content,
                                     request.assets, request.replacement.value_or("")};
    for (const auto& [name, picture] : pictures)
        command.insert(command.end(), {name, picture.folder.string()});
    const int quarters = std::max(4, static_cast<int>(exhibit.languages.size())) * build_slowness;
    const Caps& usual = options.caps.screens;
    try {
        Child child(command, {usual.processor_seconds * quarters / 4, usual.elapsed_seconds * quarters / 4,
                              usual.megabytes});
        while (!child.poll()) {
            options.progress->report({});
            std::this_thread::sleep_for(Child::poll_interval);
        }
        for (const std::string& line : child.take_lines()) {
            const auto found = nlohmann::json::parse(line);
            problems.push_back({Problem::Severity::warning, found.at("file"), found.at("line"),
                                found.at("message"), found.at("details")});
        }
        if (child.poll() != Child::End::exited || child.exit_status() != 0)
            problems.push_back(blame_longest_text(exhibit, child.cause()));
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        problems.push_back(
            warning(request.content, std::string("the screens cannot be checked: ") + failure.what()));
    }
}

} // namespace senet
