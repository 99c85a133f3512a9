// libxml2 reads it, since the spaces between segments matter and tinyxml2 drops them.
#include "kiosk/translate/xliff.hpp"

#include "kiosk/exhibit/markup.hpp"
#include "kiosk/load/encoding.hpp"
#include "kiosk/load/pattern.hpp"
#include "kiosk/load/spelling.hpp"
#include "kiosk/load/tags.hpp"
#include "kiosk/translate/translate.hpp"

#include <libxml/parser.h>

#include <algorithm>

namespace senet {
namespace {

using namespace reading;

std::string_view name_of(const xmlNode* node) {
    return node->type == XML_ELEMENT_NODE ? reinterpret_cast<const char*>(node->name) : "";
}

std::string taken(xmlChar* text) {
    std::string copy = text != nullptr ? reinterpret_cast<const char*>(text) : "";
    xmlFree(text);
    return copy;
}

std::string attribute(const xmlNode* node, const char* name) {
    return node != nullptr ? taken(xmlGetProp(node, reinterpret_cast<const xmlChar*>(name))) : "";
}

const xmlNode* child_named(const xmlNode* node, std::string_view name) {
    for (const xmlNode* child = node->children; child != nullptr; child = child->next)
        if (name_of(child) == name)
            return child;
    return nullptr;
}

/// Every element of that name below `node`, in order.
void gather(const xmlNode* node, std::string_view name, std::vector<const xmlNode*>& found) {
    for (const xmlNode* child = node->children; child != nullptr; child = child->next)
        if (name_of(child) == name)
            found.push_back(child);
        else if (child->type == XML_ELEMENT_NODE)
            gather(child, name, found);
}

/// Flattens a unit's inline tags. The source is read first, since a target's tags may only refer to its ids.
class Inline {
public:
    std::string text_of(const xmlNode* node) {
        static const Pattern gap(R"([ \t]*\n[ \t]*\n)");
        const std::string flat = node != nullptr ? flattened(node) : "";
        std::string paragraphs;
        for (std::string_view rest = flat; !rest.empty();) {
            const auto found = gap.find(rest);
            const std::size_t end = found ? found->at(0).data() - rest.data() : rest.size();
            if (const std::string paragraph = collapsed(rest.substr(0, end)); !paragraph.empty())
                paragraphs.append(paragraphs.empty() ? "" : markup::new_paragraph).append(paragraph);
            rest.remove_prefix(end + (found ? found->at(0).size() : 0));
        }
        return collapsed(markup::with_marks_as(paragraphs)).empty() ? "" : paragraphs;
    }

private:
    /// What a tag that has no text of its own stands for.
    std::string code_of(const xmlNode* node) {
        std::string code = taken(xmlNodeGetContent(node));
        if (code.empty())
            code = attribute(node, "equiv-text");
        const std::string_view tag = name_of(node);
        const bool closes = tag == "ept" || tag == "ex";
        const std::string id = attribute(node, attribute(node, "rid").empty() ? "id" : "rid");
        if (code.empty() && (attribute(node, "ctype") == "italic" || (closes && codes_[id] == "<i>")))
            code = closes ? "</i>" : "<i>";
        std::string& known = codes_[(closes ? "/" : "") + id];
        known = code.empty() ? known : code;
        const std::string plain = lower(known);
        if (plain == "<i>" || plain == "</i>")
            return std::string(plain == "<i>" ? markup::italic_on : markup::italic_off);
        // Formatting that a tool has added, and that the exhibit does not have.
        const bool is_formatting = known.starts_with('<') && known.ends_with('>');
        return attribute(node, "ctype") == "lb" ? "\n" : is_formatting ? "" : known;
    }

    std::string flattened(const xmlNode* node) {
        std::string text;
        for (const xmlNode* child = node->children; child != nullptr; child = child->next) {
            const std::string_view tag = name_of(child);
            if (child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE) {
                text += markup::with_marks_as(taken(xmlNodeGetContent(child)));
            } else if (tag == "g") {
                if (attribute(child, "ctype") == "italic" || attribute(child, "ctype") == "x-html-i")
                    codes_[attribute(child, "id")] = "<i>";
                const bool italic = codes_[attribute(child, "id")] == "<i>";
                text.append(italic ? markup::italic_on : "")
                    .append(flattened(child))
                    .append(italic ? markup::italic_off : "");
            } else if (tag == "mrk") {
                text += attribute(child, "mtype").ends_with("deleted") ? "" : flattened(child);
            } else if (!tag.empty()) {
                text += code_of(child);
            }
        }
        return text;
    }

    std::map<std::string, std::string> codes_;
};

XliffUnit unit_of(const xmlNode* node) {
    Inline tags;
    const xmlNode* target = child_named(node, "target");
    XliffUnit unit{.names = {attribute(node, "resname"), attribute(node, "id")},
                   .source = tags.text_of(child_named(node, "source")),
                   .line = static_cast<int>(xmlGetLineNo(target != nullptr ? target : node))};
    tags.text_of(child_named(node, "seg-source"));
    unit.target = tags.text_of(target);
    // A file that has been through PO has the id as a place in the source.
    std::vector<const xmlNode*> contexts;
    gather(node, "context", contexts);
    for (const xmlNode* context : contexts)
        unit.names.push_back(collapsed(taken(xmlNodeGetContent(context))));
    const std::string state = attribute(target, "state");
    unit.is_untouched = (state == "new" || state == "needs-translation") && unit.target == unit.source;
    unit.needs_review = state.starts_with("needs-") && attribute(node, "approved") != "yes";
    return unit;
}

/// The export repeats the target language in a note, which survives a way through PO as the attribute does
/// not.
std::string language_in_notes(const std::string& file) {
    static const Pattern note(R"(Translate into ([-\w]+)\.)");
    const auto found = note.find(file);
    return found ? canonical_tag(found->at(1)) : "";
}

} // namespace

std::optional<Xliff> read_xliff(std::string_view bytes, const Report& report) {
    const auto refuse = [&](long line, const std::string& message) {
        report.error(static_cast<int>(line), message);
        return std::nullopt;
    };
    if (bytes.size() > most_xliff_bytes)
        return refuse(0, "the file is larger than the limit of " + std::to_string(most_xliff_bytes >> 20) +
                             " MB");
    const auto decoded = decode(bytes, report);
    if (!decoded)
        return std::nullopt;
    if (const std::size_t entity = decoded->text.find("<!ENTITY"); entity != std::string::npos)
        return refuse(line_of(std::string_view(decoded->text).substr(entity), decoded->text),
                      "a file that defines entities is not read; write the texts out");
    // A declaration may not follow even a blank line, so it is blanked out.
    std::string text = decoded->text;
    static const Pattern declaration(R"(^\s*(<\?xml[^>\n]*>))");
    if (const auto found = declaration.find(decoded->text))
        text.replace(found->at(1).data() - decoded->text.data(), found->at(1).size(), " ");
    const std::unique_ptr<xmlParserCtxt, decltype(&xmlFreeParserCtxt)> parser(xmlNewParserCtxt(),
                                                                              xmlFreeParserCtxt);
    std::optional<std::pair<int, std::string>> first_error;
    parser->_private = &first_error;
    parser->sax->serror = [](void* context, auto error) {
        auto& first = *static_cast<decltype(first_error)*>(static_cast<xmlParserCtxt*>(context)->_private);
        if (!first && error->level == XML_ERR_FATAL)
            first.emplace(error->line, collapsed(error->message));
    };
    const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> document(
        xmlCtxtReadMemory(parser.get(), text.data(), static_cast<int>(text.size()), nullptr, "UTF-8",
                          XML_PARSE_NONET | XML_PARSE_BIG_LINES),
        xmlFreeDoc);
    if (!document)
        return refuse(
            first_error ? first_error->first : 0,
            "this is not well-formed XML (" + (first_error ? first_error->second : "it is empty") +
                "); export it again from the translation tool. In a text, write & as &amp; and < as &lt;");
    const xmlNode* root = xmlDocGetRootElement(document.get());
    if (name_of(root) != "xliff" || attribute(root, "version").starts_with('2'))
        return refuse(xmlGetLineNo(root),
                      std::string(name_of(root) == "xliff" ? "this is XLIFF 2" : "this is not XLIFF") +
                          "; export it as XLIFF 1.2");
    Xliff xliff;
    std::vector<const xmlNode*> files;
    gather(root, "file", files);
    for (const xmlNode* file : files) {
        const std::string tag = canonical_tag(attribute(file, "target-language"));
        if (!tag.empty() && !xliff.target_language.empty() && tag != xliff.target_language)
            return refuse(xmlGetLineNo(file), "the file holds two target languages, " +
                                                  xliff.target_language + " and " + tag +
                                                  "; export one at a time");
        xliff.target_language = tag.empty() ? xliff.target_language : tag;
        std::vector<const xmlNode*> units;
        gather(file, "trans-unit", units);
        for (const xmlNode* node : units)
            if (attribute(node, "restype") != "x-gettext-domain-header")
                xliff.units.push_back(unit_of(node));
    }
    if (xliff.target_language.empty())
        xliff.target_language = language_in_notes(text);
    if (decoded->guessed_line != 0 && !is_western(xliff.target_language))
        return refuse(decoded->guessed_line,
                      "the file is not UTF-8 and does not say which encoding it is in; save it as UTF-8");
    return xliff;
}

} // namespace senet
