// Runs the one check on the folder after each change, on a thread of its own.
#pragma once

#include "kiosk/curator/studio/documents.hpp"
#include "kiosk/museum/check/check.hpp"

#include <condition_variable>
#include <thread>

namespace senet::studio {

class Checker {
public:
    Checker(std::filesystem::path folder, PictureCache cache);
    ~Checker();

    struct Findings {
        /// The newest content that could be shown, which with errors is an `unfinished_exhibit`. Null if none
        /// has.
        std::shared_ptr<const Exhibit> exhibit;
        std::vector<Problem> problems;
        /// Grows whenever any of this changes.
        int generation = 0;
        /// The exhibit is as the folder now is, or the folder has errors.
        bool current = false;
        /// Errors keep the folder from being shown, so the exhibit is an older one.
        bool stalled = false;
        /// The slower parts of the check are done too.
        bool complete = false;
    };

    /// Waits at most `longest_wait` for the findings to be current.
    Findings findings(std::chrono::milliseconds longest_wait = {}) const;
    /// The picture that is being prepared, or an empty string.
    std::string file_in_hand() const;

    /// The folder has changed. If nothing but these texts has, the exhibit has them at once.
    void restart(const reading::TextsByLanguage& reworded = {});

private:
    void run();
    void check(CheckDepth depth, std::unique_lock<std::mutex>& lock);

    const std::filesystem::path folder_;
    const PictureCache cache_;
    Verdicts verdicts_;
    /// What only the slower parts found. It stays until they have run again, so that messages do not flicker.
    std::vector<Problem> slow_problems_;
    std::vector<Problem> quick_problems_;

    mutable std::mutex mutex_;
    mutable std::condition_variable changed_;
    Findings findings_;
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
    int changes_ = 1;
    bool stopping_ = false;
    std::thread thread_;
};

} // namespace senet::studio
