// The type behind Square and Throw, which keeps one from being taken for the other.
#pragma once

namespace senet {

/// Reads and converts as an int, but never to a Number of another `Meaning`.
template <class Meaning>
struct Number {
    constexpr Number(int whole = 0) : number(whole) {}
    constexpr operator int() const { return number; }
    constexpr Number& operator++() { return *this = number + 1; }

    int number;
};

/// A square plus a throw is not always where a piece lands. Ask landing_of(), or read the Move.
template <class Left, class Right>
void operator+(Number<Left>, Number<Right>) = delete;

} // namespace senet
