// A regular expression over bytes, matched by GLib.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace senet::reading {

/// The whole match, then each group, as parts of the text searched. A group that took no part is empty.
using Groups = std::vector<std::string_view>;

class Pattern {
public:
    /// In Perl's syntax. `.` also matches a line end.
    explicit Pattern(const std::string& expression);

    std::optional<Groups> find(std::string_view text) const { return match(text, false); }
    /// Matches at the start of `text`, and removes the match from it.
    std::optional<Groups> take(std::string_view& text) const;

private:
    std::optional<Groups> match(std::string_view text, bool at_start) const;

    std::shared_ptr<void> regex_;
};

/// The line of `text` on which `part` of it starts. Lines end with `\n`, `\r\n` or `\r`.
int line_of(std::string_view part, std::string_view text);

} // namespace senet::reading
