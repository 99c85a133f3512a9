// A file descriptor that closes itself, and sleeping until one can be read.
#pragma once

#include <chrono>
#include <initializer_list>
#include <utility>

namespace senet {

class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    int number() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }

private:
    int number_ = -1;
};

/// A timeout for a thread that has nothing to do until it is woken.
inline constexpr std::chrono::hours long_sleep{24};

/// Sleeps until one of `descriptors` can be read (true), or the timeout passes or a signal comes (false).
bool await_readable(std::initializer_list<int> descriptors, std::chrono::nanoseconds timeout);

} // namespace senet
