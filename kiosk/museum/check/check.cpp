#include "kiosk/museum/check/check.hpp"

#include "kiosk/museum/check/inspection.hpp"
#include "kiosk/museum/check/pictures.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace senet {

std::string shown_path(const std::filesystem::path& file, const LoadRequest& request) {
    std::error_code failure;
    const auto relative = file.lexically_relative(std::filesystem::canonical(request.content, failure));
    return relative.empty() ? file : request.content / relative;
}

Checked check_content(const LoadRequest& request, const CheckOptions& options) {
    options.progress->report({});
    Loaded loaded = load_exhibit(request);
    Checked checked{.problems = std::move(loaded.problems)};
    const bool thorough = options.depth == CheckDepth::everything;
    // Content with errors is tried too, so that one run tells the curator everything.
    if (auto& exhibit = !loaded.exhibit && thorough ? loaded.salvaged : loaded.exhibit) {
        const PreparedPictures prepared = prepare_pictures(*exhibit, request, options, checked);
        use_pictures(*exhibit, request, prepared);
        if (thorough) {
            decode_recordings(*exhibit, request, options, checked.problems);
            lay_out_screens(*exhibit, request, prepared, options, checked.problems);
        }
    }
    std::stable_sort(checked.problems.begin(), checked.problems.end(),
                     [](const Problem& a, const Problem& b) {
                         return std::tie(a.severity, a.file, a.line) < std::tie(b.severity, b.file, b.line);
                     });
    if (count_errors(checked.problems) == 0)
        checked.exhibit = std::move(loaded.exhibit);
    return checked;
}

} // namespace senet
