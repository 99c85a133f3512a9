// `senet upgrade`.
#include "kiosk/museum/check/report.hpp"
#include "kiosk/museum/load/locations.hpp"
#include "kiosk/museum/state/changes.hpp"
#include "kiosk/programs/commands/commands.hpp"
#include "kiosk/programs/commands/notes.hpp"

#include <iostream>

namespace senet {
namespace {

void print_changes(const std::filesystem::path& folder, const std::vector<Change>& changes) {
    for (const Change& change : changes)
        std::cout << printable((folder / change.file).string() + ": " + std::string(name_of(change.how)) +
                               ' ' + described(change))
                  << '\n';
}

} // namespace

int run_upgrade(const std::filesystem::path& folder) {
    if (!std::filesystem::is_directory(folder))
        throw std::runtime_error(folder.string() + ": there is no such folder");
    const std::vector<Problem> problems = load_exhibit({folder, shipped_locations().assets}).problems;
    if (count_errors(problems) > 0) {
        for (const std::string& line : grouped_lines(problems, Problem::Severity::error))
            std::cerr << line << '\n';
        std::cerr << "Nothing was changed. Mend the errors, and upgrade again.\n";
        return exit_failure;
    }
    try {
        // An earlier run may have been cut short after it counted.
        std::ignore = FolderLock(folder);
        Catalogue upgraded(folder);
        const Catalogue stored = upgraded.as_stored();
        const reading::Upgrade upgrade = upgraded.take_additions();
        if (upgraded.unwritten().empty()) {
            std::cout << printable(folder.string()) << " is up to date. Nothing was changed.\n";
            return exit_success;
        }
        const std::vector<Change> changes = changes_between(stored, upgraded);
        FolderChange(folder, upgraded.unwritten()).commit();
        print_changes(folder, changes);
        for (const Change& change : upgrade.left)
            std::cout
                << printable((folder / change.file).string() + ": left " + described(change))
                << " as it is, because the museum has changed it or its texts, or uses those elsewhere\n";
        std::cout << printable(folder.string())
                  << " is now up to date. Run \"senet check\" on it, and then import it.\n";
        return exit_success;
    } catch (const Conflict& conflict) {
        throw std::runtime_error((folder / conflict.what()).string() +
                                 ": it was saved during the upgrade; nothing was changed, so run it again");
    } catch (const std::system_error& failure) {
        throw std::runtime_error(folder.string() + ": it cannot be written (" + failure.code().message() +
                                 "); nothing was changed");
    }
}

} // namespace senet
