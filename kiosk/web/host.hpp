// What the program asks of the page. host/program.ts supplies these, and describes the JSON.
#pragma once

#include <nlohmann/json.hpp>

#include <string>

#define SENET_FROM_HOST(name) __attribute__((import_module("host"), import_name(#name))) name

namespace senet::host {

extern "C" {
/// Takes a run of text as JSON, and shapes it. Gives whether it runs from the right, and fills `heights` with
/// those of ShapedText, in their order.
bool SENET_FROM_HOST(shape)(const char* json, std::size_t size, float* heights);
/// These ask about the run that was last shaped. `ends` has room for one place a byte. They give its count.
std::size_t SENET_FROM_HOST(line_ends)(std::size_t* ends);
std::size_t SENET_FROM_HOST(letter_ends)(std::size_t from, std::size_t to, std::size_t* ends);
float SENET_FROM_HOST(width_of)(std::size_t from, std::size_t to);
}

} // namespace senet::host

namespace senet::web {

/// The same type as the view's, so that the library is compiled into the program only once.
using Json = nlohmann::ordered_json;

inline std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace senet::web
