#include "kiosk/system/window/palms.hpp"

#include "kiosk/system/processes/descriptor.hpp"

#include <fcntl.h>
#include <linux/input.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>

namespace senet {
namespace {

/// An axis's code, and then its value in each of the panel's slots.
using Slots = std::array<std::int32_t, 1 + 128>;

/// Slots that the panel lacks, or all if it cannot be read, stay at -1.
Slots read_slots(const Descriptor& device, int axis) {
    Slots slots;
    slots.fill(-1);
    slots[0] = axis;
    ioctl(device.number(), EVIOCGMTSLOTS(sizeof slots), slots.data());
    return slots;
}

} // namespace

PalmReader kernel_palm_reader(const std::string& node) {
    // It stays open, because closing an input device can take longer than a frame.
    const auto device = std::make_shared<Descriptor>(open(node.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    return [device] {
        const Slots ids = read_slots(*device, ABS_MT_TRACKING_ID);
        const Slots tools = read_slots(*device, ABS_MT_TOOL_TYPE);
        std::set<int> palms;
        for (std::size_t slot = 1; slot < ids.size(); ++slot)
            if (ids[slot] >= 0 && tools[slot] == MT_TOOL_PALM)
                palms.insert(ids[slot]);
        return palms;
    };
}

bool PalmWatch::ended_as_palm() {
    const std::set<int> palms = read_();
    std::erase_if(explained_, [&](int id) { return !palms.contains(id); });
    return std::any_of(palms.begin(), palms.end(), [this](int id) { return explained_.insert(id).second; });
}

} // namespace senet
