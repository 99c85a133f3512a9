// The statistics written out, for people and for spreadsheets.
#pragma once

#include "kiosk/exhibit/content/usage.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace senet {

/// The name in the database and in the CSV, such as `lesson_started`.
std::string_view measure_name(Measure measure);
std::optional<Measure> measure_named(std::string_view name);

/// A table with a line for each day, then the whole period's totals in detail.
std::string usage_as_text(const Usage& usage);

/// `day,measure,detail,amount`, in UTF-8 with CRLF.
std::string usage_as_csv(const Usage& usage);

} // namespace senet
