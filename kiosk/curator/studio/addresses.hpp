// Where the studio listens, and the addresses at which a browser finds it.
#pragma once

#include <string>
#include <vector>

namespace senet::studio {

struct Endpoint {
    std::string host;
    /// 0 for any free one.
    int port = 0;

    /// Whether only this computer can reach it. Anything else is served over HTTPS.
    bool is_loopback() const;
    /// `http://` or `https://`.
    std::string scheme() const { return is_loopback() ? "http://" : "https://"; }
};

/// From HOST:PORT. Throws std::invalid_argument.
Endpoint parse_endpoint(const std::string& text);

/// Such as `https://192.0.2.7:8735/`: one for each network if the host stands for all of them. Never empty.
std::vector<std::string> addresses_of(const Endpoint& endpoint);

} // namespace senet::studio
