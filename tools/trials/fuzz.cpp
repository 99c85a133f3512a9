// The harnesses for the project's own parsers. libFuzzer enters at the foot of this file.
#include "engine/rules/notation.hpp"
#include "kiosk/curator/translate/translate.hpp"
#include "kiosk/museum/load/load.hpp"
#include "kiosk/museum/load/locations.hpp"
#include "kiosk/programs/commands/lines.hpp"
#include "kiosk/session/script.hpp"
#include "tools/trials/trials.hpp"

#include <fstream>
#include <iostream>
#include <sstream>

namespace senet::trials {
namespace {

/// Each returns whether the parser found nothing wrong.
using Harness = bool (*)(const std::string&);

bool fuzz_content(const std::string& bytes) {
    const std::vector<Problem> problems = problems_in(bytes);
    for (const Problem& problem : problems)
        require(!message_of(problem).empty() && to_text(problem).find('\n') == std::string::npos,
                "a problem is not one line: " + to_text(problem));
    return problems.empty();
}

/// It goes through the editor of XML files too.
bool fuzz_xliff(const std::string& bytes) {
    static const Exhibit exhibit =
        load_exhibit({shipped_locations().content, shipped_locations().assets}).exhibit.value();
    const XliffImport result = import_xliff(exhibit, bytes, "fuzz.xlf");
    const bool taken = count_errors(result.problems) == 0;
    require(!taken || result.file.parent_path() == exhibit.folder / "languages",
            "a translation would be written to " + result.file.string());
    return taken;
}

bool fuzz_positions(const std::string& bytes) {
    try {
        const Situation situation = parse_situation(bytes, museum_rules);
        require(parse_position(to_text(situation.position)) == situation.position,
                "a position changed on being written and read");
        for (const BearOff bear_off : {BearOff::last_row, BearOff::any_time})
            require(!moves_as_text(situation, {.bear_off = bear_off}).empty(), "neither a move nor a pass");
        return true;
    } catch (const NotationError& error) {
        require(*error.what() != '\0', "a refusal has no cause");
        return false;
    }
}

/// A script may wait for a year, which is slow but no hang.
bool waits_long(std::string command, std::string time) {
    std::transform(command.begin(), command.end(), command.begin(),
                   [](unsigned char c) { return std::tolower(c); });
    std::replace(time.begin(), time.end(), ',', '.');
    const double seconds = std::strtod(time.c_str(), nullptr);
    return command == "wait" && seconds > 5 && seconds < 1e8;
}

bool fuzz_scripts(const std::string& bytes) {
    // Loading the content for every input would leave little time for fuzzing, so one exhibit serves all.
    static Script script({}, {1920, 1080});
    script.takes_shots = false;
    App& app = script.simulation.app();
    app.environment() = {Random(1), Random(2), app.environment().tickets};
    script.run("touch 960 20", "");

    bool clean = true;
    std::vector<std::string> contacts;
    std::istringstream input(bytes);
    LineReader reader(input);
    while (const auto line = reader.next()) {
        std::string command;
        std::string first;
        std::istringstream(*line) >> command >> first;
        if (waits_long(command, first))
            continue;
        const Script::Answer answer = script.run(*line, "line");
        require(answer.json.find('\n') == std::string::npos, "an answer is not one line");
        clean = clean && answer.error.empty();
        if (answer.error.empty() && (command.starts_with('d') || command.starts_with('D')))
            contacts.push_back(first);
    }
    for (const std::string& contact : contacts)
        script.run("up " + contact, "");
    app.end_visit();
    script.simulation.session.carry_out();
    return clean;
}

Harness harness_for(const std::string& parser) {
    const std::map<std::string, Harness> harnesses{{"content", fuzz_content},
                                                   {"xliff", fuzz_xliff},
                                                   {"positions", fuzz_positions},
                                                   {"scripts", fuzz_scripts}};
    require(harnesses.contains(parser), "there is no trial or parser \"" + parser + "\"");
    return harnesses.at(parser);
}

} // namespace

void replay_seeds(const std::string& parser, const std::filesystem::path& folder, std::uint64_t seed) {
    constexpr int damages = 8;
    const Harness harness = harness_for(parser);
    int accepted = 0;
    int refused = 0;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        std::ostringstream whole;
        whole << std::ifstream(file.path(), std::ios::binary).rdbuf();
        std::string bytes = whole.str();
        Random random(seed);
        for (int damage = 0; damage <= damages && !bytes.empty(); ++damage) {
            ++(harness(bytes) ? accepted : refused);
            bytes[random.below(static_cast<int>(bytes.size()))] = static_cast<char>(random.below(256));
        }
    }
    std::cout << accepted << " accepted, " << refused << " refused\n";
    require(accepted > 0 && refused > 0, "the seeds do not reach both outcomes");
}

} // namespace senet::trials

/// SENET_PARSER names the harness.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const parser = std::getenv("SENET_PARSER");
    static const auto harness = senet::trials::harness_for(parser != nullptr ? parser : "");
    harness({data, data + size});
    return 0;
}
