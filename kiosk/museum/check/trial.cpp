#include "kiosk/museum/check/trial.hpp"

#include "kiosk/museum/check/helper_protocol.hpp"
#include "kiosk/museum/check/inspection.hpp"
#include "kiosk/museum/check/pictures.hpp"
#include "kiosk/museum/load/folder.hpp"
#include "kiosk/museum/load/spelling.hpp"

namespace senet {

std::optional<FileFault> try_file(const Trial& trial, const CheckOptions& options) try {
    const std::string extension = reading::lower(std::filesystem::path(trial.name).extension().string());
    if (!is_extension_of(trial.medium, extension))
        return FileFault{FileFault::Kind::unsupported_format,
                         "its name must end in " + reading::one_of(extensions_of(trial.medium)),
                         {{"format", extension}}};
    reading::Problems ignored;
    const auto start = reading::read_start(trial.file, signature_bytes, {ignored, trial.name});
    if (!start)
        return FileFault{.sentence = "the file cannot be read"};
    if (trial.medium == Medium::recording)
        return fault_in_recording(trial.file, options);
    if (trial.medium == Medium::picture)
        if (auto fault = evident_fault(extension, *start, std::filesystem::file_size(trial.file)))
            return fault;
    const bool zoomed = trial.medium == Medium::picture && trial.for_card;
    return prepare_afresh(trial.file, extension, zoomed ? helper::zoom_side : helper::large_side, options);
} catch (const Cancelled&) {
    throw;
} catch (const std::exception& failure) {
    return FileFault{.sentence = std::string("it cannot be tried: ") + failure.what()};
}

} // namespace senet
