// Questions for the advisor and their answers as bytes, which pass between the page and its worker. Both run
// the same program.
#pragma once

#include "kiosk/exhibit/app/effect.hpp"

namespace senet::web {

/// The bytes of the native program's ai::trained_weights(). No question can be answered before this.
void take_weights(std::string_view bytes);

std::string pack_question(const Think& question);
/// The worker's part.
std::string answer(std::string_view question);
Thought unpack_answer(std::string_view bytes);

} // namespace senet::web
