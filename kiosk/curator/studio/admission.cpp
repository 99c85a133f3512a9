#include "kiosk/curator/studio/admission.hpp"

#include "kiosk/curator/studio/refusal.hpp"
#include "kiosk/curator/studio/responses.hpp"
#include "kiosk/curator/studio/studio.hpp"
#include "kiosk/museum/load/locations.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/system/files/files.hpp"

#include <charconv>

namespace senet::studio {
namespace {

using httplib::Request;
using httplib::Response;

constexpr std::size_t most_request_bytes = 1 << 20;

/// Cookies are shared by all of a host's ports, so each studio's has its own name.
std::string cookie(const Endpoint& endpoint, const std::string& token) {
    return "senet-studio-" + std::to_string(endpoint.port) + '=' + token;
}

bool has_token(const Access& access, const Endpoint& endpoint, const Request& request) {
    const std::string start = cookie(endpoint, "");
    return std::ranges::any_of(
        reading::split(request.get_header_value("Cookie"), "; "), [&](const std::string& each) {
            return each.starts_with(start) && access.accepts(each.substr(start.size()));
        });
}

/// The way in. Without a code it asks for one.
bool admit_to_page(Access& access, const Endpoint& endpoint, const Request& request, Response& response) {
    if (!request.has_param("code") && has_token(access, endpoint, request))
        return true;
    response.status = 401;
    if (request.has_param("code")) {
        const Access::Answer answer =
            access.guess(request.get_param_value("code"), request.remote_addr, Access::Time::clock::now());
        response.status = answer == Access::Answer::right ? 200 : answer == Access::Answer::wrong ? 403 : 429;
    }
    if (response.status == 200) {
        access.note_use(Access::Time::clock::now());
        response.set_header("Set-Cookie", cookie(endpoint, access.token()) +
                                              "; Path=/; HttpOnly; SameSite=Strict" +
                                              (endpoint.is_loopback() ? "" : "; Secure"));
        return true;
    }
    const std::string page = read_file(shipped_locations().generated / "studio" / "code.html")
                                 .value_or("The access code is needed.");
    send(response,
         reading::replace_all(page, "class=\"gate\"",
                              "class=\"gate status-" + std::to_string(response.status) + '"'),
         "text/html; charset=utf-8");
    return false;
}

} // namespace

bool admit(Access& access, const Endpoint& endpoint, const Request& request, Response& response) {
    const std::string host = request.get_header_value("Host");
    const std::string site = request.get_header_value("Sec-Fetch-Site");
    const bool reads = request.method == "GET" || request.method == "HEAD";
    const bool opens = reads && request.path == "/";
    if (!is_own_host(host) ||
        ((request.has_header("Origin") || !reads) &&
         request.get_header_value("Origin") != endpoint.scheme() + host) ||
        (!opens && !site.empty() && site != "same-origin" && site != "none"))
        throw Refused(403, "foreign");
    std::size_t length = 0;
    const std::string declared = request.get_header_value("Content-Length");
    if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
        ((!reads || !declared.empty()) &&
         std::from_chars(declared.data(), declared.data() + declared.size(), length).ec != std::errc{}))
        throw Refused(411, "invalid", "a request must state its length");
    if (opens || (reads && request.path == "/studio.css"))
        return !opens || admit_to_page(access, endpoint, request, response);
    if (!has_token(access, endpoint, request))
        throw Refused(401, "closed");
    const std::size_t limit =
        request.path == "/api/upload" ? upload_limit(request.get_param_value("kind")) : most_request_bytes;
    if (length > limit)
        throw Refused(413, "size", std::to_string(limit >> 20));
    // The page asks for news by itself, so that is no sign of a curator.
    if (!reads && !request.has_param("unasked"))
        access.note_use(Access::Time::clock::now());
    return true;
}

} // namespace senet::studio
