#include "kiosk/curator/studio/refusal.hpp"

#include "kiosk/museum/state/folder_change.hpp"

namespace senet::studio {

Refused refusal_for(const std::exception& failure) {
    if (const auto* refused = dynamic_cast<const Refused*>(&failure))
        return *refused;
    if (dynamic_cast<const Conflict*>(&failure) != nullptr)
        return conflict(failure.what());
    if (is_disk_full(failure))
        return {507, "disk-full"};
    if (const auto* error = dynamic_cast<const std::system_error*>(&failure))
        return {500, "failed", error->code().message()};
    if (dynamic_cast<const nlohmann::json::exception*>(&failure) != nullptr ||
        dynamic_cast<const std::logic_error*>(&failure) != nullptr)
        return bad_request(failure.what());
    return {500, "failed", failure.what()};
}

} // namespace senet::studio
