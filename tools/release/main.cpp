// Prints the record of a content folder, for scripts/record-release.
#include "kiosk/museum/load/releases.hpp"

#include <iostream>

int main(int count, char** arguments) {
    if (count != 2) {
        std::cerr << "usage: senet_record_release CONTENT\n";
        return 2;
    }
    try {
        std::cout << senet::reading::write_record(arguments[1]);
        return 0;
    } catch (const std::runtime_error& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
