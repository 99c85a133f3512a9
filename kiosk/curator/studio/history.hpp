// The steps that can be undone and redone. They are kept on the disk, so they outlast the studio.
#pragma once

#include "kiosk/exhibit/content/edition.hpp"
#include "kiosk/museum/state/folder_change.hpp"

#include <chrono>
#include <map>

namespace senet::studio {

/// A step holds the other version of each file that it changed. Undoing it is itself a step, on the other
/// stack. Its functions throw as FolderChange does, and then nothing has changed. Use it from one thread at a
/// time.
class History {
public:
    static constexpr std::size_t most_steps = 200;
    static constexpr std::uintmax_t most_bytes = std::uintmax_t{2} << 30;

    enum class Stack : std::uint8_t { undo, redo };

    struct Step {
        int id = 0;
        Stack stack = Stack::undo;
        ChangeSummary changes;
        struct File {
            /// The name of the other version in the step's folder, or empty if there was no such file.
            std::string kept;
            /// The version that the step left in the content.
            std::string version;
        };
        std::map<std::string, File> files;
        /// The ids of the steps that end with this one.
        std::vector<int> ends;
        std::uintmax_t bytes = 0;
    };

    /// The steps of the folder `content` lie in `place`.
    History(std::filesystem::path content, std::filesystem::path place);

    /// Null if there is none.
    const Step* top(Stack stack) const;

    /// Makes the changes, as a step that can be undone. Changes that follow each other within seconds under
    /// the same `subject` are undone together.
    void apply(const std::vector<FileChange>& changes, ChangeSummary summary,
               const std::string& subject = {});

    /// Reverses the top step. If someone else has changed one of its files since, it can never be reversed:
    /// it is dropped, so that it does not block those beneath it, and Conflict is thrown.
    void reverse(Stack stack);

private:
    void make(const std::vector<FileChange>& changes, Step step, const Step* continued);
    void finish(Step step);
    void drop(int id);
    std::string first_changed_file(const Step& step) const;
    std::filesystem::path folder_of(int id) const { return place_ / std::to_string(id); }

    std::filesystem::path content_;
    std::filesystem::path place_;
    std::map<int, Step> steps_;
    int last_id_ = 0;
    std::string subject_;
    std::chrono::steady_clock::time_point subject_time_;
};

} // namespace senet::studio
