// The commands that work on the state folder while the exhibit may be running: stats and pin.
#include "kiosk/museum/state/usage_report.hpp"
#include "kiosk/programs/commands/commands.hpp"

#include <termios.h>
#include <unistd.h>

#include <iostream>

namespace senet {
namespace {

/// Asks on the terminal without showing what is typed.
std::string ask_unseen(const char* question) {
    termios usual{};
    tcgetattr(STDIN_FILENO, &usual);
    termios quiet = usual;
    quiet.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
    std::cerr << question;
    std::string answer;
    std::getline(std::cin, answer);
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    std::cerr << '\n';
    return answer;
}

} // namespace

int run_stats(const StateFolder& state, const Period& period, bool csv) {
    const StoredUsage stored = read_usage(state);
    if (!stored.problem.empty())
        throw std::runtime_error(stored.problem);
    if (csv) {
        std::cout << usage_as_csv(within(stored.usage, period));
        return exit_success;
    }
    const auto [usage, misdated] = sifted(stored.usage, period, local_day(std::time(nullptr)));
    std::cout << (usage.empty() && !stored.usage.empty() ? "No sessions were recorded in that period.\n"
                                                         : usage_as_text(usage));
    if (!misdated.empty())
        std::cout << "\nDays left out because the clock was wrong: " << misdated.size()
                  << ". Sessions on them: " << visits_in(misdated)
                  << ". To see them, use --csv, or --from and --to.\n";
    return exit_success;
}

int run_pin(const StateFolder& state) {
    std::string pin;
    if (isatty(STDIN_FILENO) != 0) {
        pin = ask_unseen("New staff PIN (4 to 12 digits): ");
        if (ask_unseen("The same again: ") != pin)
            throw std::runtime_error("the two differ, so the PIN was not changed");
    } else {
        std::getline(std::cin, pin);
    }
    if (const std::string problem = set_pin(state, pin); !problem.empty())
        throw std::runtime_error(problem);
    std::cout << "The PIN is set.\n";
    return exit_success;
}

} // namespace senet
