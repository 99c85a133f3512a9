// libxml2 reads it, since the spaces between segments matter and tinyxml2 drops them.
#include "kiosk/curator/translate/xliff.hpp"

#include "kiosk/curator/translate/inline_tags.hpp"
#include "kiosk/curator/translate/translate.hpp"
#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/pattern.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/tags.hpp"

#include <libxml/parser.h>

#include <algorithm>

namespace senet {
namespace {

using namespace reading;
using namespace xliff;

void read_state(const xmlNode* node, const xmlNode* target, XliffUnit& unit) {
    const std::string state = attribute(target, "state");
    const std::string qualifier = attribute(target, "state-qualifier");
    unit.is_new = state == "new" || state == "needs-translation";
    unit.needs_review = state == "new" || state.starts_with("needs-") || state.starts_with("x-needs-") ||
                        state == "x-fuzzy" || qualifier.starts_with("rejected-");
    unit.is_approved = attribute(node, "approved") == "yes";
    unit.is_final = state == "final" || state == "signed-off";
    // A qualifier says where the words came from, and stays after a translator has worked on them.
    unit.is_draft = !unit.is_final && (qualifier == "fuzzy-match" || qualifier.ends_with("-suggestion") ||
                                       (qualifier == "leveraged-mt" && state != "translated"));

    const std::string status = lower(attribute(node, "status", memoq_namespace));
    if (!status.empty()) {
        const bool is_confirmed = status.find("confirmed") != status.npos || status == "proofread";
        unit.is_final = is_confirmed;
        unit.is_draft = !is_confirmed;
        unit.is_new = unit.is_new || status == "notstarted";
    }

    const auto segments = gathered(node, "seg", trados_namespace);
    const auto at_level = [&](std::string_view level) {
        return std::ranges::count_if(
            segments, [&](const xmlNode* segment) { return attribute(segment, "conf").starts_with(level); });
    };
    unit.is_draft = unit.is_draft || at_level("Draft") > 0;
    unit.needs_review = unit.needs_review || at_level("Rejected") > 0;
    unit.is_final = unit.is_final || (!segments.empty() && at_level("Approved") == std::ssize(segments));
}

XliffUnit unit_of(const xmlNode* node, const Codes& header) {
    const xmlNode* target = child_named(node, "target");
    XliffUnit unit{.names = {attribute(node, "resname"), attribute(node, "id")},
                   .record = record_in(attribute(node, "extradata")),
                   .line = line_at(target != nullptr ? target : node),
                   .keeps_spaces = xmlNodeGetSpacePreserve(target != nullptr ? target : node) == 1,
                   .has_suggestion = child_named(node, "alt-trans") != nullptr,
                   .is_locked = inherited(node, "translate") == "no",
                   .is_merged = attribute(target, "equiv-trans") == "no"};
    read_words(node, header, unit);
    read_state(node, target, unit);
    // A file that has been through PO has the id as a place in the source.
    for (const xmlNode* context : gathered(node, "context"))
        unit.names.push_back(collapsed(content_of(context)));
    // A tool that makes a unit of each sentence names the group.
    if (name_of(node->parent) == "group")
        unit.names.insert(unit.names.end(),
                          {attribute(node->parent, "resname"), attribute(node->parent, "id")});
    if (unit.names[0].empty())
        unit.names.erase(unit.names.begin());
    // Tools move a note into comments of their own.
    if (!unit.record)
        unit.record = record_in(content_of(node));
    return unit;
}

/// The export names the target language in a note, which survives a way through PO as the attribute does not.
std::string language_in_notes(const std::string& file) {
    static const Pattern note(R"(Translate into ([-\w]+)\.)");
    const auto found = note.find(file);
    return found ? canonical_tag(found->at(1)) : "";
}

using ParsedXml = std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)>;

/// Null, and an error, if it is not XML.
ParsedXml parsed(const std::string& original, const Report& report) {
    // A declaration may not follow even a blank line, so it is blanked out.
    std::string text = original;
    static const Pattern declaration(R"(^\s*(<\?xml[^>\n]*>))");
    if (const auto found = declaration.find(original))
        text.replace(found->at(1).data() - original.data(), found->at(1).size(), " ");
    const std::unique_ptr<xmlParserCtxt, decltype(&xmlFreeParserCtxt)> parser(xmlNewParserCtxt(),
                                                                              xmlFreeParserCtxt);
    std::optional<std::pair<int, std::string>> first_error;
    parser->_private = &first_error;
    parser->sax->serror = [](void* context, auto error) {
        auto& first = *static_cast<decltype(first_error)*>(static_cast<xmlParserCtxt*>(context)->_private);
        // In a file that names a DTD, as XLIFF 1.0 does, an unknown entity would only be left out.
        if (!first && (error->level == XML_ERR_FATAL || error->code == XML_WAR_UNDECLARED_ENTITY))
            first.emplace(error->line, collapsed(error->message));
    };
    ParsedXml document(xmlCtxtReadMemory(parser.get(), text.data(), static_cast<int>(text.size()), nullptr,
                                         "UTF-8", XML_PARSE_NONET | XML_PARSE_BIG_LINES),
                       xmlFreeDoc);
    if (document && !first_error)
        return document;
    static const Pattern gettext(R"((?m)^msgid ")");
    if (gettext.find(text) && text.find("<xliff") == text.npos)
        report.error(0, because("po-file"));
    else if (first_error && first_error->second.starts_with("Excessive depth"))
        report.error(first_error->first, because("xliff-too-deep"));
    else
        report.error(first_error ? first_error->first : 0,
                     because("xliff-damaged", first_error ? first_error->second : ""));
    return {nullptr, xmlFreeDoc};
}

/// False, and an error, if the file has named another already.
bool note_target_language(const std::string& tag, const xmlNode* node, Xliff& read, const Report& report) {
    if (read.target_language.empty())
        read.target_language = tag;
    if (tag.empty() || likely_tag(tag) == likely_tag(read.target_language))
        return true;
    report.error(line_at(node), because("two-targets", read.target_language, tag));
    return false;
}

bool read_file_element(const xmlNode* file, Xliff& read, const Report& report) {
    const std::string tag = canonical_tag(attribute(file, "target-language"));
    if (!note_target_language(tag, file, read, report))
        return false;
    if (read.source_language.empty())
        read.source_language = canonical_tag(attribute(file, "source-language"));
    const Codes header = codes_in_header(file);
    for (const xmlNode* node : gathered(file, "trans-unit")) {
        if (attribute(node, "restype") == "x-gettext-domain-header")
            continue;
        const xmlNode* target = child_named(node, "target");
        // translate-toolkit writes `xx` for a language that it does not know.
        const std::string own =
            canonical_tag(attribute(target, "lang", reinterpret_cast<const char*>(XML_XML_NAMESPACE)));
        if (own != "xx" && primary_tag(own) != primary_tag(read.target_language) &&
            !note_target_language(own, target, read, report))
            return false;
        read.units.push_back(unit_of(node, header));
    }
    for (const xmlNode* node : gathered(file, "bin-unit"))
        if (child_named(node, "bin-target") != nullptr)
            report.warning(line_at(node), because("unit-is-file", attribute(node, "id")));
    return true;
}

} // namespace

std::optional<Xliff> read_xliff(std::string_view bytes, const Report& report) {
    const auto refuse = [&](int line, const Cause& cause) {
        report.error(line, cause);
        return std::nullopt;
    };
    if (bytes.size() > most_xliff_bytes)
        return refuse(0, because("xml-too-large", most_xliff_bytes >> 20));
    if (bytes.starts_with("PK\x03\x04"))
        return refuse(0, because("xliff-is-archive"));
    const auto decoded = decode(bytes, report);
    if (!decoded)
        return std::nullopt;
    if (const std::size_t entity = decoded->text.find("<!ENTITY"); entity != std::string::npos)
        return refuse(line_of(std::string_view(decoded->text).substr(entity), decoded->text),
                      because("xliff-entities"));
    const ParsedXml document = parsed(decoded->text, report);
    if (!document)
        return std::nullopt;
    const xmlNode* root = xmlDocGetRootElement(document.get());
    if (name_of(root) != "xliff")
        return refuse(line_at(root), because("not-xliff"));
    if (attribute(root, "version").starts_with('2') ||
        namespace_of(root).starts_with(std::string(own_namespace) + '2'))
        return refuse(line_at(root), because("xliff-2"));
    Xliff read;
    for (const xmlNode* file : gathered(root, "file"))
        if (!read_file_element(file, read, report))
            return std::nullopt;
    const auto recorded =
        std::ranges::find_if(read.units, [](const XliffUnit& unit) { return unit.record.has_value(); });
    read.exported_for =
        recorded != read.units.end() ? recorded->record->target_language : language_in_notes(decoded->text);
    if (decoded->guessed_line != 0 &&
        !is_western(read.target_language.empty() ? read.exported_for : read.target_language))
        return refuse(decoded->guessed_line, because("encoding-unstated"));
    return read;
}

} // namespace senet
