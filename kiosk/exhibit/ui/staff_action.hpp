// What staff can ask for, a group for each page of the staff screen.
#pragma once

#include "kiosk/exhibit/content/usage.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

namespace senet {

enum class StaffPage : std::uint8_t { status, visitors, rules, screen, statistics, content, studio };

namespace action {

struct OpenStaffPage {
    StaffPage page;
};

struct ResetSettings {};
struct Restart {};
struct Exit {};
using OnStatusPage = std::variant<ResetSettings, Restart, Exit>;

// Each `by` is -1 or 1.
struct StepDefaultLanguage {
    int by;
};
struct StepHighestVolume {
    int by;
};
struct StepIdleTime {
    int by;
};
struct StepIdleTimeInPlay {
    int by;
};
using OnVisitorsPage = std::variant<StepDefaultLanguage, StepHighestVolume, StepIdleTime, StepIdleTimeInPlay>;

/// Indexes into `rule_switches`, and into that switch's options.
struct SetRuleSwitch {
    std::size_t which;
    std::size_t option;
};
struct StepTimeLimit {
    int by;
};
struct ToggleFormat {
    std::string id;
};
using OnRulesPage = std::variant<SetRuleSwitch, StepTimeLimit, ToggleFormat>;

struct Rotate {
    int quarter_turns;
};
struct ToggleTouchTest {};
struct LearnKeys {};
struct ForgetKeys {};
using OnScreenPage = std::variant<Rotate, ToggleTouchTest, LearnKeys, ForgetKeys>;

struct ShowChart {
    Measure measure;
};
struct StepPeriod {
    int by;
};
struct ExportReport {
    std::string folder;
};
using OnStatisticsPage = std::variant<ShowChart, StepPeriod, ExportReport>;

struct Import {
    std::string folder;
};
struct Export {
    std::string folder;
};
struct ExportProofs {
    std::string folder;
};
struct ToggleEditions {};
struct ChooseEdition {
    int number;
};
using OnContentPage = std::variant<Import, Export, ExportProofs, ToggleEditions, ChooseEdition>;

struct ToggleStudio {};
using OnStudioPage = std::variant<ToggleStudio>;

} // namespace action
} // namespace senet
