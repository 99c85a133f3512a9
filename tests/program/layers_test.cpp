// The dependencies of docs/architecture.md, read from the #include lines. tests/portable checks the linking.
#include "tests/visitor/visitor.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <sstream>
#include <string>

namespace senet::test {
namespace {

namespace fs = std::filesystem;
using Folders = std::set<std::string>;

/// The layers that each may include besides itself. Each is a folder of kiosk/, except the engine.
const std::map<std::string, Folders> allowed{
    {"engine", {}},
    {"exhibit", {"engine"}},
    {"ui", {"engine", "exhibit"}},
    {"app", {"engine", "exhibit", "ui"}},
    {"sound_file", {}},
    {"load", {"engine", "exhibit"}},
    {"paint", {"exhibit", "ui"}},
    {"store", {"exhibit", "load", "check"}},
    {"platform", {"sound_file", "ui"}},
    {"print", {"engine", "exhibit", "ui", "app", "paint", "audit"}},
    {"translate", {"exhibit", "load", "audit"}},
    {"studio",
     {"engine", "exhibit", "ui", "app", "load", "paint", "audit", "print", "translate", "check", "store",
      "platform", "host"}},
    {"audit", {"engine", "exhibit", "ui", "app", "load", "paint"}},
    {"check", {"exhibit", "load"}},
    {"helpers", {"exhibit", "sound_file", "audit", "check", "studio"}},
    {"host", {"engine", "exhibit", "ui", "app", "load", "paint", "store", "audit", "check"}},
    {"runtime", {"exhibit", "ui", "app", "load", "paint", "store", "platform", "audit", "check", "host"}},
    {"bench", {"engine", "exhibit", "ui", "app", "load", "host", "runtime"}},
    {"commands",
     {"engine", "exhibit", "ui", "app", "load", "store", "platform", "print", "audit", "check", "host",
      "runtime", "bench", "translate"}},
};

/// These use the standard library alone.
const Folders portable{"engine", "exhibit", "ui", "app"};

/// The one layer that may use each of these libraries.
const std::map<std::string, std::string> owners{
    {"SFML/", "platform"}, {"X11/", "platform"},      {"tinyxml2", "load"}, {"sqlite3", "store"},
    {"spdlog/", "store"},  {"sndfile", "sound_file"}, {"vips/", "helpers"}, {"httplib", "studio"}};

/// `written` has its quotes or angle brackets.
bool may_include(const std::string& layer, const std::string& written) {
    const std::string header = written.substr(1, written.size() - 2);
    if (written[0] == '"') {
        const std::string path = header.starts_with("kiosk/") ? header.substr(header.find('/') + 1) : header;
        const std::string other = path.substr(0, path.find('/'));
        return other == layer || allowed.at(layer).contains(other);
    }
    if (portable.contains(layer))
        return header.find_first_of("./") == std::string::npos;
    return std::ranges::none_of(
        owners, [&](const auto& owner) { return header.starts_with(owner.first) && layer != owner.second; });
}

TEST_CASE("includes point only down the layers, and the portable layers use the standard library alone") {
    std::set<fs::path> folders{SENET_SOURCE_DIR "/engine"};
    for (const auto& entry : fs::directory_iterator(SENET_SOURCE_DIR "/kiosk"))
        if (entry.is_directory())
            folders.insert(entry.path());
    for (const fs::path& folder : folders) {
        const std::string layer = folder.filename();
        REQUIRE_MESSAGE(allowed.contains(layer), "add the new layer ", layer, " to this test's table");
        int includes = 0;
        for (const auto& file : fs::recursive_directory_iterator(folder)) {
            const auto extension = file.path().extension();
            std::istringstream text(extension == ".cpp" || extension == ".hpp" ? contents_of(file) : "");
            for (std::string word; text >> word;) {
                if (word != "#include" || !(text >> word))
                    continue;
                ++includes;
                CHECK_MESSAGE(may_include(layer, word), file.path().string(), " includes ", word);
            }
        }
        CHECK(includes > 0);
    }
}

} // namespace
} // namespace senet::test
