// What the commands that write a file from the content share.
#pragma once

#include "kiosk/session/storage.hpp"

#include <functional>

namespace senet {

/// The content that the flags name, never a fallback. Its problems go to standard error: with `quiet`, only
/// if they keep it from loading. The exhibit's prepared pictures are used, but nothing is added to its state
/// folder.
class GivenContent {
public:
    GivenContent(const Flags& flags, CheckDepth depth, bool quiet);

    /// Absent if it has errors.
    std::optional<Exhibit> exhibit;

private:
    /// Keeps the prepared pictures.
    ContentLibrary library_;
};

/// None without `--state`. Throws std::runtime_error if that folder is missing or its settings are damaged.
Settings staff_settings(const Flags& flags);

/// Writes the file in one step. Throws std::runtime_error with a sentence.
void save(const std::filesystem::path& file, const std::string& bytes);

/// Does the step, and names what is being written in any failure.
void while_writing(const std::string& what, const std::function<void()>& step);

} // namespace senet
