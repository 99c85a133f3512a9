#include "kiosk/check/report.hpp"

#include <map>

namespace senet {
namespace {

/// A group up to this size is listed whole.
constexpr std::size_t largest_whole_group = 12;
constexpr std::size_t listed_of_larger_group = 5;

/// The message without its numbers and without what it quotes.
std::string pattern_of(const Problem& problem) {
    // One with details is a summary already.
    if (!problem.details.empty())
        return to_text(problem);
    std::string pattern;
    bool quoted = false;
    for (const char letter : problem.message) {
        quoted = quoted != (letter == '"');
        if (!quoted && (letter < '0' || letter > '9'))
            pattern += letter;
    }
    return pattern;
}

std::string counted(std::size_t number, const std::string& noun) {
    return std::to_string(number) + " " + noun + (number == 1 ? "" : "s");
}

void append(std::vector<std::string>& lines, const std::vector<std::string>& more) {
    lines.insert(lines.end(), more.begin(), more.end());
}

std::vector<std::string> every_line(const std::vector<Problem>& problems, Problem::Severity severity,
                                    bool with_details) {
    std::vector<std::string> lines;
    for (const Problem& problem : problems) {
        if (problem.severity != severity)
            continue;
        lines.push_back(to_text(problem));
        if (with_details)
            for (const std::string& detail : problem.details)
                lines.push_back("    " + detail);
    }
    return lines;
}

} // namespace

std::vector<std::string> grouped_lines(const std::vector<Problem>& problems, Problem::Severity severity) {
    std::map<std::string, std::vector<const Problem*>> groups;
    for (const Problem& problem : problems)
        if (problem.severity == severity)
            groups[pattern_of(problem)].push_back(&problem);

    std::vector<std::string> lines;
    for (const Problem& problem : problems) {
        if (problem.severity != severity)
            continue;
        const std::vector<const Problem*>& group = groups.at(pattern_of(problem));
        if (group.size() <= largest_whole_group) {
            lines.push_back(to_text(problem));
        } else if (group.front() == &problem) {
            for (std::size_t index = 0; index < listed_of_larger_group; ++index)
                lines.push_back(to_text(*group[index]));
            lines.push_back("    and " + std::to_string(group.size() - listed_of_larger_group) +
                            " more like these; senet check --all lists them");
        }
    }
    return lines;
}

std::vector<std::string> lines_for_screen(const std::vector<Problem>& problems) {
    std::vector<std::string> lines = every_line(problems, Problem::Severity::error, false);
    append(lines, grouped_lines(problems, Problem::Severity::warning));
    return lines;
}

std::vector<std::string> lines_for_terminal(const std::vector<Problem>& problems, bool all) {
    std::vector<std::string> lines;
    for (const auto severity : {Problem::Severity::warning, Problem::Severity::error})
        append(lines, all ? every_line(problems, severity, true) : grouped_lines(problems, severity));
    return lines;
}

std::string total_of(const std::vector<Problem>& problems) {
    const std::size_t errors = count_errors(problems);
    return counted(errors, "error") + ", " + counted(problems.size() - errors, "warning");
}

} // namespace senet
