// What the studio does as time passes, which its tests over HTTP cannot wait for.
#include "kiosk/curator/studio/access.hpp"

#include <doctest/doctest.h>

using namespace senet::studio;
using namespace std::chrono_literals;

TEST_CASE("the studio falls idle an hour after its last use") {
    const Access::Time start;
    Access access(start);
    CHECK_FALSE(access.is_idle(start + 59min));
    access.note_use(start + 59min);
    CHECK_FALSE(access.is_idle(start + 118min));
    CHECK(access.is_idle(start + 119min));
}

TEST_CASE("wrong guesses lock out their address, and many lock out all, for five minutes") {
    const Access::Time start;
    Access access(start);
    for (std::size_t guess = 0; guess < Access::guesses_per_address; ++guess)
        CHECK(access.guess("", "first", start) == Access::Answer::wrong);
    CHECK(access.guess(access.code(), "first", start) == Access::Answer::too_many);
    CHECK(access.guess(access.code(), "second", start) == Access::Answer::right);
    for (std::size_t guess = 0; guess < Access::guesses_in_all; ++guess)
        access.guess("", std::to_string(guess), start);
    CHECK(access.guess(access.code(), "second", start + 4min) == Access::Answer::too_many);
    CHECK(access.guess(access.code(), "first", start + 5min) == Access::Answer::right);
}

TEST_CASE("a host is this computer only by its address or its own name") {
    for (const char* own : {"127.0.0.1:8735", "192.0.2.7", "[::1]:8735", "LocalHost:9000"})
        CHECK(is_own_host(own));
    for (const char* other : {"", "other.example:8735", "127.0.0.1.other.example", "localhost.other.example"})
        CHECK_FALSE(is_own_host(other));
}
