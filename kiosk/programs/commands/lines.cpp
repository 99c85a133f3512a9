#include "kiosk/programs/commands/lines.hpp"

#include "kiosk/programs/commands/commands.hpp"

#include <unicode/unistr.h>

#include <iostream>
#include <utility>

namespace senet {

int LineReader::next_unit() {
    const int first = input_.get();
    if (encoding_ == Encoding::unknown) {
        encoding_ = Encoding::utf8;
        if ((first == 0xFF || first == 0xFE) && input_.peek() == (first ^ 1)) {
            input_.get();
            encoding_ = first == 0xFF ? Encoding::utf16_little : Encoding::utf16_big;
            return next_unit();
        }
    }
    if (encoding_ == Encoding::utf8 || first < 0)
        return first;
    const int second = input_.get();
    if (second < 0)
        return second;
    return encoding_ == Encoding::utf16_little ? second << 8 | first : first << 8 | second;
}

std::optional<std::string> LineReader::next() {
    int unit = next_unit();
    if (std::exchange(after_return_, false) && unit == '\n')
        unit = next_unit();
    if (unit < 0)
        return std::nullopt;
    ++number_;
    std::u16string units;
    for (; unit >= 0 && unit != '\n' && unit != '\r'; unit = next_unit()) {
        if (units.size() == longest_line)
            throw std::runtime_error("line " + std::to_string(number_) + " is longer than the limit of 1 MB");
        units += static_cast<char16_t>(unit);
    }
    after_return_ = unit == '\r';

    std::string line;
    if (encoding_ == Encoding::utf8)
        line.assign(units.begin(), units.end());
    else
        icu::UnicodeString(units.data(), static_cast<int>(units.size())).toUTF8String(line);
    // A byte-order mark and no-break spaces come with text that was saved or pasted elsewhere.
    for (const std::string_view blank : {"\xEF\xBB\xBF", "\xC2\xA0"})
        for (auto at = line.find(blank); at != std::string::npos; at = line.find(blank, at))
            line.replace(at, blank.size(), blank.size(), ' ');
    return line;
}

int answer_situations(const RuleSet& rules, const std::function<std::string(const Situation&)>& answer) {
    int status = exit_success;
    LineReader reader(std::cin);
    while (const auto line = reader.next()) {
        const auto first = line->find_first_not_of(" \t");
        if (first == std::string::npos || (*line)[first] == '#')
            continue;
        try {
            std::cout << answer(parse_situation(*line, rules)) << std::endl;
        } catch (const NotationError& error) {
            std::cerr << "senet: standard input, line " << reader.number() << ": " << error.what() << '\n';
            status = exit_failure;
        }
    }
    return status;
}

} // namespace senet
