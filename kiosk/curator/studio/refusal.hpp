// Why a request is not carried out.
#pragma once

#include <nlohmann/json.hpp>

#include <map>
#include <stdexcept>
#include <string>

namespace senet::studio {

/// `reason` is a word that the page has a sentence for. `what()` adds the particulars.
struct Refused : std::runtime_error {
    Refused(int http_status, std::string why, const std::string& particulars = {},
            nlohmann::json found = nlohmann::json::array())
        : std::runtime_error(particulars), status(http_status), reason(std::move(why)),
          problems(std::move(found)) {}

    nlohmann::json json() const {
        return {{"reason", reason}, {"particulars", what()}, {"problems", problems}, {"values", values}};
    }

    int status;
    std::string reason;
    /// As `unlocated` in documents.hpp gives them.
    nlohmann::json problems;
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
