// The commands of `senet`. Each returns the exit status, or throws std::runtime_error with a sentence for
// bad input. programs/senet/main.cpp parses their flags, so that only it compiles CLI11, which is slow.
#pragma once

#include "engine/ai/advisor.hpp"
#include "kiosk/exhibit/content/usage.hpp"
#include "kiosk/exhibit/ui/pixels.hpp"
#include "kiosk/session/storage.hpp"

namespace senet {

inline constexpr int exit_success = 0;
/// Bad input, or a check that failed.
inline constexpr int exit_failure = 1;
inline constexpr int exit_wrong_call = 2;

enum class Paper : std::uint8_t { a4, letter };
enum class Document : std::uint8_t { visitor_kit, school_kit, proof };

struct CheckOutput {
    /// Lists what was loaded.
    bool listing = false;
    /// Groups no problems, and gives their details.
    bool all_problems = false;
};

int run_exhibit(const Flags& flags, std::optional<PixelSize> windowed);
int run_script(const Flags& flags, const std::string& file, PixelSize size);
int run_check(const Flags& flags, const std::optional<std::filesystem::path>& path, CheckOutput output);
int run_import(const StateFolder& state, const std::filesystem::path& folder, bool all_problems);
int run_upgrade(const std::filesystem::path& folder);
int run_print(const Flags& flags, Document document, std::string_view rule_set,
              const std::filesystem::path& file, Paper paper);
int run_web(const Flags& flags, const std::filesystem::path& folder);
int run_stats(const StateFolder& state, const Period& period, bool csv);
/// `flags` has a state folder.
int run_report(const Flags& flags, const Period& period, const std::filesystem::path& file, Paper paper);
int run_translate_export(const Flags& flags, const std::filesystem::path& file);
int run_translate_import(const Flags& flags, const std::filesystem::path& file);
/// Becomes `senet-studio`, so it returns only by throwing.
int run_studio(const std::filesystem::path& content, const StateFolder& state, const std::string& listen);
int run_pin(const StateFolder& state);
int run_moves(const RuleSet& rules);
int run_perft(int depth, const RuleSet& rules);
int run_advise(ai::Level level, const RuleSet& rules, std::uint64_t seed);
int run_bench(const Flags& flags);

} // namespace senet
