// The commands that make a PDF: print, proof and stats --pdf.
#include "kiosk/curator/print/kit.hpp"
#include "kiosk/programs/commands/commands.hpp"
#include "kiosk/programs/commands/documents.hpp"

namespace senet {
namespace {

namespace fs = std::filesystem;

using Maker = std::function<std::string(const Exhibit&, const std::string& language, PaperSize)>;

int make_pdf(const Flags& flags, const GivenContent& content, const Settings& settings, const fs::path& file,
             Paper paper, const Maker& make) {
    if (!content.exhibit)
        return exit_failure;
    const Exhibit exhibit = with_settings(*content.exhibit, settings);
    const std::string language =
        flags.language.empty() ? exhibit.default_language : installed_language(exhibit, flags.language);
    save(file, make(exhibit, language, paper == Paper::a4 ? a4_paper : letter_paper));
    return exit_success;
}

} // namespace

int run_print(const Flags& flags, Document document, std::string_view rule_set, const fs::path& file,
              Paper paper) {
    const auto make = [&](const Exhibit& exhibit, const std::string& language, PaperSize size) {
        if (document == Document::proof)
            return proof(exhibit, language, size);
        return (document == Document::school_kit ? school_kit : take_home_kit)(exhibit, language, size,
                                                                               rule_set);
    };
    return make_pdf(flags, GivenContent(flags, CheckDepth::pictures, false), staff_settings(flags), file,
                    paper, make);
}

int run_report(const Flags& flags, const Period& period, const fs::path& file, Paper paper) {
    const StoredUsage stored = read_usage(*flags.state);
    if (!stored.problem.empty())
        throw std::runtime_error(stored.problem);
    const Settings settings = fs::is_directory(flags.state->root) ? staff_settings(flags) : Settings{};
    return make_pdf(flags, GivenContent(flags, CheckDepth::pictures, true), settings, file, paper,
                    [&](const Exhibit& exhibit, const std::string& language, PaperSize size) {
                        return usage_report(exhibit, language, size, stored.usage, period);
                    });
}

} // namespace senet
