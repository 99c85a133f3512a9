// The exhibit in simulated time, with no window: what scripts, tests and trials drive.
#pragma once

#include "kiosk/session/session.hpp"

namespace senet {

class Simulation {
public:
    Simulation(const Flags& flags, PixelSize size);

    /// A real tap at the centre of that item. Throws std::invalid_argument if there is none.
    void tap(std::string_view id);
    void touch(Point pixel);
    void key(const std::string& name) { session.input(KeyPress{name}); }
    void wait(double seconds);
    /// Time passes until the exhibit waits for a visitor.
    void settle();

    App& app() { return session.app(); }

    /// The sounds and speech so far, as `sound:NAME` and `speak:TEXT`. Clear it at will.
    std::vector<std::string> heard;
    /// The wall clock when the simulation began.
    std::time_t started = std::time(nullptr);
    Storage storage;
    Session session;
};

} // namespace senet
