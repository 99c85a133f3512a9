#include "kiosk/studio/preview.hpp"

#include "kiosk/app/board/sentence.hpp"
#include "kiosk/host/session.hpp"
#include "kiosk/paint/photo.hpp"
#include "kiosk/studio/refusal.hpp"
#include "kiosk/ui/taps.hpp"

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

/// The page counts all of a lesson's steps, and the exhibit only those that its rules show.
std::string step_scene(const Exhibit& exhibit, const std::string& id, int index) {
    const auto lesson = std::ranges::find(exhibit.lessons, id, &Lesson::id);
    int number = 0;
    for (int step = 0; lesson != exhibit.lessons.end() && step <= index && step < std::ssize(lesson->steps);
         ++step)
        number += holds(lesson->steps[step].when, exhibit.rules) ? 1 : 0;
    return "step:" + id + ":" + std::to_string(std::max(number, 1));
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
        items.push_back({{"id", item.id},
                         {"key", is_text ? item.look.text.key : ""},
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
    // A sentence that the scene is not saying just now takes the place of the one that it is.
    if (!stand_in_.empty()) {
        const Phrase sample = sample_of(Words(exhibit, exhibit.default_language), request.value("key", ""));
        for (Language& language : exhibit.languages)
            if (language.tag == exhibit.default_language)
                language.texts[stand_in_] = {.forms = {{"other", sample.with_italics()}}};
    }
    return exhibit;
}

std::string Preview::scene_for(const Exhibit& exhibit, const Json& request) {
    if (request.contains("lesson"))
        return step_scene(exhibit, request.at("lesson"), request.value("step", 0));
    if (request.contains("scene"))
        return request.at("scene");
    if (!places_) {
        // The page knows where a lesson's or a card's own texts are, so a few of each are enough.
        Exhibit few = exhibit;
        few.lessons.resize(std::min<std::size_t>(few.lessons.size(), 4));
        few.cards.resize(std::min<std::size_t>(few.cards.size(), 2));
        few.puzzles.resize(std::min<std::size_t>(few.puzzles.size(), 6));
        places_ = survey_texts(few);
    }
    const auto place = places_->find(request.value("key", ""));
    return place != places_->end() ? place->second.scene : "home";
}

void Preview::carry_out(Json& spoken) {
    for (Effects effects = app_->take_effects(); !effects.empty(); effects = app_->take_effects())
        for (const Effect& effect : effects)
            if (const auto* question = std::get_if<Think>(&effect))
                app_->hear(think(advisor_, *question));
            else if (const auto* speech = std::get_if<Speak>(&effect))
                spoken.push_back(speech->phrase.shown);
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
    return {{"image", "data:image/jpeg;base64," + std::string(encoded)},
            {"items", std::move(items)},
            {"busy", app_->busy()},
            {"lesson", lesson ? lesson->id : ""},
            {"puzzle", puzzle ? puzzle->id : ""},
            {"standIn", stand_in_}};
}

Json Preview::show(const std::shared_ptr<const Exhibit>& content, const Json& request) {
    Json choice = request;
    for (const char* passing : {"touch", "seconds"})
        choice.erase(passing);
    // New words are put into the scene as it stands. Any other change sets it up again.
    const bool restarts = !app_ || choice != choice_;
    if (restarts) {
        stand_in_.clear();
        const Exhibit exhibit = as_viewed(*content, request);
        const Json aids = request.value("aids", Json::object());
        app_ = app_at_scene(exhibit,
                            {{exhibit.display.width, exhibit.display.height},
                             exhibit.default_language,
                             {aids.value("contrast", false), aids.value("large", false),
                              aids.value("still", false), aids.value("speech", false)}},
                            scene_for(exhibit, request));
        const View view = app_->view();
        const std::string key = request.value("key", "");
        const Item* sentence = view.find("narration");
        if (!key.empty() && sentence != nullptr && app_->screen().match() != nullptr &&
            !request.contains("scene") &&
            std::ranges::none_of(view.items, [&](const Item& item) { return item.look.text.key == key; }))
            stand_in_ = sentence->contents.text.key;
    }
    const bool touched = request.contains("touch");
    if (restarts ? !stand_in_.empty() : content != content_ || (touched && !stand_in_.empty())) {
        if (touched)
            stand_in_.clear();
        app_->set_exhibit(std::make_shared<const Exhibit>(as_viewed(*content, request)));
    }
    content_ = content;
    choice_ = std::move(choice);
    Json spoken = Json::array();
    if (touched)
        for (const Input& input : tap_at({request["touch"].at(0).get<float>() * app_->size().width,
                                          request["touch"].at(1).get<float>() * app_->size().height}))
            app_->input(input);
    carry_out(spoken);
    // Time passes only while something moves, so the preview never falls idle.
    if (app_->busy())
        app_->advance(std::clamp(request.value("seconds", 0.0), 0.0, 0.5));
    carry_out(spoken);
    Json shown = paint();
    shown["spoken"] = std::move(spoken);
    return shown;
}

std::string Preview::picture(const Exhibit& content, const std::string& name, int side) {
    const std::filesystem::path typed(name);
    for (const std::string& known :
         {name, (typed.parent_path() / typed.stem()).string(), typed.stem().string(), "pictures/" + name}) {
        if (!content.pictures.contains(known))
            continue;
        const float aspect = content.facts_of(known).aspect;
        const Size size =
            largest_within({0, 0, static_cast<float>(side), static_cast<float>(side)}, aspect).size();
        const Surface surface(
            cairo_image_surface_create(CAIRO_FORMAT_ARGB32, std::max(1.F, size.w), std::max(1.F, size.h)));
        Art(content).draw(Cairo(cairo_create(surface.get())).get(), known, {0, 0, size.w, size.h});
        std::string png;
        cairo_surface_write_to_png_stream(surface.get(), append_to_string, &png);
        return png;
    }
    throw Refused(404, "missing", name);
}

} // namespace senet::studio
