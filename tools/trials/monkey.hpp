// A seeded stand-in for the public: it follows the exhibit's lead for a while, then hammers on it.
#pragma once

#include "kiosk/exhibit/app/app.hpp"
#include "kiosk/exhibit/ui/taps.hpp"
#include "kiosk/session/storage.hpp"
#include "tests/platform/xserver/process.hpp"

namespace senet::trials {

class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : random_(seed) {}

    /// One tap, one key, or one contact's coming down, moving or ending.
    std::vector<Input> next(const App& app);
    /// Ends every contact that it has left down.
    std::vector<Input> let_go();

private:
    const Item* step_of_errand(const View& view);
    std::vector<Input> tap_a_target(const View& view, bool obedient);
    Input contact(const App& app);
    Point anywhere(PixelSize size);

    Random random_;
    /// The share of inputs, in percent, that do as the screen suggests, and for how many more.
    int obedience_ = 0;
    int mood_left_ = 0;
    /// Where it makes for meanwhile.
    int errand_ = 0;
    std::map<int, Point> down_;
};

/// Throws if the staff screen is open, or a piece has vanished or doubled.
void check_rules(const App& app);

/// An empty state folder with a PIN that a monkey will not hit on, and the shipped content with a museum's
/// object.
struct TrialFolder {
    explicit TrialFolder(std::uint64_t seed);

    static constexpr std::string_view pin = "582907163441";
    test::ScratchFolder folder;
    Flags flags;
};

struct Memory {
    /// Held by the allocator for the program; and resident, less the libraries' code, which the kernel
    /// drops and reads again as it pleases.
    double heap_mib;
    double resident_mib;
};

Memory memory_now();

} // namespace senet::trials
