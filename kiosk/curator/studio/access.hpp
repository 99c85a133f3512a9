// Who may use the studio: the access code, the limit on guesses, and the names that are this computer's.
#pragma once

#include <chrono>
#include <deque>
#include <mutex>
#include <string>

namespace senet::studio {

/// Safe from any thread.
class Access {
public:
    using Time = std::chrono::steady_clock::time_point;

    static constexpr std::size_t guesses_per_address = 10;
    static constexpr std::size_t guesses_in_all = 100;
    static constexpr std::chrono::minutes guess_period{5};
    static constexpr std::chrono::hours idle_limit{1};

    explicit Access(Time now);

    /// Twelve random letters and digits in three groups, to be typed.
    const std::string& code() const { return code_; }
    /// What a browser that has given the code keeps in a cookie.
    const std::string& token() const { return token_; }

    enum class Answer : std::uint8_t { right, wrong, too_many };
    /// Letter case, spaces and hyphens do not count.
    Answer guess(const std::string& typed, const std::string& address, Time now);
    bool accepts(const std::string& token) const;

    void note_use(Time now);
    bool is_idle(Time now) const;

private:
    const std::string code_;
    const std::string token_;
    mutable std::mutex mutex_;
    std::deque<std::pair<Time, std::string>> wrong_guesses_;
    Time last_used_;
};

/// Whether a Host header names this computer. Any other name may be a stranger's, pointed at it.
bool is_own_host(const std::string& host);

} // namespace senet::studio
