// Writes down a scripted visit for a person to read, and compares it with the recorded one.
#pragma once

#include "tests/visitor/visitor.hpp"

#include <map>
#include <string>
#include <vector>

namespace senet::test {

/// Each step is a `>` line, followed by what it changed on the screen and what was heard. Places and
/// sizes are left out, so that a change of layout alone changes no line.
class Transcript {
public:
    explicit Transcript(const Flags& flags = {}) : visitor(flags) {}

    /// Runs one script line, and lets the exhibit settle.
    void step(const std::string& line);
    /// A step for each of the ids, which are separated by spaces.
    void tap(const std::string& ids);
    /// Taps what the keys would start from.
    void follow() { tap(visitor.next_target()); }
    /// What changes from run to run, such as the free disk space, is written as `…`.
    void blank_out(const std::string& id) { blanked_.push_back(id); }

    /// Fails at the first line that differs from `recorded/NAME.txt`. With SENET_RECORD set, it writes
    /// that file instead.
    void compare_with(const std::string& name) const;

    Visitor visitor;

private:
    std::vector<std::string> lines_;
    std::vector<std::string> blanked_;
    std::map<std::string, std::string> shown_;
};

} // namespace senet::test
