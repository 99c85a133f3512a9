// `senet translate export` and `import`.
#include "kiosk/curator/translate/translate.hpp"
#include "kiosk/museum/check/report.hpp"
#include "kiosk/museum/load/folder.hpp"
#include "kiosk/programs/commands/commands.hpp"
#include "kiosk/programs/commands/documents.hpp"

#include <iostream>

namespace senet {

int run_translate_export(const Flags& flags, const std::filesystem::path& file) {
    const GivenContent content(flags, CheckDepth::cached, true);
    if (!content.exhibit)
        return exit_failure;
    save(file, export_xliff(*content.exhibit, flags.language));
    return exit_success;
}

int run_translate_import(const Flags& flags, const std::filesystem::path& file) {
    const GivenContent content(flags, CheckDepth::cached, true);
    reading::Problems unreadable;
    const auto bytes = reading::read_start(file, most_xliff_bytes + 1, {unreadable, file});
    if (!content.exhibit)
        return exit_failure;
    const XliffImport result = bytes ? import_xliff(*content.exhibit, *bytes, file, flags.language)
                                     : XliffImport{unreadable.sorted()};
    // Each is listed, since no other command can name the units that were passed over.
    for (const std::string& line : lines_for_terminal(result.problems, true))
        std::cerr << line << '\n';
    if (count_errors(result.problems) > 0) {
        std::cerr << total_of(result.problems) << ". Nothing was changed.\n";
        return exit_failure;
    }
    if (result.changed > 0)
        save(result.file, result.bytes);
    std::cout << printable(result.file.string()) << ": " << result.changed << " texts written, "
              << result.missing << " still to translate.\n";
    return exit_success;
}

} // namespace senet
