// What the page can ask of the program. host/program.ts is the other side.
//
// Bytes come in through a buffer that the page fills before a call. They go out as the address of two words,
// their start and their size, which hold until the next call.
#include "kiosk/exhibit/content/packed.hpp"
#include "kiosk/web/drawing.hpp"
#include "kiosk/web/outline.hpp"
#include "kiosk/web/page_session.hpp"
#include "kiosk/web/questions.hpp"
#include "kiosk/web/saved_visit.hpp"

#define SENET_FOR_HOST(name) __attribute__((export_name(#name))) senet_##name

namespace senet::web {
namespace {

struct Reply {
    const char* start;
    std::size_t size;
};

std::string given;
std::optional<Exhibit> content;
std::optional<PageSession> session;

const Reply* reply(std::string bytes) {
    static std::string kept;
    static Reply place;
    kept = std::move(bytes);
    place = {kept.data(), kept.size()};
    return &place;
}

} // namespace

extern "C" {

// Exceptions cannot be caught here, so one stops the program and the page says so.
void* __cxa_allocate_exception(std::size_t) noexcept {
    std::abort();
}
void __cxa_throw(void*, void*, void (*)(void*)) {
    std::abort();
}

char* SENET_FOR_HOST(buffer)(std::size_t size) {
    given = std::string(size, '\0');
    return given.data();
}

bool SENET_FOR_HOST(load)() {
    content = unpack_exhibit(given);
    return content.has_value();
}

/// Gives the language that it opens in.
const Reply* SENET_FOR_HOST(open)() {
    const Json asked = Json::parse(given);
    session.emplace(std::move(*content), asked.at("options"), asked.at("screen"));
    return reply(session->app().visit().language);
}

void SENET_FOR_HOST(resize)() {
    session->resize(Json::parse(given));
}
void SENET_FOR_HOST(measure_again)() {
    session->measure_again();
}
void SENET_FOR_HOST(advance)(double seconds, int weekday, int minute_of_day, bool speaking) {
    session->advance(seconds, weekday, minute_of_day, speaking);
}

void SENET_FOR_HOST(contact)(int phase, int id, float x, float y) {
    session->touch({static_cast<Contact::Phase>(phase), id, x, y});
}
void SENET_FOR_HOST(key)() {
    session->app().input(KeyPress{given});
}
bool SENET_FOR_HOST(uses_key)() {
    return command_for(given, session->app().exhibit().keys) != KeyCommand::none;
}
void SENET_FOR_HOST(choose)() {
    session->app().choose(given);
}
void SENET_FOR_HOST(focus_on)() {
    session->app().focus_on(given);
}
void SENET_FOR_HOST(go_back)() {
    session->app().go_back();
}

bool SENET_FOR_HOST(busy)() {
    return session->busy();
}
/// Whether the attract loop is showing, and whether it has a game that may move at any moment.
bool SENET_FOR_HOST(attracting)() {
    return session->app().attracting();
}
bool SENET_FOR_HOST(demonstrating)() {
    return session->app().attracting() && session->app().screen().match() != nullptr;
}
bool SENET_FOR_HOST(at_start)() {
    return session->is_at_start();
}

const Reply* SENET_FOR_HOST(effects)() {
    return reply(text_of(session->take_effects()));
}
const Reply* SENET_FOR_HOST(question)() {
    return reply(session->take_question());
}
void SENET_FOR_HOST(take_weights)() {
    take_weights(given);
}
const Reply* SENET_FOR_HOST(answer)() {
    return reply(answer(given));
}
void SENET_FOR_HOST(hear)() {
    session->app().hear(unpack_answer(given));
}

const Reply* SENET_FOR_HOST(frame)() {
    const std::vector<double> numbers = frame_of(session->look(), session->app().exhibit());
    return reply({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(double)});
}
/// This and the outline are of the last frame.
const Reply* SENET_FOR_HOST(look)(std::size_t index) {
    const View& view = session->shown();
    return reply(text_of(look_json(view.items.at(index), view, session->app().exhibit())));
}
const Reply* SENET_FOR_HOST(outline)() {
    return reply(text_of(outline_json(session->app(), session->shown(), session->pixel_ratio())));
}
const Reply* SENET_FOR_HOST(view)() {
    return reply(session->view_json());
}
const Reply* SENET_FOR_HOST(saved)() {
    return reply(saved_visit(session->app()));
}
}

} // namespace senet::web
