#include "kiosk/curator/studio/preview.hpp"

#include "kiosk/curator/studio/refusal.hpp"
#include "kiosk/exhibit/app/driver.hpp"
#include "kiosk/exhibit/board/sentence.hpp"
#include "kiosk/exhibit/ui/taps.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/paint/photo.hpp"
#include "kiosk/paint/text.hpp"
#include "kiosk/session/session.hpp"

#include <glib.h>

namespace senet::studio {
namespace {

/// The longer side of the picture that is sent, in pixels.
constexpr float picture_side = 1280;

bool look_alike(const Exhibit& one, const Exhibit& other) {
    return one.pictures == other.pictures && one.colours == other.colours &&
           one.high_contrast_colours == other.high_contrast_colours &&
           font_for(one, {}, {}).files == font_for(other, {}, {}).files;
}

/// The page counts all of a lesson's steps, and the exhibit only those that its rules show. These are the
/// page's numbers for the exhibit's steps.
std::vector<int> shown_steps(const Exhibit& exhibit, const std::string& id) {
    std::vector<int> indexes;
    const Lesson* lesson = exhibit.lesson(id);
    for (int index = 0; lesson != nullptr && index < std::ssize(lesson->steps); ++index)
        if (holds(lesson->steps[index].when, exhibit.rules_of(lesson->rule_set)))
            indexes.push_back(index);
    return indexes;
}

const LessonStep* step_asked(const Exhibit& exhibit, const Json& request) {
    const Lesson* lesson = exhibit.lesson(request.value("lesson", ""));
    const int index = request.value("step", 0);
    return lesson != nullptr && index >= 0 && index < std::ssize(lesson->steps) ? &lesson->steps[index]
                                                                                : nullptr;
}

/// What is asked for is not part of the exhibit: it is not on offer, or has not loaded.
bool is_absent(const Exhibit& exhibit, const Json& request) {
    if (request.contains("lesson"))
        return step_asked(exhibit, request) == nullptr;
    const std::vector<std::string> parts = reading::split(request.value("scene", ""), ":");
    if (parts.size() > 1 && parts[0] == "card") {
        const auto card = std::ranges::find(exhibit.cards, parts[1], &Card::id);
        return card == exhibit.cards.end() ||
               (parts.size() > 3 && std::strtoul(parts[3].c_str(), nullptr, 10) > card->hotspots.size());
    }
    if (parts.size() > 1 && parts[0] == "puzzle")
        return std::ranges::count(exhibit.puzzles, parts[1], &Puzzle::id) == 0;
    return parts.size() == 1 && ((parts[0] == "explore" && !exhibit.offer.explore) ||
                                 (parts[0] == "ways" && exhibit.ways.empty()) ||
                                 (parts[0] == "puzzles" && !exhibit.offer.puzzles));
}

/// Whether `<offer>` may be why it is absent.
bool is_switched_off(const Offer& offer, const Json& request) {
    const std::string scene = request.value("scene", "");
    if (request.contains("lesson"))
        return !offer.ways || (!offer.pairs && request.value("lesson", "") == pairs_lesson);
    return !(scene == "ways" ? offer.ways : scene.starts_with("puzzle") ? offer.puzzles : offer.explore);
}

bool shows_text(const View& view, const std::string& key) {
    return std::ranges::any_of(view.items,
                               [&](const Item& item) { return !item.covered && item.look.text.key == key; });
}

/// Turns the screen's pages until the text is in view, or else all the way round.
void turn_to_text(App& app, const std::string& key) {
    constexpr int most_pages = 40;
    for (int turned = 0; turned < most_pages; ++turned) {
        const View view = app.view();
        const auto* turn = action_as<action::Anywhere, action::TurnToPage>(action_in(view.find("next")));
        if (shows_text(view, key) || (turn == nullptr && turned == 0))
            return;
        const int page = turn != nullptr ? turn->page : 0;
        app.perform(action::TurnToPage{page});
        app.advance(1);
        if (page == 0)
            return;
    }
}

/// The page knows where a lesson's or a card's own texts are, so a few of each are enough.
std::map<std::string, TextPlace> survey_briefly(Exhibit exhibit) {
    exhibit.lessons.resize(std::min<std::size_t>(exhibit.lessons.size(), 4));
    exhibit.cards.resize(std::min<std::size_t>(exhibit.cards.size(), 2));
    exhibit.puzzles.resize(std::min<std::size_t>(exhibit.puzzles.size(), 6));
    return survey_texts(exhibit);
}

Json items_of(const View& view, Size screen) {
    Json items = Json::array();
    for (const Item& item : view.items) {
        const bool is_text = !item.look.block.lines.empty() && !item.look.text.key.empty();
        if (item.covered || (!is_text && item.id.empty()))
            continue;
        std::string label;
        for (const Phrase& phrase : is_text ? std::vector{item.look.text} : item.spoken())
            label.append(label.empty() ? "" : " ").append(phrase.shown);
        const std::vector<Phrase> said = is_text ? std::vector<Phrase>{} : item.spoken();
        items.push_back({{"id", item.id},
                         {"labelKey", said.empty() ? "" : said.front().key},
                         {"key", is_text ? item.look.text.key : ""},
                         {"language", is_text ? item.look.text.language : ""},
                         {"label", label},
                         {"target", item.action.has_value()},
                         {"box",
                          {item.rect.x / screen.w, item.rect.y / screen.h, item.rect.w / screen.w,
                           item.rect.h / screen.h}}});
    }
    return items;
}

} // namespace

Preview::Preview() : advisor_(shipped_advisor()) {}

Exhibit Preview::as_viewed(const Exhibit& content, const Json& request) const {
    Exhibit exhibit = content;
    if (const Json screen = request.value("screen", Json()); screen.is_object())
        exhibit.display = {std::clamp(screen.at("inches").get<double>(), 5.0, 200.0),
                           std::clamp(screen.at("width").get<int>(), 480, 8192),
                           std::clamp(screen.at("height").get<int>(), 480, 8192),
                           screen.at("table").get<bool>()};
    if (const Language* language = exhibit.language(request.value("language", "")))
        exhibit.default_language = language->tag;
    if (const LessonStep* step = step_asked(content, request))
        exhibit.rules = rules_showing(step->when, exhibit.rules);
    // A sentence that the scene is not saying just now takes the place of the one that it is.
    if (!stand_in_.empty()) {
        const Phrase sample = sample_of(Words(exhibit, exhibit.default_language), request.value("key", ""));
        for (Language& language : exhibit.languages)
            if (language.tag == exhibit.default_language)
                language.texts[stand_in_] = {.forms = {{"other", sample.with_italics()}}};
    }
    return exhibit;
}

std::string Preview::scene_for(const Exhibit& exhibit, const Json& request) const {
    if (request.contains("lesson")) {
        const std::string id = request.at("lesson");
        const std::vector<int> shown = shown_steps(exhibit, id);
        const auto number = std::ranges::upper_bound(shown, request.value("step", 0)) - shown.begin();
        return "step:" + id + ":" + std::to_string(std::max<std::ptrdiff_t>(number, 1));
    }
    if (request.contains("scene"))
        return request.at("scene");
    const auto& places = places_.get();
    const auto place = places.find(request.value("key", ""));
    return place != places.end() ? place->second.scene : "home";
}

std::string Preview::note_on(const View& view) const {
    if (is_absent(*content_, choice_))
        return is_switched_off(content_->offer, choice_) ? "absent" : "unloaded";
    if (const LessonStep* step = step_asked(*content_, choice_);
        step != nullptr && !holds(step->when, content_->rules))
        return "other-rules";
    const std::string key = choice_.value("key", "");
    return key.empty() || !stand_in_.empty() || shows_text(view, key) ? "" : "unseen";
}

/// A lesson that runs on by itself stays on the step that is being written, until it is touched.
bool Preview::is_moving() const {
    return app_->busy() && (played_ || !app_->screen().lesson());
}

Json Preview::paint() {
    View view = app_->view();
    const PixelSize screen = app_->size();
    const float shrink = picture_side / static_cast<float>(std::max(screen.width, screen.height));
    const PixelSize size{static_cast<int>(screen.width * shrink), static_cast<int>(screen.height * shrink)};
    if (!painter_ || painter_->pixels().size != size || !look_alike(*painted_, *content_)) {
        painter_.reset();
        painted_ = content_;
        painter_ = std::make_unique<Painter>(*painted_, size);
    }
    Json items = items_of(view, {screen.width / view.scale, screen.height / view.scale});
    view.scale *= shrink;
    painter_->paint_whole(view);
    const std::string jpeg = jpeg_of(painter_->pixels(), 85);
    g_autofree char* encoded = g_base64_encode(reinterpret_cast<const guchar*>(jpeg.data()), jpeg.size());
    const auto lesson = app_->screen().lesson();
    const auto puzzle = app_->screen().puzzle_status();
    const std::vector<int> steps = shown_steps(app_->exhibit(), lesson ? lesson->id : "");
    return {{"image", "data:image/jpeg;base64," + std::string(encoded)},
            {"items", std::move(items)},
            {"busy", is_moving()},
            {"lesson", lesson ? lesson->id : ""},
            {"step", lesson && lesson->step <= std::ssize(steps) ? steps[lesson->step - 1] : 0},
            {"note", note_on(view)},
            {"puzzle", puzzle ? puzzle->id : ""},
            {"standIn", stand_in_}};
}

Json Preview::show(const std::shared_ptr<const Exhibit>& content, const Json& request) {
    if (!places_.valid())
        places_ = std::async(std::launch::async, survey_briefly, *content);
    Json choice = request;
    for (const char* passing : {"touch", "seconds"})
        choice.erase(passing);
    // New words are put into the scene as it stands. Any other change sets it up again.
    const bool restarts = !app_ || choice != choice_;
    if (restarts) {
        stand_in_.clear();
        const Exhibit exhibit = as_viewed(*content, request);
        const Json aids = request.value("aids", Json::object());
        // On a screen that is far too full the way may be blocked, which the check reports.
        app_ = app_at_scene(text_measurer(), exhibit,
                            {{exhibit.display.width, exhibit.display.height},
                             exhibit.default_language,
                             {aids.value("contrast", false), aids.value("large", false),
                              aids.value("still", false), aids.value("speech", false)}},
                            scene_for(exhibit, request))
                   .app;
        if (const std::string key = request.value("key", ""); !key.empty()) {
            turn_to_text(*app_, key);
            const View view = app_->view();
            const Item* sentence = view.find("narration");
            const LessonStep* step = step_asked(exhibit, request);
            const bool is_sentence =
                step != nullptr ? key == step->after_throw || key == step->success || key == step->retry
                                : app_->screen().match() != nullptr && !request.contains("scene");
            if (is_sentence && sentence != nullptr && !shows_text(view, key))
                stand_in_ = sentence->contents.text.key;
        }
    }
    const bool touched = request.contains("touch");
    if (restarts ? !stand_in_.empty() : content != content_ || (touched && !stand_in_.empty())) {
        if (touched)
            stand_in_.clear();
        app_->set_exhibit(std::make_shared<const Exhibit>(as_viewed(*content, request)));
    }
    played_ = touched || (played_ && !restarts);
    content_ = content;
    choice_ = std::move(choice);
    if (touched)
        for (const Input& input : tap_at({request["touch"].at(0).get<float>() * app_->size().width,
                                          request["touch"].at(1).get<float>() * app_->size().height}))
            app_->input(input);
    std::vector<std::string> spoken = carry_out_alone(*app_, advisor_);
    // Time passes only while something moves, so the preview never falls idle.
    if (is_moving())
        app_->advance(std::clamp(request.value("seconds", 0.0), 0.0, 0.5));
    std::ranges::move(carry_out_alone(*app_, advisor_), std::back_inserter(spoken));
    Json shown = paint();
    shown["spoken"] = std::move(spoken);
    return shown;
}

} // namespace senet::studio
