// Every kind of problem has its words, in each of the four voices of kiosk/museum/load/problems.json.
#include "kiosk/museum/load/load.hpp"
#include "kiosk/museum/load/shipped.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <fstream>
#include <set>
#include <sstream>

using namespace senet;

namespace {

nlohmann::json kinds_table() {
    return nlohmann::json::parse(problem_files().at("problems.json"));
}

std::set<std::string> arguments_used_in(const std::string& words) {
    std::set<std::string> names;
    for (std::size_t open = words.find('{'); open != words.npos; open = words.find('{', open + 1))
        if (const std::size_t start = open + (words[open + 1] == '?' ? 2 : 1); words[start] != '{')
            names.insert(words.substr(start, words.find('}', start) - start));
    return names;
}

/// How many values follow the kind, in a call whose kind ends just before `at`.
std::size_t values_given(const std::string& code, std::size_t at) {
    std::size_t values = 0;
    for (int depth = 1; depth > 0; ++at) {
        const char letter = code.at(at);
        if (letter == '"')
            at = code.find('"', at + 1);
        depth += letter == '(' ? 1 : letter == ')' ? -1 : 0;
        values += depth == 1 && letter == ',' ? 1 : 0;
    }
    return values;
}

/// Each kind that the program's source names, and the number of values that it gives there.
std::multimap<std::string, std::size_t> kinds_in_source() {
    const std::string call = "because(\"";
    std::multimap<std::string, std::size_t> calls;
    for (const auto& file : std::filesystem::recursive_directory_iterator(SENET_SOURCE_DIR "/kiosk")) {
        if (file.path().extension() != ".cpp")
            continue;
        std::ostringstream read;
        read << std::ifstream(file.path()).rdbuf();
        const std::string code = read.str();
        for (std::size_t at = code.find("because("); at != code.npos; at = code.find("because(", at + 1)) {
            const std::size_t start = code.find_first_not_of(" \n", at + call.size() - 1) + 1;
            REQUIRE_MESSAGE(code[start - 1] == '"', "a kind must be written out in " << file.path().string());
            const std::size_t end = code.find('"', start);
            calls.emplace(code.substr(start, end - start), values_given(code, end + 1));
        }
    }
    return calls;
}

} // namespace

TEST_CASE("every kind of problem that is made has words, and is given its arguments") {
    const nlohmann::json table = kinds_table();
    std::set<std::string> made;
    for (const auto& call : kinds_in_source()) {
        INFO(call.first);
        REQUIRE(table.contains(call.first));
        const nlohmann::json& names = table.at(call.first).at("arguments");
        // Fields adds these two.
        const bool is_of_field = names.size() >= 2 && names[names.size() - 2] == "attribute";
        CHECK(call.second + (is_of_field ? 2 : 0) == names.size());
        made.insert(call.first);
    }
    for (int kind = 0; kind <= static_cast<int>(FileFault::Kind::silent); ++kind)
        made.insert(cause_of(FileFault{static_cast<FileFault::Kind>(kind)}).kind);
    for (const std::string& kind : made)
        CHECK_MESSAGE(table.contains(kind), kind);
    for (const auto& entry : table.items())
        CHECK_MESSAGE(made.contains(entry.key()), entry.key() << " is never made");
}

TEST_CASE("a kind's words are in English and Spanish, and use only its arguments") {
    const nlohmann::json table = kinds_table();
    for (const auto& entry : table.items()) {
        INFO(entry.key());
        const std::set<std::string> names = entry.value().at("arguments");
        const nlohmann::json& own = entry.value().at("studio");
        const nlohmann::json& studio = own.is_string() ? table.at(own.get<std::string>()).at("studio") : own;
        for (const nlohmann::json* voice : {&entry.value().at("terminal"), &studio}) {
            REQUIRE(voice->size() == 2);
            CHECK(voice->at(0) != voice->at(1));
            for (const std::string& words : voice->get<std::vector<std::string>>()) {
                CHECK_FALSE(words.empty());
                for (const std::string& name : arguments_used_in(words))
                    CHECK_MESSAGE(names.contains(name), name);
            }
        }
        // A curator meets no markup, key, path or untranslated detail.
        for (const std::string& words : studio.get<std::vector<std::string>>())
            for (const char* jargon : {"<", "=", "{key}", "{attribute}", "{file}", "{detail}", "{sentence}"})
                CHECK_MESSAGE(words.find(jargon) == words.npos, words);
        for (const char* value : {"", "x"}) {
            Cause cause{entry.key()};
            for (const std::string& name : names)
                cause.arguments[name] = value;
            for (const StaffLanguage language : {StaffLanguage::english, StaffLanguage::spanish})
                CHECK(sentence_for(cause, language).find_first_of("|\x1F") == std::string::npos);
        }
    }
}

TEST_CASE("a problem is a value, and a user's words in it stay as they are") {
    const auto problems = problems_in(R"(<card id="a" title="a" text="a" order="[{most}|x]"/>)");
    REQUIRE(problems.size() == 1);
    const Cause& cause = problems[0].cause;
    CHECK(cause.kind == "not-a-number");
    CHECK(cause.argument("attribute") == "order");
    CHECK(sentence_for(cause).starts_with("order=\"[{most}|x]\" is not a number; write only a number from "));
    CHECK(sentence_for(cause, StaffLanguage::spanish).starts_with("order=\"[{most}|x]\" no es un número"));

    const std::vector<std::string_view> names{"a", "b", "c"};
    CHECK(
        sentence_for(because("unknown-folder", "", names), StaffLanguage::spanish).ends_with("use a, b o c"));
    CHECK(sentence_for(because("unknown-folder", "b", names)).ends_with("did you mean \"b\"?"));
}
