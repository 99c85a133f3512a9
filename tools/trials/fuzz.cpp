// The harnesses for the project's own parsers. libFuzzer enters at the foot of this file.
#include "engine/rules/notation.hpp"
#include "kiosk/curator/studio/archive.hpp"
#include "kiosk/curator/translate/translate.hpp"
#include "kiosk/exhibit/content/packed.hpp"
#include "kiosk/museum/load/load.hpp"
#include "kiosk/museum/load/locations.hpp"
#include "kiosk/museum/load/upgrade.hpp"
#include "kiosk/paint/text.hpp"
#include "kiosk/programs/commands/lines.hpp"
#include "kiosk/session/script.hpp"
#include "kiosk/web/saved_visit.hpp"
#include "tests/platform/xserver/process.hpp"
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

const std::shared_ptr<const Exhibit>& shipped_exhibit() {
    static const auto exhibit = std::make_shared<const Exhibit>(
        load_exhibit({shipped_locations().content, shipped_locations().assets}).exhibit.value());
    return exhibit;
}

/// It goes through the editor of XML files too.
bool fuzz_xliff(const std::string& bytes) {
    const Exhibit& exhibit = *shipped_exhibit();
    const XliffImport result = import_xliff(exhibit, bytes, "fuzz.xlf");
    const bool taken = count_errors(result.problems) == 0;
    require(!taken || result.file.parent_path() == exhibit.folder / "languages",
            "a translation would be written to " + result.file.string());
    return taken;
}

/// One file of a museum's, as an earlier release may have left it.
bool fuzz_upgrades(const std::string& bytes) {
    reading::Source source = reading::parse_source(bytes, "fuzz.xml", std::nullopt);
    source.path = "fuzz.xml";
    if (!source.document)
        return false;
    const auto upgrade = reading::plan_upgrade({&source}, {}, reading::Additions::wait);
    if (const auto changed = upgrade.files.find(source.path);
        changed != upgrade.files.end() && !changed->second.empty())
        require(reading::parse_source(changed->second, "fuzz.xml", source.kind).document.has_value(),
                "an upgrade made a file unreadable");
    return true;
}

bool fuzz_zips(const std::string& bytes) {
    const test::ScratchFolder scratch;
    const std::filesystem::path inside = scratch.path() / "inside";
    std::ofstream(scratch.path() / "fuzz.zip", std::ios::binary) << bytes;
    bool taken = true;
    try {
        studio::unpack_zip(scratch.path() / "fuzz.zip", inside);
    } catch (const std::runtime_error&) {
        taken = false;
    }
    for (const auto& entry : std::filesystem::directory_iterator(scratch.path()))
        require(entry.path() == inside || entry.path().filename() == "fuzz.zip",
                "a ZIP wrote outside its folder");
    return taken;
}

bool fuzz_packed(const std::string& bytes) {
    const std::optional<Exhibit> exhibit = unpack_exhibit(bytes);
    require(!exhibit || unpack_exhibit(pack_exhibit(*exhibit)), "packed content could be read only once");
    return exhibit.has_value();
}

/// What a browser kept. Whatever is made of it must be playable.
bool fuzz_visits(const std::string& bytes) {
    Visit visit(*shipped_exhibit());
    const auto match = web::restore_visit(bytes, *shipped_exhibit(), visit);
    App app(shipped_exhibit(), {{360, 600}, 1}, 1, text_measurer());
    app.resume(visit, match);
    app.advance(1);
    require(!app.view().focus_order().empty(), "a saved visit left nothing to touch");
    require(!web::saved_visit(app).empty(), "a visit could not be saved again");
    return match.has_value();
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
    const std::map<std::string, Harness> harnesses{{"content", fuzz_content},     {"xliff", fuzz_xliff},
                                                   {"upgrades", fuzz_upgrades},   {"zips", fuzz_zips},
                                                   {"packed", fuzz_packed},       {"visits", fuzz_visits},
                                                   {"positions", fuzz_positions}, {"scripts", fuzz_scripts}};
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
