#include "kiosk/session/exports.hpp"

#include "kiosk/museum/load/locations.hpp"
#include "kiosk/system/processes/child.hpp"

namespace senet {
namespace {

namespace fs = std::filesystem;

/// The file's path is the command's last word.
void make_pdf(std::vector<std::string> command, const fs::path& file, const Progress::Step& step,
              Progress& progress) {
    constexpr Caps caps{600, 1200, 1500};
    command.insert(command.begin(), shipped_locations().program);
    command.push_back(file);
    Child child(command, caps, {.with_errors = true});
    child.wait([&] { progress.report({step.done, step.total, file.filename()}); });
    const std::vector<std::string> said = child.take_lines();
    if (!child.succeeded())
        throw std::runtime_error(
            child.poll() == Child::End::exited && !said.empty() ? said.back() : "making it " + child.cause());
}

} // namespace

Exported carry_out_export(const ExportTo& request, const StateFolder& state, const Exhibit& content,
                          const std::string& language, const std::string& day, Progress& progress) {
    if (request.what == ExportTo::What::backup)
        return export_to(request.folder, state, content.folder, day, progress);
    std::vector<ExportPart> parts;
    const int total = request.what == ExportTo::What::proofs ? static_cast<int>(content.languages.size()) : 0;
    const auto add = [&](const std::string& name, const std::string& tag, std::vector<std::string> command) {
        command.insert(command.begin(),
                       {"--state", state.root, "--content", content.folder, "--language", tag});
        parts.push_back(
            {name, [&progress, name, command, step = Progress::Step{static_cast<int>(parts.size()), total}](
                       const fs::path& folder) { make_pdf(command, folder / name, step, progress); }});
    };
    if (request.what == ExportTo::What::proofs)
        for (const Language& each : content.languages)
            add("proof-" + each.tag + ".pdf", each.tag, {"proof"});
    else if (request.period == Period{})
        add("report.pdf", language, {"stats", "--pdf"});
    else
        add("report.pdf", language,
            {"stats", "--from", request.period.from, "--to", request.period.to, "--pdf"});
    return export_parts(request.folder, state, day, parts);
}

} // namespace senet
