// Why a request is not carried out.
#pragma once

#include <nlohmann/json.hpp>

#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace senet::studio {

/// `reason` is a word that the page has a sentence for. `what()` adds the particulars.
struct Refused : std::runtime_error {
    Refused(int http_status, const char* why, const std::string& particulars = {},
            std::vector<std::string> more = {})
        : std::runtime_error(particulars), status(http_status), reason(why), lines(std::move(more)) {}

    nlohmann::json json() const {
        return {{"reason", reason}, {"particulars", what()}, {"lines", lines}, {"values", values}};
    }

    int status;
    const char* reason;
    std::vector<std::string> lines;
    /// What the page's sentence fills in, by name.
    std::map<std::string, std::string> values;
};

inline Refused bad_request(const std::string& particulars) {
    return {400, "invalid", particulars};
}

/// Someone else has changed what was about to be changed.
inline Refused conflict(const std::string& file) {
    return {409, "conflict", file};
}

/// Whatever was thrown, as a refusal that the page can explain. It never holds a path of the server's.
Refused refusal_for(const std::exception& failure);

} // namespace senet::studio
