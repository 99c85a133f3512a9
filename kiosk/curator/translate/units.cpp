#include "kiosk/curator/translate/units.hpp"

#include "kiosk/curator/translate/wording.hpp"
#include "kiosk/exhibit/content/markup.hpp"
#include "kiosk/exhibit/content/names.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <algorithm>

namespace senet {
namespace {

using namespace reading;
using namespace xliff;

/// The key and the form that an id names.
std::pair<std::string, std::string> parts_of(const std::string& id) {
    const std::size_t bracket = id.rfind('[');
    const std::string form =
        bracket != id.npos && id.ends_with(']') ? id.substr(bracket + 1, id.size() - bracket - 2) : "";
    if (form != spoken_form && std::ranges::find(plural_categories, form) == plural_categories.end())
        return {id, "other"};
    return {id.substr(0, bracket), form};
}

void report_unknown(const XliffUnit& unit, const Report& report) {
    const auto key = std::ranges::find_if(unit.names, [](const std::string& name) {
        return name.find('.') != name.npos && name.find(' ') == name.npos;
    });
    if (key == unit.names.end() && unit.names[0].find_first_not_of("0123456789abcdef-") == std::string::npos)
        report.warning(unit.line, because("unit-renamed", unit.names[0]));
    else
        report.warning(unit.line, because("unit-unknown", key != unit.names.end() ? *key : unit.names[0]));
}

/// Some tools make a unit of each sentence. False if `next` is not the sentence that follows `unit`.
bool join(XliffUnit& unit, const XliffUnit& next, const std::string& original) {
    if (letters_of(unit.source).empty() || letters_of(next.source).empty() ||
        !letters_of(original).starts_with(letters_of(unit.source + next.source)))
        return false;
    bool starts_paragraph = false;
    for (std::size_t end = original.find(markup::new_paragraph); end != original.npos;
         end = original.find(markup::new_paragraph, end + 1))
        starts_paragraph = starts_paragraph || letters_of(original.substr(0, end)) == letters_of(unit.source);
    unit.lacks_segment =
        unit.lacks_segment || next.lacks_segment || unit.target.empty() || next.target.empty();
    for (const auto words : {&XliffUnit::source, &XliffUnit::target}) {
        if (!(unit.*words).empty() && !(next.*words).empty())
            unit.*words += starts_paragraph ? markup::new_paragraph : space_between(unit.*words, next.*words);
        unit.*words += next.*words;
    }
    unit.needs_review = unit.needs_review || next.needs_review;
    unit.is_draft = unit.is_draft || next.is_draft;
    unit.is_approved = unit.is_approved && next.is_approved;
    unit.is_final = unit.is_final && next.is_final;
    return true;
}

} // namespace

std::map<std::string, TextUnits> units_by_text(std::vector<XliffUnit> units,
                                               const std::vector<Original>& originals, const Language& target,
                                               const Report& report) {
    std::map<std::string, const Original*> known;
    for (const Original& original : originals)
        known.emplace(original.key, &original);
    std::map<std::string, TextUnits> sorted;
    for (XliffUnit& unit : units) {
        const auto name = std::ranges::find_if(
            unit.names, [&](const std::string& id) { return known.contains(parts_of(id).first); });
        if (name == unit.names.end()) {
            read_wordings(unit, "", false);
            if (!unit.target.empty() && !(unit.is_new && unit.target == unit.source))
                report_unknown(unit, report);
            continue;
        }
        std::iter_swap(unit.names.begin(), name);
        const auto [key, form] = parts_of(unit.names[0]);
        const Original& original = *known.at(key);
        const std::string& wording = form == spoken_form && !original.text->spoken.empty()
                                         ? original.text->spoken
                                         : original.form(form);
        const auto before = target.texts.find(key);
        read_wordings(unit, wording,
                      markup::has_italics(wording) ||
                          (before != target.texts.end() && before->second.forms.contains(form) &&
                           markup::has_italics(before->second.forms.at(form))));
        if (form == spoken_form)
            unit.target = collapsed(markup::with_marks_as(unit.target));
        const auto [entry, is_first] = sorted[key].emplace(form, unit);
        XliffUnit& first = entry->second;
        if (is_first || join(first, unit, wording) || unit.target.empty())
            continue;
        if (first.target.empty() || (first.is_new && first.target == first.source))
            first = unit;
        else if (first.target != unit.target && !(unit.is_new && unit.target == unit.source))
            report.error(unit.line, because("unit-twice", unit.names[0], first.line));
    }
    return sorted;
}

} // namespace senet
