// Reads a content folder. Start-up, live reloading, import and `senet check` all come through here.
#pragma once

#include "kiosk/exhibit/content/exhibit.hpp"
#include "kiosk/museum/load/cause.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace senet {

struct Problem {
    enum class Severity : std::uint8_t {
        error,   ///< the content cannot be shown
        warning, ///< it can, with a fallback or a blemish
    };

    Severity severity = Severity::error;
    std::string file;
    /// 0 if the problem is with the whole file.
    int line = 0;
    Cause cause;
    /// A long list that the cause only counts, such as a language's missing keys. Shown on request.
    std::vector<std::string> details{};

    bool operator==(const Problem&) const = default;
};

/// The cause and the likely fix, in English.
std::string message_of(const Problem& problem);

/// `FILE:LINE`, or only the file.
std::string place_of(const Problem& problem);

/// `FILE:LINE: error: MESSAGE`, on one line.
std::string to_text(const Problem& problem);

std::size_t count_errors(const std::vector<Problem>& problems);

struct LoadRequest {
    std::filesystem::path content;
    /// The shipped art and themes.
    std::filesystem::path assets;
    /// A file to read in place of its namesake in `content`.
    std::optional<std::filesystem::path> replacement;
};

struct Loaded {
    /// Present unless there is an error among the problems.
    std::optional<Exhibit> exhibit;
    std::vector<Problem> problems;
    /// With errors: all that could be read, if it is whole enough to lay out, so that `check` can
    /// report its texts' problems in the same run. Never shown to visitors.
    std::optional<Exhibit> salvaged;
};

/// Never throws.
Loaded load_exhibit(const LoadRequest& request);

/// The problems that one file of any kind has by itself, from its bytes. It touches no file, so it finds
/// no picture; fuzzing enters here.
std::vector<Problem> problems_in(std::string_view bytes);

} // namespace senet
