// Finds where a text may be broken, by ICU's rules and dictionaries. The text is valid UTF-8.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace senet {

/// As ShapedText holds them.
std::vector<std::size_t> line_ends_of(const std::string& text, const std::string& language);
std::vector<std::size_t> letter_ends_of(std::string_view text, std::size_t from, std::size_t to,
                                        const std::string& language);

} // namespace senet
