// The rooms of docs/architecture.md, read from the #include lines. tests/portable checks the linking.
#include "tests/visitor/visitor.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <regex>
#include <set>
#include <string>

namespace senet::test {
namespace {

namespace fs = std::filesystem;
using Folders = std::set<std::string>;

/// Lowest first. A folder may include those before it. Those in one set may include each other.
const std::vector<Folders> layers{{"engine"},        {"exhibit/content"},
                                  {"exhibit/ui"},    {"exhibit/app", "exhibit/board", "exhibit/screens"},
                                  {"exhibit/walk"},  {"paint"},
                                  {"system"},        {"museum/load"},
                                  {"museum/check"},  {"museum/state"},
                                  {"session"},       {"web"},
                                  {"curator/print"}, {"curator/translate"},
                                  {"curator/web"},   {"curator/studio"},
                                  {"programs"}};

/// These know less of the exhibit than their place would allow.
const std::map<std::string, Folders> narrower{{"paint", {"paint", "exhibit/content", "exhibit/ui"}},
                                              {"system", {"system", "exhibit/content", "exhibit/ui"}},
                                              {"museum/load", {"museum/load", "engine", "exhibit/content"}}};

/// The one folder that may use each of these libraries.
const std::map<std::string, std::string> owners{{"SFML/", "system"},         {"X11/", "system"},
                                                {"tinyxml2", "museum/load"}, {"sqlite3", "museum/state"},
                                                {"spdlog/", "museum/state"}, {"sndfile", "system"},
                                                {"vips/", "programs"},       {"httplib", "curator/studio"}};

/// For a path from the project's root. The folder is empty if it lies in none of the layers.
std::pair<std::size_t, std::string> layer_of(const std::string& path) {
    for (std::size_t level = 0; level < layers.size(); ++level)
        for (const std::string& folder : layers[level])
            if (path.starts_with((folder == "engine" ? "" : "kiosk/") + folder + '/'))
                return {level, folder};
    return {};
}

/// `written` has its quotes or angle brackets.
bool may_include(const std::string& file, const std::string& written) {
    const auto [level, folder] = layer_of(file);
    const std::string header = written.substr(1, written.size() - 2);
    if (written[0] == '"') {
        const auto [other_level, other] = layer_of(header);
        return !other.empty() && other_level <= level &&
               (!narrower.contains(folder) || narrower.at(folder).contains(other));
    }
    if (folder == "engine" || folder.starts_with("exhibit/"))
        return header.find_first_of("./") == std::string::npos;
    return !header.starts_with("kiosk/") &&
           std::ranges::none_of(owners, [&, own = folder](const auto& owner) {
               return header.starts_with(owner.first) && own != owner.second;
           });
}

TEST_CASE(
    "includes point only down the layers, and the engine and the exhibit use the standard library alone") {
    const std::regex include(R"(#include +(\S+))");
    int includes = 0;
    for (const char* top : {"/engine", "/kiosk"})
        for (const auto& entry : fs::recursive_directory_iterator(SENET_SOURCE_DIR + std::string(top))) {
            const std::string file = entry.path().lexically_relative(SENET_SOURCE_DIR);
            if ((!file.ends_with(".cpp") && !file.ends_with(".hpp")) ||
                file.starts_with("kiosk/curator/page/"))
                continue;
            REQUIRE_MESSAGE(!layer_of(file).second.empty(), file, " lies in no layer of this test's table");
            const std::string text = contents_of(entry.path());
            for (std::sregex_iterator each(text.begin(), text.end(), include), end; each != end;
                 ++each, ++includes)
                CHECK_MESSAGE(may_include(file, each->str(1)), file, " includes ", each->str(1));
        }
    CHECK(includes > 1000);
}

TEST_CASE("the test of the layers refuses what the rooms forbid") {
    CHECK_FALSE(may_include("kiosk/exhibit/walk/a.cpp", "\"kiosk/paint/text.hpp\""));
    CHECK_FALSE(may_include("kiosk/paint/a.cpp", "\"kiosk/exhibit/app/app.hpp\""));
    CHECK_FALSE(may_include("kiosk/exhibit/ui/a.cpp", "\"../app/app.hpp\""));
    CHECK_FALSE(may_include("engine/rules/a.cpp", "<unistd.h>"));
    CHECK_FALSE(may_include("kiosk/session/a.cpp", "<SFML/Window.hpp>"));
}

} // namespace
} // namespace senet::test
