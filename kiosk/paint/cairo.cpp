#include "kiosk/paint/cairo.hpp"
#include "kiosk/exhibit/roles.hpp"

#include <glib-object.h>

#include <algorithm>
#include <stdexcept>

namespace senet {
void ObjectRelease::operator()(void* object) const {
    g_object_unref(object);
}

std::string message_of(GError* error) {
    std::string message = error != nullptr ? error->message : "it cannot be read";
    g_clear_error(&error);
    return message;
}

cairo_status_t append_to_string(void* bytes, const unsigned char* data, unsigned length) {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
    return CAIRO_STATUS_SUCCESS;
}

Colour colour_of(const Palette& palette, std::string_view name) {
    auto found = palette.find(name);
    if (const auto* role = std::ranges::find(role_names, name);
        found == palette.end() && role != role_names.end())
        found = palette.find(role_defaults.at(role - role_names.begin()));
    if (found == palette.end())
        throw std::out_of_range("the theme has no colour \"" + std::string(name) + "\"");
    const std::uint32_t value = found->second;
    return {(value >> 16 & 0xFF) / 255.0, (value >> 8 & 0xFF) / 255.0, (value & 0xFF) / 255.0};
}

void set_colour(cairo_t* cairo, Colour colour, double opacity) {
    cairo_set_source_rgba(cairo, colour.red, colour.green, colour.blue, opacity);
}

} // namespace senet
