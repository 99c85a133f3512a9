#include "kiosk/web/page_session.hpp"

#include "kiosk/exhibit/app/driver.hpp"
#include "kiosk/session/view_json.hpp"
#include "kiosk/web/questions.hpp"
#include "kiosk/web/saved_visit.hpp"

namespace senet::web {
namespace {

/// Nobody may ever ask for the view, so no more effects than this are kept for it.
constexpr std::size_t most_heard = 200;

Viewport viewport_of(const Json& screen, bool is_kiosk) {
    const Json& insets = screen.at("insets");
    return {{screen.at("width"), screen.at("height")},
            is_kiosk ? 0 : screen.at("layoutRatio").get<float>(),
            {insets.at(0), insets.at(1), insets.at(2), insets.at(3)}};
}

/// The first of those tags that the exhibit offers, or null.
const Language* first_offered(const Exhibit& exhibit, const Json& tags) {
    for (const Json& tag : tags)
        if (const Language* language = exhibit.language(tag.get<std::string>()))
            return language;
    return nullptr;
}

std::shared_ptr<const Exhibit> fitted(Exhibit exhibit, const Json& options) {
    if (!options.at("kiosk").get<bool>()) {
        // The visitor is already where the code leads, and holds the screen the one way up.
        exhibit.take_home_link.clear();
        exhibit.display.face_to_face = false;
    } else if (const Language* asked = first_offered(exhibit, options.at("asked"))) {
        if (exhibit.fallback_language.empty())
            exhibit.fallback_language = exhibit.default_language;
        exhibit.default_language = asked->tag;
    }
    return std::make_shared<const Exhibit>(std::move(exhibit));
}

} // namespace

PageSession::PageSession(Exhibit exhibit, const Json& options, const Json& screen)
    : is_kiosk_(options.at("kiosk")), pixel_ratio_(screen.at("ratio")),
      app_(fitted(std::move(exhibit), options), viewport_of(screen, is_kiosk_),
           std::strtoull(options.at("seed").get<std::string>().c_str(), nullptr, 10), measurer_) {
    Environment& environment = app_.environment();
    environment.has_staff = false;
    environment.shared = is_kiosk_;
    environment.captioned = true;
    if (is_kiosk_)
        return;

    Visit visit = app_.visit();
    const auto prefer = [&](const char* tags) {
        if (const Language* language = first_offered(app_.exhibit(), options.at(tags)))
            visit.language = language->tag;
    };
    prefer("preferred");
    visit.aids.reduced_motion = options.at("calm");
    prefer("asked");
    const auto match = restore_visit(options.at("saved").get<std::string>(), app_.exhibit(), visit);
    // A link names the language, but a reload keeps what the visitor has chosen since.
    if (!options.at("reloaded").get<bool>())
        prefer("asked");
    app_.resume(std::move(visit), match);
}

void PageSession::resize(const Json& screen) {
    pixel_ratio_ = screen.at("ratio");
    app_.resize(viewport_of(screen, is_kiosk_));
}

void PageSession::measure_again() {
    measurer_.forget();
    app_.measure_again();
}

void PageSession::advance(double seconds, int weekday, int minute_of_day, bool speaking) {
    seconds_ += seconds;
    double_taps_.advance(seconds);
    Environment& environment = app_.environment();
    environment.open = app_.exhibit().is_open(weekday, minute_of_day);
    environment.speaking = speaking;
    app_.advance(seconds);
}

Json PageSession::take_effects() {
    Json left = Json::array();
    const auto hush = [&] { left.push_back({{"kind", "hush"}}); };
    const auto cases = Overloaded{
        [&](const Think& question) { questions_.push_back(pack_question(question)); },
        [&](const PlaySound& play) {
            left.push_back({{"kind", "sound"}, {"name", name_of(play.sound)}, {"volume", play.volume}});
        },
        [&](const Speak& speak) {
            left.push_back({{"kind", "speak"},
                            {"text", speak.phrase.spoken},
                            {"language", speak.phrase.language},
                            {"recording", speak.phrase.recording},
                            {"volume", speak.volume},
                            {"rate", speak.rate},
                            {"aloud", speak.aloud}});
        },
        [&](Hush) { hush(); }, [&](VisitEnded) { hush(); },
        // A page keeps no statistics or log, and has no staff.
        [](const Tally&) {}, [](const WriteLog&) {}, [](const StaffRequest&) {}};
    carry_out_effects(app_, [&](const Effect& effect) {
        if (heard_.size() < most_heard)
            note_if_heard(effect, heard_);
        std::visit(cases, effect);
    });
    return left;
}

std::string PageSession::take_question() {
    if (questions_.empty())
        return {};
    std::string question = std::move(questions_.front());
    questions_.pop_front();
    return question;
}

const View& PageSession::look() {
    return shown_ = app_.view();
}

std::string PageSession::view_json() {
    View view = app_.view();
    view.scale /= pixel_ratio_;
    return view_as_json(app_, view, seconds_, std::exchange(heard_, {}));
}

} // namespace senet::web
