// Looks into an XLIFF document as libxml2 has read it, with regard to namespaces.
#pragma once

#include <libxml/tree.h>

#include <string>
#include <string_view>
#include <vector>

namespace senet::xliff {

inline constexpr std::string_view own_namespace = "urn:oasis:names:tc:xliff:document:";
inline constexpr const char* trados_namespace = "http://sdl.com/FileTypes/SdlXliff/1.0";
inline constexpr const char* memoq_namespace = "MQXliff";

/// Empty if it has none.
std::string_view namespace_of(const xmlNode* node);

/// The name of an element in a namespace that starts so, else empty. XLIFF 1.0 has no namespace.
std::string_view name_of(const xmlNode* node, std::string_view space = own_namespace);

/// XLIFF's own attributes have no namespace. Empty if it is absent, or `node` is null.
std::string attribute(const xmlNode* node, const char* name, const char* space = nullptr);

/// The attribute of the nearest element that has it, from `node` outwards.
std::string inherited(const xmlNode* node, const char* name);

/// All the text within it.
std::string content_of(const xmlNode* node);

/// May be null.
const xmlNode* child_named(const xmlNode* node, std::string_view name);

/// Every element of that name below `node`, in order. Suggestions and a tool's own records are left out.
std::vector<const xmlNode*> gathered(const xmlNode* node, std::string_view name,
                                     std::string_view space = own_namespace);

inline int line_at(const xmlNode* node) {
    return static_cast<int>(xmlGetLineNo(node));
}

} // namespace senet::xliff
