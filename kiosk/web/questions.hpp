// Questions for the advisor and their answers as bytes, which pass between the page and its worker. Both run
// the same program.
#pragma once

#include "kiosk/exhibit/app/effect.hpp"

namespace senet::web {

/// It plays by search alone: the solved table is too large to download.
const ai::Advisor& advisor();

std::string pack_question(const Think& question);
/// The worker's part.
std::string answer(std::string_view question);
Thought unpack_answer(std::string_view bytes);

} // namespace senet::web
