#include "kiosk/curator/studio/access.hpp"

#include "kiosk/museum/load/spelling.hpp"

#include <glib.h>
#include <sys/random.h>

#include <algorithm>
#include <system_error>

namespace senet::studio {
namespace {

/// Each letter carries five bits. Those that are easily misread are left out.
std::string random_letters(std::size_t count) {
    constexpr std::string_view alphabet = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
    std::string letters(count, '\0');
    if (::getrandom(letters.data(), count, 0) != static_cast<ssize_t>(count))
        throw std::system_error(errno, std::generic_category(), "no random numbers");
    for (char& letter : letters)
        letter = alphabet[static_cast<unsigned char>(letter) % alphabet.size()];
    return letters;
}

/// Takes as long wherever the two differ.
bool is_same(const std::string& given, const std::string& secret) {
    unsigned difference = given.size() == secret.size() ? 0 : 1;
    for (std::size_t index = 0; index < secret.size(); ++index)
        difference |= static_cast<unsigned char>(secret[index] ^ (index < given.size() ? given[index] : 0));
    return difference == 0;
}

std::string bare(const std::string& code) {
    std::string letters = reading::lower(code);
    std::erase_if(letters, [](char letter) { return letter == '-' || letter == ' '; });
    return letters;
}

} // namespace

Access::Access(Time now)
    : code_(random_letters(4) + '-' + random_letters(4) + '-' + random_letters(4)),
      token_(random_letters(32)), last_used_(now) {}

Access::Answer Access::guess(const std::string& typed, const std::string& address, Time now) {
    const std::lock_guard lock(mutex_);
    std::erase_if(wrong_guesses_, [&](const auto& wrong) { return now - wrong.first >= guess_period; });
    const auto own =
        std::ranges::count_if(wrong_guesses_, [&](const auto& wrong) { return wrong.second == address; });
    if (static_cast<std::size_t>(own) >= guesses_per_address || wrong_guesses_.size() >= guesses_in_all)
        return Answer::too_many;
    if (is_same(bare(typed), bare(code_)))
        return Answer::right;
    wrong_guesses_.emplace_back(now, address);
    return Answer::wrong;
}

bool Access::accepts(const std::string& token) const {
    return is_same(token, token_);
}

void Access::note_use(Time now) {
    const std::lock_guard lock(mutex_);
    last_used_ = now;
}

bool Access::is_idle(Time now) const {
    const std::lock_guard lock(mutex_);
    return now - last_used_ >= idle_limit;
}

bool is_own_host(const std::string& host) {
    // The port is not compared, since a tunnel has its own.
    const std::string name = reading::lower(host.starts_with('[') ? host.substr(1, host.find(']') - 1)
                                                                  : host.substr(0, host.find(':')));
    const std::string own = reading::lower(g_get_host_name());
    return g_hostname_is_ip_address(name.c_str()) != FALSE || name == "localhost" || name == own ||
           name == own + ".local";
}

} // namespace senet::studio
