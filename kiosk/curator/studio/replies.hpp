// Makes a request safe to send twice, as the page does when no answer reaches it.
#pragma once

#include <nlohmann/json.hpp>

#include <deque>
#include <functional>
#include <future>
#include <mutex>

namespace senet::studio {

/// Safe from any thread.
class Replies {
public:
    /// Runs `work` the first time that `id` comes. A repeat waits for that, and returns or throws the same.
    /// With an empty id it always runs.
    nlohmann::json once(const std::string& id, const std::function<nlohmann::json()>& work);

private:
    std::mutex mutex_;
    /// The newest last.
    std::deque<std::pair<std::string, std::shared_future<nlohmann::json>>> recent_;
};

} // namespace senet::studio
