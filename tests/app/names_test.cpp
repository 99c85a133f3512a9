// Text keys and picture names are written whole in the source, so a misspelt one can be found here.
#include "kiosk/museum/load/shipped.hpp"
#include "tests/visitor/visitor.hpp"

#include <algorithm>
#include <regex>
#include <set>

namespace senet::test {
namespace {

/// Every string literal in the screens' source that matches.
std::set<std::string> literals_like(const std::string& pattern) {
    const std::regex literal("\"(" + pattern + ")\"");
    std::set<std::string> found;
    for (const std::string folder : {"exhibit"})
        for (const auto& file :
             std::filesystem::recursive_directory_iterator(SENET_SOURCE_DIR "/kiosk/" + folder)) {
            const std::string text = file.path().string().ends_with("pp") ? contents_of(file) : "";
            for (auto match = std::sregex_iterator(text.begin(), text.end(), literal);
                 match != std::sregex_iterator(); ++match)
                found.insert((*match)[1]);
        }
    return found;
}

TEST_CASE("every text key in the screens is in the catalogue") {
    const auto& texts = shipped_language(catalogue_tag)->texts;
    const std::set<std::string> keys = literals_like("[a-z]+\\.[a-z0-9.-]*[a-z0-9]");
    CHECK(keys.size() > 300);
    for (const std::string& key : keys)
        CHECK_MESSAGE((texts.contains(key) || !is_own_key(key)), key);
}

TEST_CASE("every picture that the screens name is shipped") {
    const Storage storage({});
    const std::set<std::string> names = literals_like("[a-z]+/[a-z0-9-]+");
    CHECK(names.size() > 100);
    for (const std::string& name : names)
        CHECK_MESSAGE(storage.content()->pictures.contains(name), name);
}

TEST_CASE("every colour that the screens can name is in every shipped theme") {
    const Storage storage({});
    const Exhibit& exhibit = *storage.content();
    for (const Palette* palette : {&exhibit.colours, &exhibit.high_contrast_colours, &exhibit.staff_colours})
        for (const std::string_view name : ink_names) {
            const auto* role = std::ranges::find(role_names, name);
            const auto needed = role == role_names.end() ? name : role_defaults.at(role - role_names.begin());
            CHECK_MESSAGE((needed.empty() || palette->contains(needed)), name);
        }
}

} // namespace
} // namespace senet::test
