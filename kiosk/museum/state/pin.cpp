#include "kiosk/museum/state/pin.hpp"

#include "kiosk/museum/state/log.hpp"
#include "kiosk/system/files/files.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <crypt.h>
#include <memory>
#include <sstream>
#include <utility>

namespace senet {

namespace {

constexpr int pin_version = 1;
constexpr int free_guesses = 3;
constexpr double first_wait = 5;
/// Long enough to make four digits take months, short enough that a child cannot lock staff out.
constexpr double longest_wait = 900;
constexpr int most_counted = 1000;

/// Both files are one line: `senet VERSION HASH WRONG_GUESSES`, the last only in the file of guesses.
struct Record {
    std::string hash;
    int wrong_guesses = 0;
};

/// Empty if the file is missing or has just been set aside. Throws if it must not be replaced.
Record read_record(const std::filesystem::path& file) {
    const std::optional<std::string> text = read_file(file);
    if (!text)
        return {};
    std::istringstream words(*text);
    std::string name;
    int found = 0;
    Record record;
    words >> name >> found >> record.hash >> record.wrong_guesses;
    if (name == "senet" && found > pin_version)
        throw std::runtime_error(newer_message(file));
    if (name == "senet" && found == pin_version && text->ends_with('\n') &&
        ::crypt_checksalt(record.hash.c_str()) == CRYPT_SALT_OK)
        return record;
    log_error(damaged_message(set_aside(file), "no whole hash"));
    return {};
}

void write_record(const std::filesystem::path& file, const std::string& fields) {
    read_record(file);
    write_file(file, "senet " + std::to_string(pin_version) + ' ' + fields + '\n', WriteMode::secret);
}

/// `salt` may be a whole hash. Empty on failure.
std::string hashed(std::string_view pin, const char* salt) {
    const auto scratch = std::make_unique<crypt_data>();
    const char* hash = ::crypt_rn(std::string(pin).c_str(), salt, scratch.get(), sizeof(crypt_data));
    return hash != nullptr ? hash : "";
}

bool is_pin(std::string_view text) {
    return text.size() >= shortest_pin && text.size() <= longest_pin &&
           text.find_first_not_of("0123456789") == std::string_view::npos;
}

} // namespace

std::string set_pin(const StateFolder& state, std::string_view pin) {
    constexpr std::string_view blanks = " \t\r\n";
    pin.remove_prefix(std::min(pin.size(), pin.find_first_not_of(blanks)));
    pin = pin.substr(0, pin.find_last_not_of(blanks) + 1);
    if (!is_pin(pin))
        return "a PIN is " + std::to_string(shortest_pin) + " to " + std::to_string(longest_pin) +
               " digits, 0 to 9";
    try {
        // Null asks for the system's best method and its own random bytes.
        std::array<char, CRYPT_GENSALT_OUTPUT_SIZE> salt{};
        const bool salted = ::crypt_gensalt_rn(nullptr, 0, nullptr, 0, salt.data(), salt.size()) != nullptr;
        const std::string hash = salted ? hashed(pin, salt.data()) : "";
        if (hash.empty())
            return "the system could not hash the PIN";
        write_record(state.pin(), hash);
        return {};
    } catch (const std::exception& failure) {
        return std::string("cannot store the PIN: ") + failure.what();
    }
}

PinGate::PinGate(StateFolder state, double now) : state_(std::move(state)), waiting_since_(now) {
    follow_pin();
}

bool PinGate::has_pin() {
    follow_pin();
    return !hash_.empty();
}

double PinGate::seconds_to_wait(double now) {
    if (!has_pin() || wrong_guesses_ < free_guesses)
        return 0;
    const double wait = std::min(longest_wait, std::ldexp(first_wait, wrong_guesses_ - free_guesses));
    return std::clamp(waiting_since_ + wait - now, 0.0, wait);
}

PinAnswer PinGate::guess(std::string_view digits, double now) {
    if (seconds_to_wait(now) > 0)
        return PinAnswer::too_soon;
    if (hash_.empty())
        return PinAnswer::no_pin;
    // Counted before it is judged, so that pulling the plug wins no guess.
    record_wrong_guesses(std::min(wrong_guesses_ + 1, most_counted));
    waiting_since_ = now;
    if (!is_pin(digits) || hashed(digits, hash_.c_str()) != hash_) {
        log_warning("wrong PIN, " + std::to_string(wrong_guesses_) + " in a row");
        return PinAnswer::wrong;
    }
    record_wrong_guesses(0);
    return PinAnswer::right;
}

void PinGate::follow_pin() {
    std::string hash;
    try {
        hash = read_record(state_.pin()).hash;
        if (hash != hash_) {
            wrong_guesses_ = 0;
            // Guesses at an earlier PIN are forgiven: the count names the hash that it belongs to.
            if (const Record guesses = read_record(state_.pin_guesses()); guesses.hash == hash)
                wrong_guesses_ = std::clamp(guesses.wrong_guesses, 0, most_counted);
        }
        unreadable_ = false;
    } catch (const std::exception& failure) {
        if (!std::exchange(unreadable_, true))
            log_error(std::string("cannot read the PIN: ") + failure.what());
    }
    hash_ = hash;
}

void PinGate::record_wrong_guesses(int count) {
    wrong_guesses_ = count;
    try {
        write_record(state_.pin_guesses(), hash_ + ' ' + std::to_string(count));
    } catch (const std::exception& failure) {
        log_error(std::string("cannot count PIN guesses: ") + failure.what());
    }
}

} // namespace senet
