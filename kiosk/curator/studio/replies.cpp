#include "kiosk/curator/studio/replies.hpp"

#include <algorithm>

namespace senet::studio {

nlohmann::json Replies::once(const std::string& id, const std::function<nlohmann::json()>& work) {
    constexpr std::size_t most_remembered = 100;
    if (id.empty())
        return work();
    std::packaged_task<nlohmann::json()> task(work);
    std::unique_lock lock(mutex_);
    const auto known = std::ranges::find(recent_, id, &decltype(recent_)::value_type::first);
    const bool is_new = known == recent_.end();
    const auto reply = is_new ? recent_.emplace_back(id, task.get_future().share()).second : known->second;
    if (recent_.size() > most_remembered)
        recent_.pop_front();
    lock.unlock();
    if (is_new)
        task();
    return reply.get();
}

} // namespace senet::studio
