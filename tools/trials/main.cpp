// Runs one trial. scripts/trials builds this as each needs it, and gives it the full size.
#include "tools/trials/trials.hpp"

#include <iostream>
#include <map>

int main(int count, char** arguments) {
    using namespace senet::trials;
    if (count != 3 && count != 4) {
        std::cerr << "usage: senet_trial taps INPUTS | year DAYS | window SECONDS | threads SECONDS [SEED]\n"
                     "       senet_trial PARSER FOLDER [SEED]\n";
        return 2;
    }
    const std::map<std::string, void (*)(long, std::uint64_t)> sized{
        {"taps", run_taps}, {"year", run_year}, {"window", run_window}, {"threads", run_threads}};
    std::cout << std::unitbuf;
    try {
        const std::uint64_t seed = count == 4 ? std::stoull(arguments[3]) : 1;
        if (const auto trial = sized.find(arguments[1]); trial != sized.end())
            trial->second(std::stol(arguments[2]), seed);
        else
            replay_seeds(arguments[1], arguments[2], seed);
    } catch (const std::exception& error) {
        std::cerr << "The trial failed: " << error.what() << '\n';
        return 1;
    }
}
