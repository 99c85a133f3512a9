#include "kiosk/museum/check/report.hpp"

#include <algorithm>
#include <map>

namespace senet {
namespace {

/// A group up to this size is listed whole.
constexpr std::size_t largest_whole_group = 12;
constexpr std::size_t listed_of_larger_group = 5;

/// A problem to list or, with none, how many like the last were left out.
struct Listed {
    const Problem* problem = nullptr;
    std::size_t left_out = 0;
};

std::vector<Listed> grouped(const std::vector<Problem>& problems, Problem::Severity severity) {
    // One with details is a summary already.
    const auto is_grouped = [&](const Problem& problem) {
        return problem.severity == severity && problem.details.empty();
    };
    std::map<std::string, std::vector<const Problem*>> groups;
    for (const Problem& problem : problems)
        if (is_grouped(problem))
            groups[problem.cause.kind].push_back(&problem);

    std::vector<Listed> listed;
    for (const Problem& problem : problems) {
        if (problem.severity != severity)
            continue;
        const std::vector<const Problem*>& group = groups[problem.cause.kind];
        if (!is_grouped(problem) || group.size() <= largest_whole_group) {
            listed.push_back({&problem});
        } else if (group.front() == &problem) {
            for (std::size_t index = 0; index < listed_of_larger_group; ++index)
                listed.push_back({group[index]});
            listed.push_back({nullptr, group.size() - listed_of_larger_group});
        }
    }
    return listed;
}

std::string more_like_these(std::size_t count, StaffLanguage language) {
    return "    " + sentence_for(because("more-like-these", count), language);
}

StaffLine staff_line(const Listed& listed) {
    using enum StaffLanguage;
    if (listed.problem == nullptr)
        return {more_like_these(listed.left_out, english), more_like_these(listed.left_out, spanish)};
    const Problem& problem = *listed.problem;
    const bool is_error = problem.severity == Problem::Severity::error;
    StaffLine line{(is_error ? ": error: " : ": warning: ") + sentence_for(problem.cause, english),
                   (is_error ? ": error: " : ": aviso: ") + sentence_for(problem.cause, spanish),
                   place_of(problem)};
    for (std::string* text : {&line.english, &line.spanish, &line.place})
        std::ranges::replace_if(*text, [](unsigned char letter) { return letter < ' '; }, ' ');
    return line;
}

std::string counted(std::size_t number, const std::string& noun) {
    return std::to_string(number) + " " + noun + (number == 1 ? "" : "s");
}

void append(std::vector<std::string>& lines, const std::vector<std::string>& more) {
    lines.insert(lines.end(), more.begin(), more.end());
}

std::vector<std::string> every_line(const std::vector<Problem>& problems, Problem::Severity severity) {
    std::vector<std::string> lines;
    for (const Problem& problem : problems) {
        if (problem.severity != severity)
            continue;
        lines.push_back(to_text(problem));

        for (const std::string& detail : problem.details)
            lines.push_back("    " + detail);
    }
    return lines;
}

} // namespace

std::vector<std::string> grouped_lines(const std::vector<Problem>& problems, Problem::Severity severity) {
    std::vector<std::string> lines;
    for (const auto& [problem, left_out] : grouped(problems, severity))
        lines.push_back(problem != nullptr ? to_text(*problem)
                                           : more_like_these(left_out, StaffLanguage::english));
    return lines;
}

std::vector<StaffLine> lines_for_screen(const std::vector<Problem>& problems) {
    std::vector<StaffLine> lines;
    for (const Problem& problem : problems)
        if (problem.severity == Problem::Severity::error)
            lines.push_back(staff_line({&problem}));
    for (const Listed& listed : grouped(problems, Problem::Severity::warning))
        lines.push_back(staff_line(listed));
    return lines;
}

std::vector<std::string> lines_for_terminal(const std::vector<Problem>& problems, bool all) {
    std::vector<std::string> lines;
    for (const auto severity : {Problem::Severity::warning, Problem::Severity::error})
        append(lines, all ? every_line(problems, severity) : grouped_lines(problems, severity));
    return lines;
}

std::string total_of(const std::vector<Problem>& problems) {
    const std::size_t errors = count_errors(problems);
    return counted(errors, "error") + ", " + counted(problems.size() - errors, "warning");
}

} // namespace senet
