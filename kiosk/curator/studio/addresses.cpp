#include "kiosk/curator/studio/addresses.hpp"

#include <arpa/inet.h>
#include <gio/gio.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>
#include <charconv>
#include <stdexcept>

namespace senet::studio {

bool Endpoint::is_loopback() const {
    g_autoptr(GInetAddress) address = g_inet_address_new_from_string(host.c_str());
    return address != nullptr ? g_inet_address_get_is_loopback(address) != FALSE
                              : g_ascii_strcasecmp(host.c_str(), "localhost") == 0;
}

Endpoint parse_endpoint(const std::string& text) {
    const std::size_t colon = text.rfind(':');
    Endpoint endpoint{text.substr(0, colon), -1};
    const char* end = text.data() + text.size();
    if (colon == text.npos || colon == 0 ||
        std::from_chars(text.data() + colon + 1, end, endpoint.port).ptr != end || endpoint.port < 0 ||
        endpoint.port > 65535)
        throw std::invalid_argument("--listen: expected HOST:PORT, such as 127.0.0.1:8735");
    if (endpoint.host.starts_with('[') && endpoint.host.ends_with(']'))
        endpoint.host = endpoint.host.substr(1, endpoint.host.size() - 2);
    return endpoint;
}

std::vector<std::string> addresses_of(const Endpoint& endpoint) {
    const auto address = [&](const std::string& host) {
        return endpoint.scheme() + (host.find(':') == host.npos ? host : '[' + host + ']') + ':' +
               std::to_string(endpoint.port) + '/';
    };
    if (endpoint.host != "0.0.0.0" && endpoint.host != "::")
        return {address(endpoint.host)};
    std::vector<std::string> addresses;
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) == 0) {
        for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next)
            if (std::array<char, INET_ADDRSTRLEN> text{};
                each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
                (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING)
                addresses.push_back(address(
                    ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr,
                                text.data(), text.size())));
        ::freeifaddrs(first);
    }
    return addresses.empty() ? std::vector{address("127.0.0.1")} : addresses;
}

} // namespace senet::studio
