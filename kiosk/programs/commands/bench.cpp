#include "kiosk/programs/bench/figures.hpp"
#include "kiosk/programs/commands/commands.hpp"
#include "kiosk/system/window/window.hpp"

#include <cmath>
#include <iomanip>
#include <iostream>

namespace senet {

int run_bench(const Flags& flags) {
    const FigureSink print = [](std::string_view name, double value, std::string_view unit) {
        std::cout << name << ' ' << std::fixed << std::setprecision(value == std::floor(value) ? 0 : 3)
                  << value << ' ' << unit << std::endl;
    };
    // The window comes first, because its first figure is the time since the program started.
    if (const auto problem = display_problem())
        std::cerr << "senet: the window's figures are left out. " << *problem << '\n';
    else
        measure_window(flags, print);
    measure_engine(flags, print);
    return exit_success;
}

} // namespace senet
