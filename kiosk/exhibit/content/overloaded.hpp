// Joins lambdas into one visitor, so that std::visit fails to compile if a variant's case is left out.
#pragma once

namespace senet {

template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace senet
