// Checks a text's placeholders against those of the text that it translates.
#pragma once

#include "kiosk/exhibit/content/language.hpp"
#include "kiosk/museum/load/report.hpp"

#include <set>

namespace senet::reading {

using NameSet = std::set<std::string_view>;

NameSet placeholders_in(std::string_view wording);

/// The text whose placeholders another must match.
struct Model {
    /// May be null.
    const Text* text = nullptr;
    /// Whether the program fills its placeholders, as against only the ones of every text.
    bool is_own = false;
    /// The text checked is a variant of it, and need not say all that it does.
    bool is_borrowed = false;
};

/// For each plural category that covers several numbers above zero, the first two, such as 1 and 21.
using SharedCategories = std::map<std::string, std::pair<int, int>>;
SharedCategories shared_categories(const Language& language);

/// Warns of each placeholder that is unknown or lacking.
void check_placeholders(const std::string& key, const Text& text, const Model& model,
                        const SharedCategories& shared, const Report& report);

} // namespace senet::reading
