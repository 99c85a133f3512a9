// Puts a body into an HTTP response.
#pragma once

#include "kiosk/curator/studio/documents.hpp"

#include <httplib.h>

namespace senet::studio {

/// Given this way, httplib does not compress it, which would take longer than sending it.
inline void send(httplib::Response& response, std::string bytes, const char* type) {
    const std::size_t length = bytes.size();
    response.set_content_provider(
        length, type,
        [body = std::move(bytes)](std::size_t offset, std::size_t count, httplib::DataSink& sink) {
            return offset < body.size() &&
                   sink.write(body.data() + offset, std::min(count, body.size() - offset));
        });
}

inline void send(httplib::Response& response, const Json& json) {
    send(response, json.dump(-1, ' ', false, Json::error_handler_t::replace), "application/json");
}

} // namespace senet::studio
