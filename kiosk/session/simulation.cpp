#include "kiosk/session/simulation.hpp"

#include "kiosk/exhibit/ui/taps.hpp"
#include "kiosk/session/view_json.hpp"

#include <stdexcept>
#include <thread>

namespace senet {
namespace {

constexpr double frame_seconds = 0.02;

SessionHost listening(std::vector<std::string>& heard) {
    return {.perform = [&heard](const Effect& effect) { note_if_heard(effect, heard); }};
}

} // namespace

Simulation::Simulation(const Flags& flags, PixelSize size)
    : storage(flags), session(storage, size, flags.seed, listening(heard)) {
    session.advance(0, started);
}

void Simulation::tap(std::string_view id) {
    const View view = app().view();
    const Item* item = view.find(id);
    if (item == nullptr) {
        throw std::invalid_argument("there is no item \"" + printable(id.substr(0, 80)) + "\" on the " +
                                    std::string(name_of(app().place())) +
                                    (app().overlay() ? " overlay" : " screen"));
    }
    touch(pixel_of(view, *item));
}

void Simulation::touch(Point pixel) {
    for (const Input& input : tap_at(pixel))
        session.input(input);
}

void Simulation::wait(double seconds) {
    for (double left = seconds; left > 0;) {
        // Nobody watches the middle of a long wait in the attract loop, so it passes in strides.
        const double stride = app().attracting() && left > 600     ? 50
                              : app().busy() || app().attracting() ? frame_seconds
                                                                   : 0.25;
        const double step = std::min(left, stride);
        left -= step;
        session.advance(step, started + static_cast<std::time_t>(session.seconds() + step));
    }
}

void Simulation::settle() {
    while (app().busy())
        wait(frame_seconds);
    // The studio starts in real time.
    for (const StudioStatus& studio = app().environment().staff.studio;
         studio.open && studio.addresses.empty();) {
        std::this_thread::sleep_for(Child::poll_interval);
        session.advance(0, started + static_cast<std::time_t>(session.seconds()));
    }
}

} // namespace senet
