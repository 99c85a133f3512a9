// The images that a drawing embeds or links to. librsvg leaves a blank, and says nothing, for one that it
// cannot read.
#include "kiosk/programs/picture/picture.hpp"

#include <libxml/parser.h>
#include <libxml/xpath.h>

#include <algorithm>
#include <string_view>

namespace senet::helper {
namespace {

namespace fs = std::filesystem;

bool can_be_decoded(VipsImage* image) {
    double mean = 0;
    return vips_avg(image, &mean, nullptr) == 0;
}

/// The type that the bytes truly have, or nothing unless librsvg can draw them.
std::string type_of_embedded(std::string_view bytes) {
    if (bytes.starts_with("GIF8"))
        return "image/gif";
    const Image image(bytes.empty() ? nullptr
                                    : vips_image_new_from_buffer(bytes.data(), bytes.size(), "", "access",
                                                                 VIPS_ACCESS_SEQUENTIAL, "fail_on",
                                                                 VIPS_FAIL_ON_TRUNCATED, nullptr));
    if (!image)
        return bytes.find("<svg") != std::string_view::npos ? "image/svg+xml" : "";
    require_within_limit(image.get(), "an image inside it");
    for (const std::string format : {"jpeg", "png"})
        if (loader_of(image.get()).starts_with(format) && can_be_decoded(image.get()))
            return "image/" + format;
    return {};
}

/// Gives the address with its true type, by which librsvg chooses a decoder. Photoshop writes `img/png`.
std::string check_embedded(const std::string& address, Picture& picture) {
    constexpr std::string_view marker = ";base64,";
    const std::size_t start = address.find(marker);
    if (start == std::string::npos || address.starts_with("data:image/svg+xml;"))
        return address;
    g_autofree char* letters = g_uri_unescape_string(&address[start + marker.size()], nullptr);
    gsize size = 0;
    g_autofree guchar* bytes = g_base64_decode(letters != nullptr ? letters : "", &size);
    if (const std::string type = type_of_embedded({reinterpret_cast<const char*>(bytes), size});
        !type.empty())
        return "data:" + type + address.substr(start);
    picture.unread_images.emplace_back();
    return address;
}

/// librsvg follows a link only into the drawing's own folder.
void check_linked(const std::string& address, const fs::path& file, Picture& picture) {
    g_autofree char* unescaped = g_uri_unescape_string(address.c_str(), nullptr);
    const fs::path link = fs::path(unescaped != nullptr ? unescaped : address).lexically_normal();
    const bool inside = link.is_relative() && *link.begin() != "..";
    if (inside)
        picture.links.push_back(link);
    if (std::error_code absent; !inside || !fs::is_regular_file(file.parent_path() / link, absent))
        picture.unread_images.push_back(address.substr(0, 200));
}

/// Frees what libxml2 gave.
std::string taken(xmlChar* letters) {
    std::string text = letters != nullptr ? reinterpret_cast<const char*>(letters) : "";
    xmlFree(letters);
    return text;
}

const xmlChar* xml_letters(const char* text) {
    return reinterpret_cast<const xmlChar*>(text);
}

} // namespace

std::string check_images(const fs::path& file, Picture& picture) {
    const std::unique_ptr<xmlDoc, void (*)(xmlDocPtr)> document(
        xmlReadFile(file.c_str(), nullptr, XML_PARSE_NONET | XML_PARSE_HUGE), xmlFreeDoc);
    if (!document)
        return {};
    const std::unique_ptr<xmlXPathContext, void (*)(xmlXPathContextPtr)> context(
        xmlXPathNewContext(document.get()), xmlXPathFreeContext);
    const std::unique_ptr<xmlXPathObject, void (*)(xmlXPathObjectPtr)> found(
        xmlXPathEval(
            xml_letters("//*[local-name()='image' or local-name()='feImage']/@*[local-name()='href']"),
            context.get()),
        xmlXPathFreeObject);
    bool relabelled = false;
    for (int index = 0; found && found->nodesetval != nullptr && index < found->nodesetval->nodeNr; ++index) {
        xmlNode* attribute = found->nodesetval->nodeTab[index];
        const std::string address = taken(xmlNodeGetContent(attribute));
        if (!address.starts_with("data:")) {
            if (!address.empty() && !address.starts_with('#'))
                check_linked(address, file, picture);
        } else if (const std::string labelled = check_embedded(address, picture); labelled != address) {
            xmlSetNsProp(attribute->parent, attribute->ns, attribute->name, xml_letters(labelled.c_str()));
            relabelled = true;
        }
    }
    picture.unread_images.erase(std::unique(picture.unread_images.begin(), picture.unread_images.end()),
                                picture.unread_images.end());
    xmlChar* text = nullptr;
    if (int size = 0; relabelled)
        xmlDocDumpMemoryEnc(document.get(), &text, &size, "UTF-8");
    return taken(text);
}

} // namespace senet::helper
