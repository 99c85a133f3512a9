#include "kiosk/curator/studio/https.hpp"

#include "kiosk/curator/studio/access.hpp"

#include <poll.h>

#include <regex>

namespace senet::studio {
namespace {

/// Waits a few seconds for the browser, and gives nothing if it stays silent.
std::string bytes_from(int socket, std::size_t most, int flags) {
    pollfd waiting{.fd = socket, .events = POLLIN};
    std::string bytes(most, '\0');
    const ssize_t count = ::poll(&waiting, 1, 5000) == 1 ? ::recv(socket, bytes.data(), most, flags) : 0;
    bytes.resize(std::max<ssize_t>(count, 0));
    return bytes;
}

std::string answer_to_plain_request(int socket) {
    constexpr int most_reads = 8;
    std::string head;
    for (int read = 0; read < most_reads && head.find("\r\n\r\n") == head.npos; ++read) {
        const std::string more = bytes_from(socket, 4096, 0);
        if (more.empty())
            break;
        head += more;
    }
    static const std::regex host_line(R"(\r\nHost: ?([-\w.]{1,253}|\[[\da-f:.]{2,45}\])(:\d{1,5})?\r\n)",
                                      std::regex::icase);
    std::smatch host;
    const bool is_ours = std::regex_search(head, host, host_line) && is_own_host(host[1]);
    return (is_ours ? "HTTP/1.1 303 See Other\r\nLocation: https://" + host.str(1) + host.str(2) + '/'
                    : "HTTP/1.1 403 Forbidden") +
           "\r\nContent-Length: 0\r\nCache-Control: no-store\r\nConnection: close\r\n\r\n";
}

/// httplib has no hook between accepting a connection and its handshake, but OpenSSL has this one.
void redirect_plain_http(const SSL* connection, int moment, int /*result*/) {
    if (moment != SSL_CB_HANDSHAKE_START || SSL_in_before(connection) == 0)
        return;
    const int socket = SSL_get_fd(connection);
    const std::string first = bytes_from(socket, 1, MSG_PEEK);
    if (first.empty() || first.front() == SSL3_RT_HANDSHAKE)
        return;
    const std::string answer = answer_to_plain_request(socket);
    std::ignore = ::send(socket, answer.data(), answer.size(), MSG_NOSIGNAL);
    ::shutdown(socket, SHUT_RDWR);
}

} // namespace

std::unique_ptr<httplib::Server> https_server(const Certificate& certificate) {
    auto server = std::make_unique<httplib::SSLServer>(certificate.signed_part.get(), certificate.key.get());
    if (!server->is_valid())
        throw std::runtime_error("this system's OpenSSL refuses the studio's certificate");
    SSL_CTX_set_min_proto_version(server->ssl_context(), TLS1_2_VERSION);
    SSL_CTX_set_info_callback(server->ssl_context(), redirect_plain_http);
    return server;
}

} // namespace senet::studio
