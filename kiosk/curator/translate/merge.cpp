#include "kiosk/curator/translate/merge.hpp"

#include "kiosk/curator/translate/wording.hpp"
#include "kiosk/exhibit/content/markup.hpp"
#include "kiosk/museum/load/placeholder_check.hpp"
#include "kiosk/museum/load/releases.hpp"
#include "kiosk/museum/load/shipped.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/stale.hpp"

#include <algorithm>

namespace senet {
namespace {

using namespace reading;
using namespace xliff;

bool same_wording(std::string_view first, std::string_view second) {
    return unit_fingerprint(first) == unit_fingerprint(second);
}

/// Whether the unit has come back with the translation that it was exported with.
bool is_untouched(const XliffUnit& unit) {
    return unit.record && unit.record->target == unit_fingerprint(unit.target);
}

bool is_copy(const XliffUnit& unit, const std::string& original) {
    const auto without_stop = [](const std::string& wording) {
        const std::string words = collapsed(markup::with_marks_as(wording));
        return words.substr(0, words.find_last_not_of('.') + 1);
    };
    return without_stop(unit.target) == without_stop(unit.source.empty() ? original : unit.source);
}

/// What holds for every text of one file.
struct Delivery {
    const Exhibit& exhibit;
    const Language& target;
    const Stamps& stamps;
    const Report& report;
    SharedCategories shared;
    /// The tool fills what is not translated with the source.
    bool copies_sources = false;
};

/// One text: as the museum has it, as it was exported and as it has come back.
class TextMerge {
public:
    TextMerge(const Delivery& delivery, const Original& original, const TextUnits& units, std::string receipt)
        : delivery_(delivery), report_(delivery.report), tag_(delivery.target.tag), key_(original.key),
          original_(original), units_(units), receipt_(std::move(receipt)),
          before_(copy_of_text(delivery.target, key_)), text_(before_) {
        text_.line = units.begin()->second.line;
        for (const auto& [form, unit] : units)
            if (form != spoken_form && takes(form, unit)) {
                text_.forms[form] = unit.target;
                text_.lacks_other = text_.lacks_other && form != "other";
            }
        if (!text_.forms.empty() && !text_.forms.contains("other")) {
            report_.warning(text_.line, because("plural-untranslated", key_));
            text_.forms.clear();
        }
        if (text_.forms.empty())
            return;
        if (const auto spoken = units.find(spoken_form);
            spoken != units.end() && takes_spoken(spoken->second))
            text_.spoken = spoken->second.target;
        if (is_reworded() || text_.spoken != before_.spoken)
            check();
        stamp_translation();
        stamp_speech();
    }

    const Text& text() const { return text_; }
    bool is_to_do() const { return text_.forms.empty() || is_unfinished_; }

    bool has_changed() const {
        const auto is_restamped = [&](Derived kind) { return text_.stamp(kind) != before_.stamp(kind); };
        return !text_.forms.empty() && (is_reworded() || text_.spoken != before_.spoken ||
                                        std::ranges::any_of(all_derived, is_restamped));
    }

    std::string receipt() const {
        std::string written;
        for (const auto& [form, unit] : units_)
            if (const std::string now = form_in(text_, form);
                exported(unit) != nullptr && (now != form_in(before_, form) || was_delivered(form, unit)))
                written.append(written.empty() ? "" : " ").append(receipt_for(form, unit, now));
        return written;
    }

private:
    bool is_reworded() const {
        return text_.forms != before_.forms || text_.lacks_other != before_.lacks_other;
    }

    /// The unit's record, if it speaks of this language's translation.
    const ExportRecord* exported(const XliffUnit& unit) const {
        return unit.record && unit.record->target_language == tag_ ? &*unit.record : nullptr;
    }

    bool is_as_exported(const XliffUnit& unit) const {
        return exported(unit) != nullptr && is_untouched(unit);
    }

    static std::string receipt_for(const std::string& form, const XliffUnit& unit,
                                   const std::string& wording) {
        return fingerprint_of(form + unit.record->target + unit_fingerprint(wording));
    }

    /// Whether the museum's wording came from an earlier delivery of the same export.
    bool was_delivered(const std::string& form, const XliffUnit& unit) const {
        return receipt_.find(receipt_for(form, unit, form_in(before_, form))) != std::string::npos;
    }

    /// A tool that ignores xml:space joins the paragraphs of the source too.
    bool has_lost_paragraphs(const std::string& form, const XliffUnit& unit) const {
        return form != spoken_form && has_paragraph_break(original_.form(form)) &&
               !has_paragraph_break(unit.source) && !has_paragraph_break(unit.target) &&
               letters_of(unit.source) == letters_of(original_.form(form));
    }

    /// Whether words that equal their source are a translation all the same.
    bool may_equal_source(const std::string& form, const XliffUnit& unit) const {
        const Phrasing phrasing = phrasing_of(unit.target);
        if (phrasing == Phrasing::figures || primary_tag(original_.language) == primary_tag(tag_))
            return true;
        if (!form_in(before_, form).empty() && !before_.stale[Derived::translation])
            return phrasing != Phrasing::sentence && unit.is_final;
        bool is_translated_elsewhere = false;
        for (const Language& other : delivery_.exhibit.languages) {
            const auto text = other.texts.find(key_);
            if (other.tag == original_.language || other.tag == tag_ || text == other.texts.end() ||
                text->second.stale[Derived::translation])
                continue;
            if (same_wording(form_in(text->second, form), unit.target))
                return true;
            is_translated_elsewhere = true;
        }
        if (phrasing == Phrasing::sentence)
            return false;
        // A stale translation of a name is replaced by the new name, but not by a word that was only copied.
        const bool is_word =
            phrasing == Phrasing::word && !delivery_.copies_sources && form_in(before_, form).empty();
        return unit.is_final || !is_translated_elsewhere || is_word;
    }

    /// A file with no record cannot say what was exported, but a shipped wording is no translator's work.
    bool is_shipped(const std::string& form, const XliffUnit& unit) const {
        Text returned{.forms = before_.forms};
        for (const auto& [category, other] : units_)
            if (category != spoken_form && !other.target.empty())
                returned.forms[category] = other.target;
        const bool is_spoken = form == spoken_form;
        const std::string entry = text_entry(key_, shipped_tag_for(tag_) + (is_spoken ? "/spoken" : ""));
        const std::string wording = is_spoken ? fingerprint_of(unit.target) : fingerprint_of(returned);
        return !unit.record && std::ranges::any_of(releases(), [&](const Release& release) {
            return release.at(entry) == wording;
        });
    }

    bool passed_over(const XliffUnit& unit, Cause cause) const {
        report_.warning(unit.line, std::move(cause));
        return false;
    }

    bool takes(const std::string& form, const XliffUnit& unit) {
        const std::string ours = form_in(before_, form);
        if (unit.target.empty() && unit.has_suggestion && ours.empty() && form != spoken_form)
            return passed_over(unit, because("unit-suggested", unit.names[0]));
        if (unit.target.empty() || same_wording(unit.target, ours) ||
            (has_lost_paragraphs(form, unit) && same_wording(unit.target, collapsed(ours))))
            return false;
        // A language with no texts has been removed since the export, which then brings it back.
        if (is_as_exported(unit))
            return delivery_.target.texts.empty();
        if (is_copy(unit, original_.form(form))) {
            if (unit.is_locked || (unit.is_new && ours.empty()))
                return false;
            if (unit.is_new || !may_equal_source(form, unit))
                return passed_over(unit, because("unit-copied", unit.names[0]));
        } else if (unit.lacks_segment ||
                   (unit.copies_segment && primary_tag(original_.language) != primary_tag(tag_))) {
            is_unfinished_ = is_unfinished_ || form != spoken_form;
            return passed_over(unit, because("unit-unfinished", unit.names[0]));
        }
        if (unit.is_locked)
            return passed_over(unit, because("unit-locked", unit.names[0]));
        if (unit.is_merged)
            return passed_over(unit, because("unit-merged", unit.names[0]));
        if (!ours.empty() && exported(unit) != nullptr && unit.record->target != unit_fingerprint(ours) &&
            !was_delivered(form, unit))
            return passed_over(
                unit, because("unit-conflict", unit.names[0], collapsed(markup::with_marks_as(unit.target))));
        if (!ours.empty() && is_shipped(form, unit))
            return passed_over(unit, because("unit-as-shipped", unit.names[0]));
        if (has_lost_paragraphs(form, unit))
            report_.warning(unit.line, because("paragraphs-joined", unit.names[0]));
        return true;
    }

    /// Whether the text now has the words that the translator's file has.
    bool has_their_words() const {
        return std::ranges::all_of(units_, [&](const auto& entry) {
            return entry.first == spoken_form || entry.second.target.empty() ||
                   same_wording(collapsed(entry.second.target), collapsed(form_in(text_, entry.first)));
        });
    }

    bool takes_spoken(const XliffUnit& unit) {
        return takes(std::string(spoken_form), unit) &&
               (has_their_words() || passed_over(unit, because("unit-outdated", unit.names[0])));
    }

    /// A unit that was sent out for review needs more than a tool's `translated`.
    bool is_doubtful(const XliffUnit& unit) const {
        return unit.needs_review || unit.is_draft ||
               (is_as_exported(unit) && unit.record->was_marked && !is_confirmed(unit));
    }

    static bool is_confirmed(const XliffUnit& unit) {
        const bool was_approved = unit.record && !unit.record->was_marked;
        return unit.is_final || (unit.is_approved && !was_approved && !unit.is_draft);
    }

    /// The stamp for what the translator saw, which the content may have left behind while the file was away.
    Stamp stamp_as_seen() const {
        Text seen{.forms = original_.text->forms};
        for (const auto& [form, unit] : units_) {
            if (unit.record)
                return {unit.record->source, fingerprint_of(text_), unit.record->source_language};
            // A tool may have put tags in the place of placeholders and marks, so only the letters are
            // compared.
            if (form != spoken_form && !unit.source.empty() &&
                letters_of(unit.source) != letters_of(original_.form(form)))
                seen.forms.at(seen.forms.contains(form) ? form : "other") = unit.source;
        }
        return {fingerprint_of(seen), fingerprint_of(text_), original_.language};
    }

    bool has_seen_current_source() const {
        const Stamp seen = stamp_as_seen();
        const Text* source =
            seen.language == original_.language ? original_.text : delivery_.stamps.text(seen.language, key_);
        return source != nullptr && seen.source == fingerprint_of(*source);
    }

    void stamp_translation() {
        const XliffUnit* doubted = nullptr;
        bool confirmed = has_their_words();
        bool was_sent_for_review = false;
        for (const auto& [form, unit] : units_) {
            if (form == spoken_form)
                continue;
            const bool is_taken = form_in(text_, form) != form_in(before_, form);
            const bool was_marked = unit.record && unit.record->was_marked;
            // A reviewer may also withdraw the approval of words that were right when they were exported.
            if (is_taken ? is_doubtful(unit)
                         : unit.record && !was_marked && unit.needs_review && !unit.is_approved &&
                               same_wording(unit.target, form_in(text_, form)) && !unit.target.empty())
                doubted = &unit;
            confirmed = confirmed && is_confirmed(unit) && !unit.target.empty();
            was_sent_for_review = was_sent_for_review || was_marked;
        }
        confirmed = confirmed && units_.size() > units_.count(spoken_form);
        Stamp& stamp = text_.stamps[Derived::translation];
        if (doubted != nullptr && (is_reworded() || !before_.stale[Derived::translation])) {
            stamp = {unknown_source, fingerprint_of(text_), stamp_as_seen().language};
            report_.warning(doubted->line, because("unapproved", key_));
        } else if (is_reworded() ||
                   (before_.stale[Derived::translation] && confirmed && has_seen_current_source())) {
            stamp = stamp_as_seen();
        }
        if (is_reworded() || (before_.stale[Derived::description] && confirmed && was_sent_for_review))
            stamp_description();
    }

    /// A translator does not see the picture, so a translated description is as old as its original.
    void stamp_description() {
        Stamp stamp = delivery_.stamps.current(Derived::description, tag_, key_, text_);
        if (!stamp.source.empty() && original_.text->stale[Derived::description])
            stamp.source = delivery_.stamps.record(Derived::description, original_.language, key_).source;
        text_.stamps[Derived::description] = stamp;
    }

    void keep_with_old_words(Derived kind) {
        if (Stamp old = delivery_.stamps.record(kind, tag_, key_); !old.empty())
            text_.stamps[kind] = std::move(old);
    }

    /// Italics and paragraphs are not heard.
    bool sounds_different() const {
        return !std::ranges::equal(text_.forms, before_.forms, [](const auto& now, const auto& then) {
            return collapsed(markup::with_marks_as(now.second)) ==
                   collapsed(markup::with_marks_as(then.second));
        });
    }

    void stamp_speech() {
        const auto unit = units_.find(spoken_form);
        const bool is_rewritten = text_.spoken != before_.spoken;
        const bool is_kept_on_purpose = unit != units_.end() && unit->second.target == text_.spoken &&
                                        unit->second.record && unit->second.record->was_marked &&
                                        is_confirmed(unit->second) && has_their_words() &&
                                        (is_reworded() || before_.stale[Derived::spoken]);
        if (is_rewritten || is_kept_on_purpose) {
            text_.stamps[Derived::spoken] = delivery_.stamps.current(Derived::spoken, tag_, key_, text_);
            if (is_rewritten && is_doubtful(unit->second))
                text_.stamps[Derived::spoken].source = unknown_source;
        } else if (sounds_different() && !text_.spoken.empty()) {
            keep_with_old_words(Derived::spoken);
            report_.warning(text_.line, because("spoken-outdated", key_));
        }
        if (sounds_different() && !text_.recording.empty()) {
            keep_with_old_words(Derived::recording);
            report_.warning(text_.line, because("recording-outdated", key_));
        }
    }

    void check() const {
        Problems faults;
        check_placeholders(key_, text_, {original_.text, is_own_key(key_)}, delivery_.shared,
                           {faults, report_.file});
        // The check leaves the museum's name to the writer, but a translator was asked to keep it.
        const auto unit = units_.find("other");
        const bool has_source = unit != units_.end() && !unit->second.source.empty();
        if (placeholders_in(has_source ? unit->second.source : original_.form("other")).contains("museum") &&
            !placeholders_in(text_.forms.at("other")).contains("museum") && faults.size() == 0)
            report_.error(text_.line, because("placeholder-lacking", key_, "museum", ""));
        for (Problem& fault : faults.sorted()) {
            if (fault.cause.kind == "unknown-placeholder")
                fault.cause.arguments["refused"] = as_argument(true);
            report_.error(fault.line, fault.cause);
        }
    }

    const Delivery& delivery_;
    const Report& report_;
    const std::string& tag_;
    const std::string& key_;
    const Original& original_;
    const TextUnits& units_;
    std::string receipt_;
    Text before_;
    Text text_;
    bool is_unfinished_ = false;
};

bool has_copied_sentence(const std::map<std::string, TextUnits>& texts) {
    for (const auto& [key, units] : texts)
        for (const auto& [form, unit] : units)
            if (!unit.is_new && !unit.target.empty() && unit.target == unit.source &&
                phrasing_of(unit.target) == Phrasing::sentence && !is_untouched(unit))
                return true;
    return false;
}

} // namespace

Merged merge_units(const Exhibit& exhibit, const Language& target, const Receipts& receipts,
                   std::vector<XliffUnit> units, const Report& report) {
    const Stamps stamps(wordings_of(exhibit));
    const std::vector<Original> originals = originals_for(exhibit, stamps, target.tag);
    if (std::ranges::count(originals, target.tag, &Original::language) == std::ssize(originals)) {
        report.error(0, because("all-original", target.tag));
        return {};
    }
    const auto by_text = units_by_text(std::move(units), originals, target, report);
    const Delivery delivery{
        exhibit, target, stamps, report, shared_categories(target), has_copied_sentence(by_text)};
    Merged merged;
    for (const Original& original : originals) {
        const std::string& key = original.key;
        const auto found = by_text.find(key);
        bool is_to_do = original.language != target.tag && !target.texts.contains(key);
        if (found != by_text.end() && original.language == target.tag) {
            for (const auto& [form, unit] : found->second)
                if (!unit.target.empty() && !same_wording(unit.target, form_in(*original.text, form)) &&
                    !is_untouched(unit))
                    report.warning(unit.line, because("unit-is-original", unit.names[0], target.tag));
        } else if (found != by_text.end()) {
            const TextMerge merge(delivery, original, found->second,
                                  receipts.contains(key) ? receipts.at(key) : "");
            is_to_do = merge.is_to_do();
            if (merge.has_changed()) {
                merged.texts.emplace_back(key, merge.text());
                merged.receipts.emplace(key, merge.receipt());
            }
        }
        merged.missing += is_to_do && !key.starts_with("staff.") ? 1 : 0;
    }
    return merged;
}

} // namespace senet
