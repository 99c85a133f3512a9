#include "kiosk/curator/studio/checker.hpp"

#include "kiosk/curator/studio/unfinished.hpp"
#include "kiosk/museum/check/proofs.hpp"

#include <algorithm>

namespace senet::studio {

Checker::Checker(std::filesystem::path folder, PictureCache cache)
    : folder_(std::move(folder)), cache_(std::move(cache)), thread_([this] { run(); }) {}

Checker::~Checker() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
        progress_->cancel();
    }
    changed_.notify_all();
    thread_.join();
}

Checker::Findings Checker::findings(std::chrono::milliseconds longest_wait) const {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, longest_wait, [this] { return findings_.current; });
    return findings_;
}

std::string Checker::file_in_hand() const {
    const std::lock_guard lock(mutex_);
    return progress_->latest().file;
}

void Checker::restart(const reading::TextsByLanguage& reworded) {
    const std::lock_guard lock(mutex_);
    // A picture that is half prepared is worth finishing, but a layout of old words is not.
    if (findings_.current)
        progress_->cancel();
    findings_.current = findings_.current && findings_.exhibit && !reworded.empty() && !findings_.stalled;
    // With a red problem elsewhere, the last exhibit that loaded still follows the typing.
    if (findings_.exhibit && !reworded.empty()) {
        auto exhibit = std::make_shared<Exhibit>(*findings_.exhibit);
        for (Language& language : exhibit->languages)
            if (const auto texts = reworded.find(language.tag); texts != reworded.end())
                for (const auto& [key, text] : texts->second)
                    language.texts[key] = text;
        findings_.exhibit = std::move(exhibit);
    }
    findings_.complete = false;
    ++findings_.generation;
    ++changes_;
    changed_.notify_all();
}

void Checker::check(CheckDepth depth, std::unique_lock<std::mutex>& lock) {
    const int started_at = changes_;
    const CheckOptions options{depth, cache_, verdicts_, progress_ = std::make_shared<Progress>()};
    const std::shared_ptr<const Exhibit> earlier = findings_.exhibit;
    std::optional<Checked> checked;
    lock.unlock();
    try {
        const LoadRequest request{folder_, shipped_locations().assets};
        checked = check_content(request, options);
        if (!checked->exhibit && depth == CheckDepth::pictures)
            checked->exhibit = unfinished_exhibit(request, options, earlier.get(), *checked);
        if (checked->exhibit && depth == CheckDepth::pictures)
            for (Problem& problem : puzzle_problems(checked->exhibit->puzzles))
                checked->problems.push_back(std::move(problem));
    } catch (const Cancelled&) {
        // Another change has come.
        checked.reset();
    }
    lock.lock();
    progress_ = std::make_shared<Progress>();
    if (checked)
        verdicts_ = checked->verdicts;
    if (!checked || changes_ != started_at)
        return;
    if (depth == CheckDepth::pictures) {
        quick_problems_ = std::move(checked->problems);
        findings_.stalled = !checked->exhibit;
        if (checked->exhibit)
            findings_.exhibit = std::make_shared<const Exhibit>(std::move(*checked->exhibit));
    } else {
        slow_problems_ = std::move(checked->problems);
        std::erase_if(slow_problems_, [&](const Problem& problem) {
            return std::ranges::count(quick_problems_, problem) > 0;
        });
    }
    findings_.problems = quick_problems_;
    findings_.problems.insert(findings_.problems.end(), slow_problems_.begin(), slow_problems_.end());
    findings_.current = true;
    findings_.complete = depth == CheckDepth::everything;
    ++findings_.generation;
    changed_.notify_all();
}

void Checker::run() {
    using namespace std::chrono_literals;
    std::unique_lock lock(mutex_);
    while (!stopping_) {
        const int seen = changes_;
        const auto interrupted = [&] { return stopping_ || changes_ != seen; };
        // While a curator types, the preview has the processor.
        if (findings_.current && changed_.wait_for(lock, 500ms, interrupted))
            continue;
        check(CheckDepth::pictures, lock);
        if (changed_.wait_for(lock, 1s, interrupted))
            continue;
        check(CheckDepth::everything, lock);
        changed_.wait(lock, interrupted);
    }
}

} // namespace senet::studio
