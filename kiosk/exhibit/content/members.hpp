// Goes through the members of a plain struct without naming them, so that none can be forgotten.
#pragma once

#include <cstddef>

namespace senet {

/// Stands for any one member in a list of initialisers.
struct AnyMember {
    template <typename Member>
    operator Member() const;
};

template <typename Struct, typename... Counted>
consteval std::size_t member_count() {
    if constexpr (requires { Struct{Counted{}..., AnyMember{}}; })
        return member_count<Struct, Counted..., AnyMember>();
    else
        return sizeof...(Counted);
}

// A structured binding must name every member, so a wrong count does not compile.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define SENET_BIND(number, ...)                                                                              \
    if constexpr (count == number) {                                                                         \
        auto& [__VA_ARGS__] = value;                                                                         \
        each(__VA_ARGS__);                                                                                   \
    }
#define SENET_EIGHT(x) x##1, x##2, x##3, x##4, x##5, x##6, x##7, x##8
#define SENET_BIND_EIGHT_MORE(before, x, ...)                                                                \
    SENET_BIND(before + 1, __VA_ARGS__, x##1)                                                                \
    SENET_BIND(before + 2, __VA_ARGS__, x##1, x##2)                                                          \
    SENET_BIND(before + 3, __VA_ARGS__, x##1, x##2, x##3)                                                    \
    SENET_BIND(before + 4, __VA_ARGS__, x##1, x##2, x##3, x##4)                                              \
    SENET_BIND(before + 5, __VA_ARGS__, x##1, x##2, x##3, x##4, x##5)                                        \
    SENET_BIND(before + 6, __VA_ARGS__, x##1, x##2, x##3, x##4, x##5, x##6)                                  \
    SENET_BIND(before + 7, __VA_ARGS__, x##1, x##2, x##3, x##4, x##5, x##6, x##7)                            \
    SENET_BIND(before + 8, __VA_ARGS__, SENET_EIGHT(x))
// NOLINTEND(bugprone-macro-parentheses)

/// Calls `visit` with each member in order. The struct has no base and no constructor.
template <typename Struct, typename Visit>
void for_each_member(Struct& value, const Visit& visit) {
    constexpr std::size_t count = member_count<Struct>();
    static_assert(count >= 1 && count <= 49, "add a line below for a larger struct");
    const auto each = [&](auto&... members) { (visit(members), ...); };
    SENET_BIND(1, z)
    SENET_BIND_EIGHT_MORE(1, a, z)
    SENET_BIND_EIGHT_MORE(9, b, z, SENET_EIGHT(a))
    SENET_BIND_EIGHT_MORE(17, c, z, SENET_EIGHT(a), SENET_EIGHT(b))
    SENET_BIND_EIGHT_MORE(25, d, z, SENET_EIGHT(a), SENET_EIGHT(b), SENET_EIGHT(c))
    SENET_BIND_EIGHT_MORE(33, e, z, SENET_EIGHT(a), SENET_EIGHT(b), SENET_EIGHT(c), SENET_EIGHT(d))
    SENET_BIND_EIGHT_MORE(41, f, z, SENET_EIGHT(a), SENET_EIGHT(b), SENET_EIGHT(c), SENET_EIGHT(d),
                          SENET_EIGHT(e))
}

#undef SENET_BIND
#undef SENET_EIGHT
#undef SENET_BIND_EIGHT_MORE

} // namespace senet
