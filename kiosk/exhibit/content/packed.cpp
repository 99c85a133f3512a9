#include "kiosk/exhibit/content/packed.hpp"

#include "kiosk/exhibit/content/packing.hpp"

namespace senet {
namespace {

constexpr std::string_view packed_heading = "senet content 1\n";

} // namespace

std::string pack_exhibit(const Exhibit& exhibit) {
    return std::string(packed_heading) + pack(exhibit);
}

std::optional<Exhibit> unpack_exhibit(std::string_view bytes) {
    Exhibit exhibit;
    if (!bytes.starts_with(packed_heading) || !unpack(bytes.substr(packed_heading.size()), exhibit))
        return std::nullopt;
    return exhibit;
}

} // namespace senet
