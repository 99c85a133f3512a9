// `senet check` and `senet import`, which print the same report.
#include "kiosk/museum/check/report.hpp"
#include "kiosk/museum/load/listing.hpp"
#include "kiosk/museum/load/locations.hpp"
#include "kiosk/programs/commands/commands.hpp"
#include "kiosk/programs/commands/notes.hpp"

#include <sys/stat.h>

#include <iostream>

namespace senet {
namespace {

namespace fs = std::filesystem;

void print_problems(const std::vector<Problem>& problems, bool can_be_shown, bool all) {
    for (const std::string& line : lines_for_terminal(problems, all))
        std::cerr << line << '\n';
    std::cerr << total_of(problems)
              << (can_be_shown ? ". The exhibit can show this content all the same.\n"
                               : ". The exhibit cannot show this content until the errors are mended.\n");
}

void print_all_clear(const Exhibit& exhibit) {
    std::cout << "No problems in " << exhibit.every_lesson().size() << " lessons, " << exhibit.cards.size()
              << " cards and " << exhibit.languages.size() << " languages.\n";
}

} // namespace

int run_check(const Flags& flags, const std::optional<fs::path>& path, CheckOutput output) {
    const Locations shipped = shipped_locations();
    LoadRequest request{flags.content.value_or(shipped.content), shipped.assets};
    if (std::error_code unreadable; path && fs::is_directory(*path, unreadable))
        request.content = *path;
    else if (path && !fs::exists(*path, unreadable))
        throw std::runtime_error(path->string() + ": there is no such file or folder");
    else
        request.replacement = path;

    // With no state folder, no earlier verdict counts and nothing is stored.
    const Checked checked =
        request.replacement
            ? check_content(request, {})
            : ContentLibrary{.assets = shipped.assets}.review({request.content, ContentSource::given});
    if (output.listing && checked.exhibit)
        std::cout << listing(*checked.exhibit);
    else if (checked.exhibit)
        print_notes(*checked.exhibit, request.content);
    if (!checked.problems.empty()) {
        print_problems(checked.problems, checked.exhibit.has_value(), output.all_problems);
        return exit_failure;
    }
    if (!output.listing && checked.exhibit)
        print_all_clear(*checked.exhibit);
    return exit_success;
}

int run_import(const StateFolder& state, const fs::path& folder, bool all_problems) {
    // The exhibit may run as another user, and must be able to read what is stored.
    ::umask(022);
    const Locations shipped = shipped_locations();
    const ContentLibrary library{.state = state, .shipped = shipped.content, .assets = shipped.assets};
    // A link on a stick is refused, but one that is named here is meant.
    std::error_code absent;
    const bool is_link = fs::is_symlink(folder.has_filename() ? folder : folder.parent_path(), absent);
    const ChosenContent chosen = library.import_folder(is_link ? fs::weakly_canonical(folder) : folder);
    if (chosen.is_disk_full)
        std::cerr << to_text(chosen.problems.back()) << '\n';
    else if (!chosen.problems.empty())
        print_problems(chosen.problems, chosen.exhibit.has_value(), all_problems);
    if (!chosen.exhibit)
        return exit_failure;
    print_notes(*chosen.exhibit, folder);
    if (chosen.problems.empty())
        print_all_clear(*chosen.exhibit);
    std::cout << "Imported into " << state.root.string()
              << ". A running exhibit takes it up between visits.\n";
    return exit_success;
}

} // namespace senet
