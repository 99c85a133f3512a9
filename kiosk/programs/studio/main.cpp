// senet-studio: the server of the curator's editor. `senet studio` becomes it, and the staff screen starts
// it.
//
//   senet-studio folder|draft CONTENT STATE HOST:PORT
#include "kiosk/curator/studio/server.hpp"

#include <iostream>

int main(int count, char** words) {
    if (count != 5) {
        std::cerr << "senet-studio is run by senet; use `senet studio`\n";
        return 2;
    }
    try {
        senet::studio::serve({words[2], {words[3]}, std::string(words[1]) == "draft"}, words[4]);
        return 0;
    } catch (const std::invalid_argument& wrong_call) {
        std::cerr << "senet: " << wrong_call.what() << '\n';
        return 2;
    } catch (const std::exception& failure) {
        std::cerr << "senet: " << failure.what() << '\n';
        return 1;
    }
}
