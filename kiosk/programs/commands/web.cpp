// The command that writes the browser edition.
#include "kiosk/curator/web/edition.hpp"
#include "kiosk/curator/web/folder.hpp"
#include "kiosk/programs/commands/commands.hpp"
#include "kiosk/programs/commands/documents.hpp"

#include <iostream>

namespace senet {
namespace {

namespace fs = std::filesystem;

bool lies_in(const fs::path& inner, const fs::path& outer) {
    return (fs::weakly_canonical(fs::absolute(inner)) / "")
        .native()
        .starts_with((fs::weakly_canonical(fs::absolute(outer)) / "").native());
}

} // namespace

int run_web(const Flags& flags, const fs::path& folder) {
    const std::string edition = "the browser edition in " + folder.string();
    while_writing(edition, [&] { web::require_room_in(fs::absolute(folder)); });
    const Settings settings = staff_settings(flags);
    const GivenContent content(flags, CheckDepth::pictures, false);
    if (!content.exhibit)
        return exit_failure;
    Exhibit exhibit = with_settings(*content.exhibit, settings);
    if (!flags.language.empty())
        exhibit.default_language = installed_language(exhibit, flags.language);
    while_writing(edition, [&] {
        if (lies_in(folder, exhibit.folder))
            throw std::runtime_error(
                "it lies in the content folder, which would take its pictures for its own");
        Progress progress;
        web::write_edition(web::edition_of(exhibit, progress), folder);
    });
    std::cout << "The browser edition is in " << printable(folder.string())
              << ". Open index.html there, or copy the whole folder to a web server.\n"
                 "Whoever can open it can copy its photos, recordings and fonts.\n";
    return exit_success;
}

} // namespace senet
