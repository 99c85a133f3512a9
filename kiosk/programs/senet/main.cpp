// The command line.
#include "kiosk/exhibit/app/visit.hpp"
#include "kiosk/exhibit/content/switches.hpp"
#include "kiosk/programs/commands/commands.hpp"

#include <CLI/CLI.hpp>

#include <charconv>
#include <csignal>
#include <iostream>
#include <random>

namespace senet {
namespace {

constexpr int smallest_side = 240;
constexpr int largest_side = 8192;
/// Each level takes about sixteen times as long as the last; this one takes days.
constexpr int deepest_perft = 12;

PixelSize parse_size(const std::string& flag, const std::string& text) {
    PixelSize size;
    const char* end = text.data() + text.size();
    const char* cross = std::from_chars(text.data(), end, size.width).ptr;
    const bool whole = cross != end && (*cross == 'x' || *cross == 'X') &&
                       std::from_chars(cross + 1, end, size.height).ptr == end;
    if (!whole || std::min(size.width, size.height) < smallest_side ||
        std::max(size.width, size.height) > largest_side)
        throw CLI::ValidationError(flag, "expected WxH, such as 1920x1080, with each side from 240 to 8192");
    return size;
}

std::uint64_t parse_seed(const std::string& text) {
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error != std::errc{} || end != text.data() + text.size())
        throw CLI::ValidationError("--seed", "expected a whole number, 0 or more");
    return seed;
}

/// A flag that takes one of `names`, and hands `take` its place among them.
template <typename Names>
void add_choice(CLI::App& command, const std::string& flag, const Names& names, const std::string& help,
                const std::function<void(std::size_t)>& take) {
    const std::vector<std::string> choices(names.begin(), names.end());
    command
        .add_option_function<std::string>(
            flag,
            [take, choices](const std::string& name) {
                take(std::find(choices.begin(), choices.end(), name) - choices.begin());
            },
            help)
        ->transform(CLI::IsMember(choices, CLI::ignore_case));
}

class CommandLine {
public:
    CommandLine() {
        program_.set_version_flag("--version", "senet " SENET_VERSION);
        program_.require_subcommand(0, 1);
        add_shared_flags(program_);
        program_
            .add_option_function<std::string>(
                "--windowed", [this](const std::string& text) { windowed_ = parse_size("--windowed", text); },
                "Open a window of this size, which shows the content's errors as it is saved")
            ->type_name("WxH");

        CLI::App& script = add("script", "Drive the exhibit by text, in simulated time",
                               [this] { return run_script(flags_, file_, size_); });
        script.add_option("FILE", file_, "The script, or - for standard input")->required();
        script
            .add_option_function<std::string>(
                "--size", [this](const std::string& text) { size_ = parse_size("--size", text); },
                "The screen's size (1920x1080)")
            ->type_name("WxH");

        CLI::App& check = add("check", "Report every problem in a content folder or file", [this] {
            return run_check(flags_,
                             file_.empty() ? std::nullopt : std::optional<std::filesystem::path>(file_),
                             check_output_);
        });
        check.add_option("PATH", file_,
                         "A content folder, or one file to check as if it replaced its namesake");
        check.add_flag("--print", check_output_.listing, "List what was loaded");
        CLI::App& import = add("import", "Check a content folder, and make it the exhibit's content",
                               [this] { return run_import(state(), file_, check_output_.all_problems); });
        import.add_option("DIR", file_, "The content folder")->required();
        for (CLI::App* command : {&check, &import})
            command->add_flag("--all", check_output_.all_problems,
                              "List every problem, and every missing text");

        add("upgrade", "Bring a content folder up to this release, with all that is new",
            [this] { return run_upgrade(file_); })
            .add_option("DIR", file_, "The content folder")
            ->required();

        add("web", "Write the exhibit as a folder of files for any browser",
            [this] { return run_web(flags_, file_); })
            .add_option("DIR", file_, "A new or empty folder, or one with an earlier edition")
            ->required();

        add_document_commands();
        add_translate_commands();

        CLI::App& studio = add("studio", "Edit a content folder in a browser",
                               [this] { return run_studio(*flags_.content, state(), listen_); });
        studio.add_option("--listen", listen_, "Where to serve it (127.0.0.1 and a free port)")
            ->type_name("HOST:PORT");
        require(studio, "--content");

        add("pin", "Set the staff PIN, read from the terminal or standard input",
            [this] { return run_pin(state()); });

        add_rule_flags(add("moves", "For each input line POSITION THROW, list the legal moves",
                           [this] { return run_moves(rules_); }));
        CLI::App& perft = add("perft", "Count the sequences of throws and moves from the start",
                              [this] { return run_perft(depth_, rules_); });
        perft.add_option("DEPTH", depth_, "The number of throws")
            ->required()
            ->check(CLI::Range(0, deepest_perft));
        add_rule_flags(perft);
        CLI::App& advise =
            add("advise", "For each input line POSITION THROW, give a move and its winning chance",
                [this] { return run_advise(level_, rules_, flags_.seed); });
        add_choice(advise, "--level", level_names, "Who chooses (pharaoh)",
                   [this](std::size_t place) { level_ = static_cast<ai::Level>(place); });
        add_rule_flags(advise);

        add("bench", "Measure the speed; the frame figures need a display",
            [this] { return run_bench(flags_); });
    }

    int run(int count, char** arguments) {
        try {
            program_.parse(count, arguments);
            for (const auto& check : requirements_)
                check();
        } catch (const CLI::ParseError& error) {
            return program_.exit(error) == 0 ? exit_success : exit_wrong_call;
        }
        if (command_)
            return command_();
        flags_.state = state();
        if (!seeded_)
            flags_.seed = std::uint64_t{std::random_device{}()} << 32 | std::random_device{}();
        return run_exhibit(flags_, windowed_);
    }

private:
    StateFolder state() const { return flags_.state.value_or(default_state_folder()); }

    CLI::App& add(const std::string& name, const std::string& help, const std::function<int()>& action,
                  CLI::App* parent = nullptr) {
        CLI::App& command = *(parent != nullptr ? *parent : program_).add_subcommand(name, help);
        command.callback([this, action] { command_ = action; });
        add_shared_flags(command);
        return command;
    }

    /// A shared flag may stand before the command too, so CLI11 cannot require it.
    void require(CLI::App& command, const std::string& flag) {
        requirements_.emplace_back([this, &command, flag] {
            if (command.parsed() && (flag == "--content" ? !flags_.content : flags_.language.empty()))
                throw CLI::RequiredError(flag);
        });
    }

    void add_document_commands() {
        CLI::App& print = add("print", "Write the take-home kit or the school kit as a PDF",
                              [this] { return run_print(flags_, kit_, rules_.name, file_, paper_); });
        add_choice(print, "--kit", std::array{"visitor", "school"}, "Which kit (visitor)",
                   [this](std::size_t place) { kit_ = static_cast<Document>(place); });
        add_rule_set_flag(print);
        CLI::App& proof = add("proof", "Write every screen and its texts as a PDF, for sign-off", [this] {
            return run_print(flags_, Document::proof, rules_.name, file_, paper_);
        });
        for (CLI::App* command : {&print, &proof})
            command->add_option("FILE", file_, "The PDF to write")->required();

        CLI::App& stats = add("stats", "Show the use of the exhibit, by day", [this] {
            flags_.state = state();
            return file_.empty() ? run_stats(state(), period_, csv_)
                                 : run_report(flags_, period_, file_, paper_);
        });
        const auto is_date = [](const std::string& text) {
            return parse_day(text) ? "" : "expected a date as YYYY-MM-DD, such as 2030-01-31";
        };
        stats.add_option("--from", period_.from, "The first day")->type_name("DATE")->check(is_date);
        stats.add_option("--to", period_.to, "The last day")->type_name("DATE")->check(is_date);
        CLI::Option* csv = stats.add_flag("--csv", csv_, "Write CSV for a spreadsheet");
        stats.add_option("--pdf", file_, "Write a report of two pages, with charts")
            ->type_name("FILE")
            ->excludes(csv);
        requirements_.emplace_back([this] {
            if (!period_.to.empty() && period_.from > period_.to)
                throw CLI::ValidationError("--from", "it is later than --to");
        });
        for (CLI::App* command : {&print, &proof, &stats})
            add_choice(*command, "--paper", std::array{"a4", "letter"}, "The size of paper (a4)",
                       [this](std::size_t place) { paper_ = static_cast<Paper>(place); });
    }

    void add_translate_commands() {
        CLI::App& translate =
            *program_.add_subcommand("translate", "Exchange texts with a translator, as XLIFF 1.2");
        translate.require_subcommand(1);
        add_shared_flags(translate);
        CLI::App& out = add(
            "export", "Write the texts for translating into --language",
            [this] { return run_translate_export(flags_, file_); }, &translate);
        CLI::App& in = add(
            "import", "Write a translation into the folder --content",
            [this] { return run_translate_import(flags_, file_); }, &translate);
        for (CLI::App* command : {&out, &in})
            command->add_option("FILE", file_, "The XLIFF file")->required();
        require(out, "--language");
        require(in, "--content");
    }

    void add_shared_flags(CLI::App& command) {
        const auto flag = [&](const char* name, const char* type, const char* help,
                              const std::function<void(const std::string&)>& take) {
            command.add_option_function<std::string>(name, take, help)
                ->type_name(type)
                ->group("Shared options");
        };
        flag("--content", "DIR", "The content folder",
             [this](const std::string& folder) { flags_.content = folder; });
        flag("--state", "DIR", "The folder for settings, statistics and logs",
             [this](const std::string& folder) { flags_.state = StateFolder{folder}; });
        flag("--language", "TAG", "The default language",
             [this](const std::string& tag) { flags_.language = tag; });
        flag("--seed", "N", "Makes the throws repeatable", [this](const std::string& text) {
            flags_.seed = parse_seed(text);
            seeded_ = true;
        });
    }

    void add_rule_set_flag(CLI::App& command) {
        add_choice(command, "--rules", rule_set_names, "The rule set (" + std::string(rules_.name) + ")",
                   [this](std::size_t place) { rules_ = rule_sets.at(place); });
    }

    /// CLI11 takes flags in the order of their adding, so the switches apply to the set that was chosen.
    void add_rule_flags(CLI::App& command) {
        add_rule_set_flag(command);
        for (const RuleSwitch& each : rule_switches)
            add_choice(command, "--" + std::string(each.name), each.options,
                       "A rule switch (" + std::string(each.options.front()) + ")",
                       [this, &each](std::size_t option) {
                           if (each.museum_only && rules_.name != museum_rules.name)
                               throw CLI::ValidationError("--" + std::string(each.name),
                                                          "it is only for --rules museum");
                           each.set(rules_, option);
                       });
    }

    CLI::App program_{"Senet, a museum touch exhibit. Without a command, it opens fullscreen.", "senet"};
    std::function<int()> command_;
    /// Each throws CLI::ParseError if the call is wrong.
    std::vector<std::function<void()>> requirements_;
    Flags flags_;
    bool seeded_ = false;
    std::optional<PixelSize> windowed_;
    PixelSize size_{1920, 1080};
    std::string file_;
    CheckOutput check_output_;
    bool csv_ = false;
    Period period_;
    Document kit_ = Document::visitor_kit;
    std::string listen_ = "127.0.0.1:0";
    Paper paper_ = Paper::a4;
    RuleSet rules_;
    int depth_ = 0;
    ai::Level level_ = ai::Level::pharaoh;
};

} // namespace
} // namespace senet

int main(int count, char** arguments) {
    // A limit on file size must read as a failed write, and children must be ours to wait for.
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
    try {
        const int status = senet::CommandLine().run(count, arguments);
        if (!std::cout.flush())
            throw std::runtime_error("cannot write to standard output");
        return status;
    } catch (const std::exception& error) {
        std::cerr << "senet: " << error.what() << '\n';
        return senet::exit_failure;
    }
}
