#include "kiosk/curator/translate/nodes.hpp"

#include <libxml/parser.h>

namespace senet::xliff {
namespace {

std::string taken(xmlChar* text) {
    std::string copy = text != nullptr ? reinterpret_cast<const char*>(text) : "";
    xmlFree(text);
    return copy;
}

void gather(const xmlNode* node, std::string_view name, std::string_view space,
            std::vector<const xmlNode*>& found) {
    for (const xmlNode* child = node->children; child != nullptr; child = child->next)
        if (name_of(child, space) == name)
            found.push_back(child);
        else if (name_of(child) != "alt-trans" && !(name_of(child).empty() && name_of(child, space).empty()))
            gather(child, name, space, found);
}

} // namespace

std::string_view namespace_of(const xmlNode* node) {
    return node->ns != nullptr && node->ns->href != nullptr ? reinterpret_cast<const char*>(node->ns->href)
                                                            : "";
}

std::string_view name_of(const xmlNode* node, std::string_view space) {
    if (node->type != XML_ELEMENT_NODE)
        return {};
    const std::string_view its = namespace_of(node);
    const bool is_as_root = its.empty() || its == namespace_of(xmlDocGetRootElement(node->doc));
    return its.starts_with(space) || (space == own_namespace && is_as_root)
               ? reinterpret_cast<const char*>(node->name)
               : "";
}

std::string attribute(const xmlNode* node, const char* name, const char* space) {
    if (node == nullptr)
        return {};
    return taken(
        xmlGetNsProp(node, reinterpret_cast<const xmlChar*>(name), reinterpret_cast<const xmlChar*>(space)));
}

std::string inherited(const xmlNode* node, const char* name) {
    for (; node != nullptr && node->type == XML_ELEMENT_NODE; node = node->parent)
        if (std::string value = attribute(node, name); !value.empty())
            return value;
    return {};
}

std::string content_of(const xmlNode* node) {
    return taken(xmlNodeGetContent(node));
}

const xmlNode* child_named(const xmlNode* node, std::string_view name) {
    for (const xmlNode* child = node->children; child != nullptr; child = child->next)
        if (name_of(child) == name)
            return child;
    return nullptr;
}

std::vector<const xmlNode*> gathered(const xmlNode* node, std::string_view name, std::string_view space) {
    std::vector<const xmlNode*> found;
    gather(node, name, space, found);
    return found;
}

} // namespace senet::xliff
