// Slow work that may run on another thread.
#pragma once

#include <functional>

namespace senet {

/// What is left to do on the main thread.
using Completion = std::function<void()>;
using Job = std::function<Completion()>;
/// Runs jobs one at a time and in order, each followed by its completion.
using JobRunner = std::function<void(Job)>;

} // namespace senet
