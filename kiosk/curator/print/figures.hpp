// Numbers and dates as a language writes them, in the Western digits and calendar that the exhibit uses.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace senet {

std::string number_in(const std::string& language, std::int64_t number);

/// `skeleton` names the fields as ICU does, such as `yMMMMd`.
std::string date_in(const std::string& language, std::chrono::sys_days day, const char* skeleton);

} // namespace senet
