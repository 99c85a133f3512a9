#include "kiosk/session/view_json.hpp"

#include "engine/rules/notation.hpp"

#include <nlohmann/json.hpp>

namespace senet {
namespace {

using Json = nlohmann::ordered_json;

Json or_null(std::string_view text) {
    return text.empty() ? Json() : Json(text);
}

std::string one_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json match_json(const Match& match) {
    Json record = Json::array();
    for (const Move& move : match.record())
        record.push_back({move.value.number, move.is_lost_turn() ? Json("pass") : Json(move.from.number)});
    Json result;
    if (const auto& ended = match.result())
        result = ended->winner ? std::string(1, letter_of(*ended->winner)) : "draw";
    const auto pending = match.pending();
    return {{"rules", match.rules().name},
            {"start", to_text(match.start())},
            {"record", std::move(record)},
            {"position", to_text(match.position())},
            {"throw", pending ? Json(pending->number) : Json()},
            {"result", std::move(result)}};
}

Json item_json(const Item& item, float scale) {
    const PixelRect rect = pixels_of(item.rect, scale);
    const Contents& contents = item.contents;
    Json json{{"id", item.id},
              {"rect", {rect.x, rect.y, rect.width, rect.height}},
              {"text", contents.text.shown},
              {"label", label_of(item)},
              {"target", item.action.has_value()}};
    if (!contents.text.shown.empty())
        json["type"] = std::round(static_cast<double>(contents.block.capital * scale) * 100) / 100;
    if (!contents.art.empty())
        json["art"] = contents.art;
    if (item.turned)
        json["turned"] = true;
    return json;
}

} // namespace

PixelRect pixels_of(Rect rect, float scale) {
    // Edges are rounded, not sizes, so that items that meet do not overlap.
    const auto edge = [scale](float at) { return static_cast<int>(std::lround(at * scale)); };
    return {edge(rect.x), edge(rect.y), edge(rect.right()) - edge(rect.x),
            edge(rect.bottom()) - edge(rect.y)};
}

std::string label_of(const Item& item) {
    std::string label;
    for (const Phrase& phrase : item.spoken())
        label += (label.empty() ? "" : " ") + phrase.spoken;
    return label;
}

void note_if_heard(const Effect& effect, std::vector<std::string>& heard) {
    if (const auto* sound = std::get_if<PlaySound>(&effect))
        heard.push_back("sound:" + std::string(name_of(sound->sound)));
    else if (const auto* speech = std::get_if<Speak>(&effect); speech != nullptr && speech->aloud)
        heard.push_back("speak:" + speech->phrase.spoken);
}

std::string view_as_json(const App& app, const View& view, double seconds,
                         const std::vector<std::string>& effects) {
    Json items = Json::array();
    for (const Item& item : view.items)
        if (!item.id.empty())
            items.push_back(item_json(item, view.scale));
    Json lesson;
    if (const auto status = app.screen().lesson())
        lesson = {{"id", status->id},
                  {"step", status->step},
                  {"steps", status->steps},
                  {"rules", status->rules},
                  {"done", status->done}};
    Json puzzle;
    if (const auto status = app.screen().puzzle_status())
        puzzle = {{"id", status->id}, {"theme", status->theme}, {"solved", status->solved}};
    const Match* match = app.screen().match();
    return one_line({{"screen", app.screen().name()},
                     {"overlay", app.overlay() ? Json(name_of(app.place())) : Json()},
                     {"language", app.visit().language},
                     {"focus", or_null(app.focus())},
                     {"suggested", or_null(view.suggested)},
                     {"seconds", std::round(seconds * 1000) / 1000},
                     {"match", match != nullptr ? match_json(*match) : Json()},
                     {"lesson", std::move(lesson)},
                     {"puzzle", std::move(puzzle)},
                     {"items", std::move(items)},
                     {"effects", effects}});
}

std::string error_as_json(const std::string& message) {
    return one_line({{"error", message}});
}

} // namespace senet
