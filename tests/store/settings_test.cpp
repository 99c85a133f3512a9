// settings.json as a technician edits it.
#include "kiosk/museum/state/settings_file.hpp"
#include "tests/store/scratch.hpp"

using namespace senet;
using namespace senet::test;

TEST_CASE_FIXTURE(Scratch, "a misspelt setting or key is named with its fix, and the rest is used") {
    put(state.settings(),
        R"({"version": 1, "rotation": 2, "idle-secnds": 9, "keys": {"Espacio": "select"}})");
    const StoredSettings stored = load_settings(state);
    CHECK(stored.settings.rotation == 2);
    CHECK(has(stored.problem, R"("idle-secnds" is not a setting; did you mean "idle_seconds"?)"));
    CHECK(has(stored.problem, R"("Espacio" is not the name of a key; did you mean "Space"?)"));
    CHECK(files_in(state.root).size() == 1);
}

TEST_CASE_FIXTURE(Scratch, "settings saved as Windows saves them are read") {
    std::string wide = "\xFF\xFE";
    for (const char letter :
         std::string("{\"version\": 1, // turned\r\n\"hidden_formats\": [\"r\xE1pido\"]}"))
        wide += {letter, '\0'};
    for (const std::string& bytes :
         {wide, std::string("{\"version\": 1, \"hidden_formats\": [\"r\xE1pido\"]}")}) {
        put(state.settings(), bytes);
        const StoredSettings stored = load_settings(state);
        CHECK(stored.problem == "");
        CHECK(stored.settings == Settings{.hidden_formats = {"rápido"}});
    }
}

TEST_CASE_FIXTURE(Scratch, "a setting's value is read however it is typed, or named if it cannot be") {
    put(state.settings(), R"({"version": 1.0, "idle_seconds": "30", "maximum_volume": null, "thrower": " Die",
                              "default_language": " es "})");
    CHECK(load_settings(state).settings ==
          Settings{.default_language = "es", .idle_seconds = 30, .switches = {{"thrower", "die"}}});
    for (const auto& [setting, words] : {std::pair{R"("idle_seconds": 1.5)", "idle_seconds must be a whole"},
                                         {R"("idle_seconds": "soon")", "idle_seconds must be a whole"},
                                         {R"("thrower": "stiks")", R"(did you mean "sticks"?)"},
                                         {R"("default_language": "Spanish")", "is not a language tag"}}) {
        put(state.settings(), R"({"version": 1, )" + std::string(setting) + "}");
        CHECK(has(load_settings(state).problem, words));
    }
}
