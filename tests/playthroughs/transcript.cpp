#include "tests/playthroughs/transcript.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <set>
#include <sstream>

namespace senet::test {
namespace {

using Json = nlohmann::json;

/// The view by item id, with the squares as one entry and its other facts under names in brackets.
std::map<std::string, std::string> entries_of(const Json& view) {
    std::map<std::string, std::string> entries;
    entries["(screen)"] = view["screen"];
    for (const char* field : {"overlay", "focus"})
        if (!view[field].is_null())
            entries[std::string("(") + field + ")"] = view[field];
    if (!view["match"].is_null())
        entries["(position)"] = view["match"]["position"];
    if (const Json& lesson = view["lesson"]; !lesson.is_null())
        entries["(step)"] = lesson["step"].dump() + (lesson["done"] ? ", done" : "");

    std::set<int> squares;
    for (const Json& item : view["items"]) {
        const std::string id = item["id"];
        if (!id.starts_with("square:"))
            entries[id] = (item["target"] ? "[target] " : "") + item["text"].get<std::string>();
        else if (item["target"])
            squares.insert(std::stoi(item["text"].get<std::string>()));
    }
    for (const int square : squares)
        entries["(squares to touch)"] += std::to_string(square) + " ";
    return entries;
}

} // namespace

void Transcript::step(const std::string& line) {
    lines_.push_back("> " + line);
    visitor.heard.clear();
    visitor.run(line + "; settle");
    auto now = entries_of(Json::parse(visitor.script.run("view", "").json));

    std::string gone;
    for (const auto& entry : shown_)
        if (!now.contains(entry.first))
            gone += " " + entry.first;
    if (!gone.empty() && now["(screen)"] == shown_["(screen)"])
        lines_.push_back("  gone:" + gone);
    if (now["(screen)"] != shown_["(screen)"])
        shown_.clear();
    for (auto& [id, text] : now) {
        if (std::find(blanked_.begin(), blanked_.end(), id) != blanked_.end())
            text = "…";
        if (const auto before = shown_.find(id); before != shown_.end() && before->second == text)
            continue;
        std::string entry = ("  " + id).append(" ").append(text);
        lines_.push_back(entry.erase(entry.find_last_not_of(' ') + 1));
    }
    shown_ = std::move(now);

    std::string sounds;
    for (const std::string& effect : visitor.heard)
        if (effect.starts_with("speak:"))
            lines_.push_back("  says: " + effect.substr(6));
        else
            sounds += " " + effect.substr(6);
    if (!sounds.empty())
        lines_.push_back("  sounds:" + sounds);
}

void Transcript::tap(const std::string& ids) {
    std::istringstream rest(ids);
    for (std::string id; rest >> id;)
        step("tap " + id);
}

void Transcript::compare_with(const std::string& name) const {
    const std::string file = SENET_SOURCE_DIR "/tests/playthroughs/recorded/" + name + ".txt";
    if (std::getenv("SENET_RECORD") != nullptr) {
        std::ofstream out(file);
        for (const std::string& line : lines_)
            out << line << '\n';
    }
    std::istringstream recorded(contents_of(file));
    std::string expected;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        if (!std::getline(recorded, expected))
            expected = "(the end of the file)";
        REQUIRE_MESSAGE(lines_[index] == expected, file, ":", index + 1,
                        ": if this change is meant, run scripts/playthroughs and read the diff");
    }
    CHECK_MESSAGE(!std::getline(recorded, expected), file, " goes on after the visit has ended");
}

} // namespace senet::test
