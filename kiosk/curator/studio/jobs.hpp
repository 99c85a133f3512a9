// The studio's long work, one piece at a time: publishing, and making the files that a curator downloads.
#pragma once

#include "kiosk/curator/studio/checker.hpp"
#include "kiosk/curator/studio/draft.hpp"

namespace senet::studio {

/// Safe from any thread.
class Jobs {
public:
    /// Both must outlive this.
    Jobs(Draft& draft, const Checker& checker) : draft_(draft), checker_(checker) {}
    ~Jobs();

    /// Throws Refused while another runs.
    void start(const Json& request);
    /// How far the last one has got, and how it ended.
    Json status() const;

    struct Download {
        std::filesystem::path file;
        /// Plain ASCII. Empty if the last job made no file.
        std::string name;
    };
    Download download() const;

private:
    std::string run(const Json& request);
    std::shared_ptr<const Exhibit> exhibit_for(const std::string& kind) const;
    std::string make_file(const Json& request, std::string& name) const;
    void zip_browser_edition() const;

    Draft& draft_;
    const Checker& checker_;
    mutable std::mutex mutex_;
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
    bool running_ = false;
    /// Of the last job, as its request gave them.
    std::string id_;
    std::string kind_;
    std::string name_;
    Json refusal_;
    std::thread thread_;
};

} // namespace senet::studio
