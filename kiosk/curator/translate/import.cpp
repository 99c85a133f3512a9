// Writes what is taken from a translator's file into a language file.
#include "kiosk/curator/translate/merge.hpp"
#include "kiosk/curator/translate/target_language.hpp"
#include "kiosk/curator/translate/translate.hpp"
#include "kiosk/museum/load/folder.hpp"
#include "kiosk/museum/load/language_editor.hpp"
#include "kiosk/museum/load/tags.hpp"

#include <algorithm>

namespace senet {
namespace {

using namespace reading;

Receipts receipts_in(const XmlEditor& file) {
    Receipts receipts;
    for (const Element& text : file.root().children)
        receipts.emplace(attribute_of(text, "key"), attribute_of(text, receipt_attribute));
    return receipts;
}

std::string with_receipts(const std::string& bytes, const Receipts& receipts, const Report& report) {
    auto file = XmlEditor::open(bytes, report);
    if (!file)
        return bytes;
    for (const Element& text : file->root().children)
        if (const auto receipt = receipts.find(attribute_of(text, "key")); receipt != receipts.end())
            file->set_attribute(text, receipt_attribute, receipt->second);
    return file->bytes();
}

void merge_into_file(const Exhibit& exhibit, Xliff xliff, const std::string& tag, const Report& report,
                     XliffImport& result) {
    const auto found = std::ranges::find(exhibit.languages, tag, &Language::tag);
    const bool is_new = found == exhibit.languages.end();
    const Language language = is_new ? Language{.tag = tag, .plural_category = plural_rule(tag)} : *found;
    result.file = is_new
                      ? std::filesystem::path(exhibit.languages.front().file).parent_path() / (tag + ".xml")
                      : std::filesystem::path(language.file);
    const Report own{report.problems, result.file.string()};
    if (std::error_code unknown; is_new && std::filesystem::exists(result.file, unknown))
        return own.error(0, because("language-file-taken", tag));
    const auto bytes =
        is_new ? new_language_file(tag, exhibit.languages) : read_start(result.file, most_file_bytes, own);
    auto file = bytes ? XmlEditor::open(*bytes, own) : std::nullopt;
    if (!file)
        return;
    const Merged merged = merge_units(exhibit, language, receipts_in(*file), std::move(xliff.units), report);
    if (merged.texts.empty() && is_new)
        return report.error(0, because("nothing-translated"));
    write_texts(*file, merged.texts);
    result.changed = static_cast<int>(merged.texts.size());
    result.missing = merged.missing;
    Problems seen_below;
    result.bytes =
        merged.texts.empty() ? *bytes : with_receipts(file->bytes(), merged.receipts, {seen_below, own.file});
    for (const Problem& problem : problems_in(result.bytes))
        if (problem.severity == Problem::Severity::error)
            report.error(0, because("translation-unwritable", message_of(problem)));
}

} // namespace

XliffImport import_xliff(const Exhibit& exhibit, std::string_view bytes, const std::string& name,
                         const std::string& tag) {
    Problems problems;
    const Report report{problems, name};
    XliffImport result;
    if (auto xliff = read_xliff(bytes, report))
        if (const std::string target = target_language(exhibit, *xliff, tag, report); !target.empty())
            merge_into_file(exhibit, std::move(*xliff), target, report, result);
    result.problems = problems.sorted();
    return result;
}

} // namespace senet
