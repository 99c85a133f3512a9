// Text keys and picture names are written whole in the source, so a misspelt or unused one can be found here.
#include "kiosk/exhibit/content/placeholders.hpp"
#include "kiosk/museum/load/shipped.hpp"
#include "tests/visitor/visitor.hpp"

#include <algorithm>
#include <regex>
#include <set>
#include <sstream>

namespace senet::test {
namespace {

/// What stands between quotes and matches, in the files at or below those paths of the project.
std::set<std::string> literals_like(const std::string& pattern, std::initializer_list<std::string> paths) {
    const std::regex literal(pattern);
    std::set<std::string> found;
    const auto search = [&](const std::filesystem::path& file) {
        std::istringstream text(contents_of(file));
        for (std::string piece; std::getline(text, piece, '"');)
            if (piece.size() < 80 && std::regex_match(piece, literal))
                found.insert(piece);
    };
    for (const std::string& path : paths) {
        const std::filesystem::path top = SENET_SOURCE_DIR "/" + path;
        if (std::filesystem::is_regular_file(top))
            search(top);
        else
            for (const auto& file : std::filesystem::recursive_directory_iterator(top))
                if (file.is_regular_file())
                    search(file);
    }
    return found;
}

/// In the code that shows texts and pictures to a visitor or to staff.
std::set<std::string> asked_for(const std::string& pattern) {
    return literals_like(pattern, {"kiosk/exhibit", "kiosk/curator/print", "kiosk/session"});
}

/// There, and in everything else that can name a text or a picture, but for the language files themselves.
std::set<std::string> named_anywhere(const std::string& pattern) {
    std::set<std::string> names = asked_for(pattern);
    names.merge(
        literals_like(pattern, {"content/exhibit.xml", "content/cards", "content/lessons", "content/puzzles",
                                "assets/rule-books", "kiosk/museum/load/problems.json",
                                "kiosk/curator/page/src", "kiosk/curator/web", "kiosk/web/host"}));
    return names;
}

const std::string key_pattern = "[a-z]+\\.[a-z0-9.-]*[a-z0-9]";
const std::string picture_pattern = "[a-z]+/[a-z0-9-]*[a-z0-9]";

TEST_CASE("every text key in the screens, the prints and the session is in the catalogue") {
    const auto& texts = shipped_language(catalogue_tag)->texts;
    const std::set<std::string> keys = asked_for(key_pattern);
    CHECK(keys.size() > 300);
    // Names of files, and the starts of keys by which the proof leaves out what a museum does not offer.
    const std::regex no_key(R"(.*\.(pdf|table)|cue\.enter|puzzle\.(own|t))");
    for (const std::string& key : keys)
        CHECK_MESSAGE((texts.contains(key) || !is_own_key(key) || std::regex_match(key, no_key)), key);
}

TEST_CASE("every text in every shipped language is used") {
    const std::set<std::string> keys = named_anywhere(key_pattern);
    // The code makes these keys from a start and a number or a name.
    const std::regex composed(R"((format|print\.sticks|report\.result|staff\.fact\.content)\.[^.]+)");
    for (const Language& language : *shipped_languages())
        for (const auto& entry : language.texts) {
            const std::string& key = entry.first;
            CHECK_MESSAGE((keys.contains(key) || keys.contains(std::string(base_key(key))) ||
                           std::regex_match(key, composed)),
                          language.tag, " has the unused text ", key);
        }
}

TEST_CASE("every picture that the code names is shipped, and every shipped picture is used") {
    const Storage storage({});
    const auto& pictures = storage.content()->pictures;
    const std::set<std::string> names = asked_for(picture_pattern);
    CHECK(names.size() > 100);
    for (const std::string& name : names)
        CHECK_MESSAGE(pictures.contains(name), name);
    const std::set<std::string> used = named_anywhere(picture_pattern);
    for (const auto& entry : pictures)
        CHECK_MESSAGE(used.contains(entry.first), entry.first, " is unused");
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
