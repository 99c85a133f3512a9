// Turns a file's bytes into UTF-8, however the editor saved them, or says why that would be a guess.
#pragma once

#include "kiosk/museum/load/report.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace senet::reading {

struct Decoded {
    /// UTF-8 in composed form, with `\n` for every line end.
    std::string text;
    /// If Windows-1252 had to be assumed, the first line that depends on it; else 0.
    int guessed_line = 0;
};

std::optional<Decoded> decode(std::string_view bytes, const Report& report);

/// The bytes if they are UTF-8, else their reading as Windows-1252. For file names.
std::string as_utf8(std::string_view bytes);

/// A file name without the differences that a person would not see or mind: case, Unicode
/// composition, the kind of apostrophe, dash or slash.
std::string folded(std::string_view name);

/// The UTF-8 for a numeric character reference, read as HTML does; empty if it is no character of text.
std::string character(unsigned long code);

} // namespace senet::reading
