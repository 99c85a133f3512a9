// Reads a command's input a line at a time, so that each can be answered as it arrives.
#pragma once

#include "engine/rules/notation.hpp"

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>

namespace senet {

/// Reads UTF-8 or, if a byte-order mark says so, UTF-16, with any kind of line end.
class LineReader {
public:
    /// Far above any real line.
    static constexpr std::size_t longest_line = std::size_t{1} << 20;

    explicit LineReader(std::istream& input) : input_(input) {}

    /// The next line as UTF-8, or nothing at the end. Throws std::runtime_error past longest_line.
    std::optional<std::string> next();
    /// The number of the line last read.
    int number() const { return number_; }

private:
    enum class Encoding : std::uint8_t { unknown, utf8, utf16_little, utf16_big };

    /// A byte, or in UTF-16 two; negative at the end.
    int next_unit();

    std::istream& input_;
    Encoding encoding_ = Encoding::unknown;
    int number_ = 0;
    bool after_return_ = false;
};

/// Prints `answer` to each `POSITION THROW` on standard input. A bad line's cause goes to standard
/// error, and reading goes on. Returns the exit status.
int answer_situations(const RuleSet& rules, const std::function<std::string(const Situation&)>& answer);

} // namespace senet
