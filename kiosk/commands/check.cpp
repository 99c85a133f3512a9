#include "kiosk/audit/presentation.hpp"
#include "kiosk/commands/commands.hpp"
#include "kiosk/load/listing.hpp"
#include "kiosk/load/locations.hpp"

#include <iostream>

namespace senet {
namespace {

std::string counted(std::size_t number, const std::string& noun) {
    return std::to_string(number) + " " + noun + (number == 1 ? "" : "s");
}

} // namespace

int run_check(const Flags& flags, const std::optional<std::filesystem::path>& path, bool print) {
    const Locations shipped = shipped_locations();
    LoadRequest request{flags.content.value_or(shipped.content), shipped.assets};
    if (std::error_code unreadable; path && std::filesystem::is_directory(*path, unreadable))
        request.content = *path;
    else if (path && !std::filesystem::exists(*path, unreadable))
        throw std::runtime_error(path->string() + ": there is no such file or folder");
    else
        request.replacement = path;

    Loaded loaded = load_exhibit(request);
    std::vector<Problem>& problems = loaded.problems;
    if (const std::optional<Exhibit>& read = loaded.exhibit ? loaded.exhibit : loaded.salvaged)
        for (Problem& problem : presentation_problems(*read))
            problems.push_back(std::move(problem));
    // Errors last, where they stay in sight when a language just begun brings hundreds of warnings.
    std::stable_sort(problems.begin(), problems.end(), [](const Problem& a, const Problem& b) {
        return std::tie(b.severity, a.file, a.line) < std::tie(a.severity, b.file, b.line);
    });

    if (print && loaded.exhibit)
        std::cout << listing(*loaded.exhibit);
    for (const Problem& problem : problems)
        std::cerr << to_text(problem) << '\n';
    if (!problems.empty()) {
        const std::size_t errors = count_errors(problems);
        std::cerr << counted(errors, "error") << ", " << counted(problems.size() - errors, "warning") << ". "
                  << (loaded.exhibit ? "The exhibit can show this content all the same.\n"
                                     : "The exhibit cannot show this content until the errors are mended.\n");
        return exit_failure;
    }
    if (!print && loaded.exhibit)
        std::cout << "No problems in " << loaded.exhibit->lessons.size() << " lessons, "
                  << loaded.exhibit->cards.size() << " cards and " << loaded.exhibit->languages.size()
                  << " languages.\n";
    return exit_success;
}

} // namespace senet
