// The folder that is being edited. Every change goes through here, so it stays inside and can be undone.
#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace senet::studio {

/// What a file is to become.
struct FileChange {
    /// Its path from the folder.
    std::string file;
    /// Its new bytes, or a file to copy. With neither it is removed.
    std::optional<std::string> bytes;
    std::filesystem::path copy_of;
    /// If set, the version that it must still have.
    std::optional<std::string> expected;
};

/// Whether a path stays within a folder, and names nothing hidden.
bool is_plain_path(const std::string& path);

/// The files that an import would copy from a folder, by their paths from it.
std::vector<std::string> files_of(const std::filesystem::path& folder);

bool have_same_bytes(const std::filesystem::path& first, const std::filesystem::path& second);

/// Use it from one thread at a time. Its functions throw Refused, or std::runtime_error if the disk fails.
class Workspace {
public:
    static constexpr std::size_t most_undo_steps = 200;

    /// Earlier versions are kept in `scratch`.
    Workspace(const std::filesystem::path& folder, std::filesystem::path scratch);

    /// Refuses a path that leaves the folder or passes through a link.
    std::filesystem::path path_of(const std::string& file) const;
    /// Changes whenever the file does. Empty if there is no such file.
    std::string version_of(const std::string& file) const;

    /// Each file is replaced in one step, and if one cannot be, those before it are put back. Changes that
    /// follow each other within seconds under the same `subject` are undone together.
    void apply(const std::vector<FileChange>& changes, const std::string& subject = {});
    /// Makes the folder hold what `other` holds.
    void replace_with(const std::filesystem::path& other);

    bool can_undo() const { return !steps_.empty(); }
    void undo();

    /// A name for a new file or folder, outside the content.
    std::filesystem::path scratch_name();

private:
    struct Kept {
        /// A copy of the file as it was, or empty if there was none.
        std::filesystem::path before;
        std::string version_after;
    };
    struct Step {
        std::string subject;
        std::chrono::steady_clock::time_point time;
        std::map<std::string, Kept> files;
    };

    void write(const FileChange& change) const;
    static void forget(const Step& step);

    std::filesystem::path folder_;
    std::filesystem::path scratch_;
    std::deque<Step> steps_;
    int scratch_names_ = 0;
};

} // namespace senet::studio
