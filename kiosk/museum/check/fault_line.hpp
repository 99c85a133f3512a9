// A file's fault as the one line in which a helper tells it to the check.
#pragma once

#include "kiosk/exhibit/content/file_fault.hpp"

#include <nlohmann/json.hpp>

namespace senet::helper {

inline std::string line_of(const FileFault& fault) {
    return nlohmann::json{
        {"kind", fault.kind}, {"sentence", fault.sentence}, {"particulars", fault.particulars}}
        .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// Any other line is a failure of the helper's own.
inline FileFault fault_in_line(const std::string& line) {
    const auto fault = nlohmann::json::parse(line, nullptr, false);
    if (!fault.is_object())
        return {.sentence = line};
    return {fault.at("kind"), fault.at("sentence"), fault.at("particulars")};
}

} // namespace senet::helper
