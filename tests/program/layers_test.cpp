// The dependencies of docs/architecture.md, read from the #include lines.
#include "tests/visitor/visitor.hpp"

#include <sstream>

namespace senet::test {
namespace {

/// What each layer may include besides itself and the standard library. Paths go by their start.
const std::map<std::string, std::vector<std::string_view>> allowed{
    {"engine/", {}},
    {"kiosk/exhibit/", {"engine/"}},
    {"kiosk/load/", {"engine/", "kiosk/exhibit/"}},
    {"kiosk/ui/", {"engine/", "kiosk/exhibit/"}},
    {"kiosk/app/", {"engine/", "kiosk/exhibit/", "kiosk/ui/"}},
    {"kiosk/paint/", {"kiosk/exhibit/", "kiosk/ui/"}},
    {"kiosk/store/", {"kiosk/exhibit/", "kiosk/load/"}},
    {"kiosk/platform/", {"kiosk/ui/input.hpp", "kiosk/ui/pixels.hpp"}},
    {"kiosk/print/", {"engine/", "kiosk/exhibit/", "kiosk/ui/", "kiosk/app/", "kiosk/paint/"}},
    {"kiosk/audit/", {"engine/", "kiosk/load/", "kiosk/exhibit/", "kiosk/ui/", "kiosk/app/", "kiosk/paint/"}},
    {"kiosk/host/",
     {"engine/", "kiosk/exhibit/", "kiosk/ui/", "kiosk/app/", "kiosk/paint/", "kiosk/audit/", "kiosk/store/",
      "kiosk/load/"}},
};

/// The one layer that may use each of these libraries.
const std::map<std::string, std::string> owners{{"SFML/", "kiosk/platform/"},
                                                {"X11/", "kiosk/platform/"},
                                                {"tinyxml2", "kiosk/load/"},
                                                {"sqlite3", "kiosk/store/"},
                                                {"spdlog/", "kiosk/store/"}};

bool may_include(const std::string& layer, const std::string& header, bool own) {
    const std::vector<std::string_view>& others = allowed.at(layer);
    if (own)
        return header.starts_with(layer) ||
               std::any_of(others.begin(), others.end(),
                           [&](std::string_view start) { return header.starts_with(start); });
    if (layer == "engine/" || layer == "kiosk/ui/" || layer == "kiosk/app/")
        return header.find_first_of("./") == std::string::npos;
    return std::none_of(owners.begin(), owners.end(), [&](const auto& owner) {
        return header.starts_with(owner.first) && layer != owner.second;
    });
}

TEST_CASE(
    "includes point only down the layers, and the engine and the screens use the standard library alone") {
    for (const auto& layer : allowed) {
        int includes = 0;
        for (const auto& file :
             std::filesystem::recursive_directory_iterator(SENET_SOURCE_DIR "/" + layer.first)) {
            std::istringstream text(file.is_regular_file() ? contents_of(file) : "");
            for (std::string word; text >> word;) {
                if (word != "#include" || !(text >> word))
                    continue;
                ++includes;
                CHECK_MESSAGE(may_include(layer.first, word.substr(1, word.size() - 2), word[0] == '"'),
                              file.path().string(), " includes ", word);
            }
        }
        CHECK(includes > 10);
    }
}

} // namespace
} // namespace senet::test
